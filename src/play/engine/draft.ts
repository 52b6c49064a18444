import { afterEntry } from "../../data/actor/entries.ts";
import { firstRate, regainingOf, rateChange } from "../../data/actor/magic-points.ts";
import { NOT_COPIED, type PlayState } from "../../data/actor/play-fields.ts";
import { storedPath, undoneKey, playField } from "../../data/actor/play-state.ts";
import {
  actorWith,
  creation,
  removal,
  storedSystem,
  updateOperation,
  updateBetween,
  unsavedItem,
} from "../../foundry/documents.ts";
import { sameValue, type Operation } from "../../foundry/v14.ts";
import {
  type ActorChange,
  type ItemSource,
  type Json,
  present,
  death,
  type TickChange,
} from "../../rules/core/change.ts";
import { nextOrder } from "../../rules/core/entry-log.ts";
import { isOneOf } from "../../rules/core/records.ts";

type Sheet = { system: object };
type PathChange = Extract<ActorChange, { path: string }>;

const { deepClone, getProperty, setProperty } = foundry.utils;

/** How many undone entries an actor remembers. */
const UNDONE_KEPT = 30;

function holderOf(system: object, path: string): object | undefined {
  const dot = path.lastIndexOf(".");
  return dot < 0 ? system : (getProperty(system, path.slice(0, dot)) ?? undefined);
}

function itemSource(item: Item): ItemSource & Sheet {
  return item.toObject() as ItemSource & Sheet;
}

/** No figure or icon follows from ticks, spent actions or kept cards, so they call for no preview, which is costly. */
function isBookkeeping(change: ActorChange): boolean {
  return "tick" in change || ("path" in change && !change.item && /^(actions|pending)\./.test(change.path));
}

/** Changes to one actor that have not been saved yet. They are saved as absolute values. */
export class Draft {
  readonly actor: Actor;
  readonly #source: Sheet;
  readonly #items: Map<string, ItemSource & Sheet>;
  /** The changed paths of each item, and of the actor under the empty id. */
  readonly #touched = new Map<string, Set<string>>();
  #preview: Actor | null;
  #shown: Actor | null = null;

  constructor(actor: Actor) {
    const system = deepClone(storedSystem(actor));
    this.actor = actor;
    this.#preview = actor;
    this.#source = { system };
    this.#items = new Map(actor.items.map((item) => [item.id ?? "", itemSource(item)]));
  }

  /** The actor with all of its changes that show; null while they are all bookkeeping. */
  get shown(): Actor | null {
    return this.#shown;
  }

  /** The actor as it will be once the draft is saved. */
  get preview(): Actor {
    return (this.#preview ??= actorWith(this.actor, { ...this.#source, items: [...this.#items.values()] }));
  }

  /** Returns the changes that took effect at this world time, with what follows from them, ready to be reversed. */
  apply(changes: readonly ActorChange[], at = game.time.worldTime): ActorChange[] {
    if (changes.every(isBookkeeping)) return changes.flatMap((change) => this.#make(change, at) ?? []);
    const applied = this.#makeWithSequels(changes, at);
    this.#shown = this.preview;
    return applied;
  }

  /** A change may kill, or alter how MP are regained, and both go on record with it. */
  #makeWithSequels(changes: readonly ActorChange[], at: number): ActorChange[] {
    const before = this.#shown ?? this.actor;
    const applied: ActorChange[] = [];
    const make = (some: readonly ActorChange[]): void =>
      void applied.push(...some.flatMap((change) => this.#make(change, at) ?? []));
    const recordRate = (): void => firstRate(before).forEach((change) => this.#make(change, at));
    const spends = changes.some((change) => "magicPoints" in change);
    if (spends) recordRate();
    make(changes);
    const after = this.preview;
    // Somebody who has died of no wound, as when CON falls, stays dead too.
    const hasDied = after.system.body.statuses.includes("dead") && !before.system.body.statuses.includes("dead");
    if (hasDied && !after.system.injuries.dead) make([death(`at${nextOrder(this.#state.hitPointLog)}`)]);
    const rate = regainingOf(after);
    if (sameValue(rate, after.system.magicPointPool.rate ?? regainingOf(before))) return applied;
    if (!spends) recordRate();
    make([rateChange(this.preview, rate)]);
    return applied;
  }

  operations(): Operation[] {
    const { actor } = this;
    const kept = [...this.#items.values()];
    const gained = kept.filter(({ _id }) => !actor.items.has(_id));
    const lost = actor.items.contents.flatMap(({ id }) => (id && !this.#items.has(id) ? [id] : []));
    const edited = kept
      .filter(({ _id }) => actor.items.has(_id) && this.#touched.has(_id))
      .map((item) => ({ _id: item._id, ...this.#update(item._id, item) }));
    return [
      ...(this.#touched.has("") ? [updateOperation(actor, this.#update("", this.#source))] : []),
      ...creation("Item", gained, actor),
      ...(edited.length > 0
        ? [{ action: "update" as const, documentName: "Item", parent: actor, updates: edited }]
        : []),
      ...removal("Item", lost, actor),
    ];
  }

  #make(change: ActorChange, at: number): ActorChange | null {
    if ("path" in change) return this.#edit(change);
    if ("tick" in change) return this.#tick(change);
    if (!("key" in change)) return this.#move(change);
    const { logs, applied } = afterEntry(this.actor, this.#state, change, at);
    for (const [field, log] of Object.entries(logs)) this.#setState(field, log);
    return applied;
  }

  #tick(change: TickChange): ActorChange | null {
    const { tick: path, item = "", undo } = change;
    const ticked: unknown = getProperty(this.#system(item) ?? {}, path);
    if (typeof ticked !== "boolean") return null;
    const key = item || path.replaceAll(".", "-");
    const count = (ticked ? (this.#state.ticks[key]?.count ?? 1) : 0) + (undo ? -1 : 1);
    this.#set(item, path, count > 0);
    this.#setState(`ticks.${key}`, count > 1 ? { count } : undefined);
    return change;
  }

  #edit(change: PathChange): ActorChange | null {
    const { item = "" } = change;
    const path = item ? change.path : storedPath(this.actor, change.path);
    const system = this.#system(item);
    if (!system || !holderOf(system, path)) return null;
    if (path !== change.path && !this.#admits(change)) return null;
    const was = (getProperty(system, path) ?? null) as Json;
    const value = "add" in change ? Number(was) + change.add : change.set;
    const removesEntry = value === null && !item && this.#isKeyedEntry(path);
    // Taking back a value that has been changed since would overwrite the later change.
    const overtaken = "was" in change && !removesEntry && !sameValue(was, change.was);
    if (overtaken || sameValue(was, value)) return null;
    this.#set(item, path, removesEntry ? this.#removed(path) : value);
    return "add" in change ? change : { ...change, was };
  }

  /** Notes which entries have been undone. It is false for an undo that would bring back an entry whose own card is undone. */
  #admits(change: PathChange): boolean {
    const [record = "", key = "", ...below] = change.path.split(".");
    if (isOneOf(NOT_COPIED, record)) this.#claim();
    if (below.length > 0 || !("set" in change)) return true;
    const { undone } = this.#state;
    const mark = undoneKey(record, key);
    if (!("was" in change)) {
      if (undone[mark] && change.set !== null) this.#setState(`undone.${mark}`, undefined);
      return true;
    }
    if (change.set !== null) return !undone[mark];
    const marks = present(undone).sort(([, a], [, b]) => b.order - a.order);
    for (const [old] of marks.slice(UNDONE_KEPT - 1)) this.#setState(`undone.${old}`, undefined);
    this.#setState(`undone.${mark}`, { order: (marks[0]?.[1].order ?? 0) + 1 });
    return true;
  }

  /** A copy drops what it brought from its original before it stores anything of its own. */
  #claim(): void {
    if (this.#state.owner === this.actor.uuid) return;
    for (const record of NOT_COPIED) this.#setState(record, {});
    this.#setState("owner", this.actor.uuid);
  }

  get #state(): PlayState {
    return getProperty(this.#source.system, playField(this.actor)) as PlayState;
  }

  #system(item: string): object | undefined {
    return (item ? this.#items.get(item) : this.#source)?.system;
  }

  #setState(path: string, value: unknown): void {
    this.#set("", `${playField(this.actor)}.${path}`, value);
  }

  /** An undefined value deletes its key. */
  #set(item: string, path: string, value: unknown): void {
    const system = this.#system(item) ?? {};
    if (value === undefined)
      Reflect.deleteProperty(holderOf(system, path) ?? {}, path.slice(path.lastIndexOf(".") + 1));
    else setProperty(system, path, deepClone(value));
    this.#touched.set(item, (this.#touched.get(item) ?? new Set<string>()).add(path));
    this.#preview = null;
  }

  /** An unlinked token can't delete an entry that it may have inherited, so it stores null. */
  #removed(path: string): null | undefined {
    return this.actor.isToken && !path.startsWith(playField(this.actor)) ? null : undefined;
  }

  #move(change: Extract<ActorChange, { gain: object } | { lose: object }>): ActorChange | null {
    if ("lose" in change) {
      const item = this.#items.get(change.lose._id);
      this.#items.delete(change.lose._id);
      this.#preview = null;
      return item ? { lose: item } : null;
    }
    if (this.#items.has(change.gain._id)) return null;
    this.#items.set(change.gain._id, itemSource(unsavedItem(change.gain)));
    this.#preview = null;
    return change;
  }

  #update(id: string, { system }: Sheet): Record<string, unknown> {
    const stored = storedSystem(this.actor.items.get(id) ?? this.actor);
    const paths = [...(this.#touched.get(id) ?? [])];
    const outermost = paths.filter((path) => !paths.some((other) => path.startsWith(`${other}.`)));
    return Object.assign(
      {},
      ...outermost.map((path) => updateBetween(`system.${path}`, getProperty(stored, path), getProperty(system, path))),
    ) as Record<string, unknown>;
  }

  #isKeyedEntry(path: string): boolean {
    const holder = path.split(".").slice(0, -1);
    return (
      holder.length > 0 && this.actor.system.schema.getField(holder) instanceof foundry.data.fields.TypedObjectField
    );
  }
}
