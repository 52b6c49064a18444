/** Stored data is never altered in place: an operation gives a new world that shares whatever it left alone. */
import { applyDelta, recordEmbedded } from "./actor-delta.ts";
import { applyChanges, asData, listAt, omit } from "./changes.ts";
import { type DocumentName, KINDS, type Step, stepsOf } from "./document-kinds.ts";
import type { Operation, Source, World, WorldPack } from "./protocol.ts";
import type { Data } from "./utils.ts";

/** Every write makes a new list, and most are searched too seldom to be worth an index. */
const SEARCHES_BEFORE_INDEX = 10;
const searches = new WeakMap<Source[], { count: number; index?: Map<string, Source> }>();

export function findIn(holder: Data, [name, id]: Step): Source | undefined {
  const list = listAt(holder, KINDS[name].collection);
  const past = searches.get(list) ?? { count: 0 };
  searches.set(list, past);
  if (++past.count <= SEARCHES_BEFORE_INDEX) return list.findLast(({ _id }) => _id === id);
  return (past.index ??= new Map(list.map((source) => [source._id, source]))).get(id);
}

function requireIn(holder: Data, step: Step): Source {
  const found = findIn(holder, step);
  if (!found) throw new Error(`${step[0]} "${step[1]}" does not exist!`);
  return found;
}

export function actorOfToken(world: World, token: Data): Source | undefined {
  const base = findIn(world, ["Actor", String(token.actorId)]);
  return base && !token.actorLink ? applyDelta(base, asData(token.delta)) : base;
}

/** The document at each step. Throws if one is missing. */
export function lineage(world: World, steps: Step[]): Source[] {
  let holder: Data = world;
  return steps.map((step, depth) => {
    if (steps[depth - 1]?.[0] === "Token") holder = { actors: [actorOfToken(world, holder) ?? {}] };
    return (holder = requireIn(holder, step));
  });
}

function applyToList(holder: Data, { action, documentName, entries, mayReplace }: Operation): Source[] {
  const list = [...listAt(holder, KINDS[documentName].collection)];
  for (const entry of entries) {
    const at = list.findLastIndex(({ _id }) => _id === entry._id);
    const old = list[at];
    if (action === "create") {
      if (old && !mayReplace)
        throw new Error(`The _id [${entry._id}] already exists within the ${documentName} collection.`);
      list[old ? at : list.length] = entry;
    } else if (!old) throw new Error(`${documentName} "${entry._id}" does not exist!`);
    else if (action === "delete") list.splice(at, 1);
    else list[at] = applyChanges(old, entry) as Source;
  }
  return list;
}

function applyToDelta(world: World, token: Data, steps: Step[], operation: Operation): Data {
  if (token.actorLink) throw new Error("A linked token has no actor of its own.");
  const step: Step = ["Actor", String(token.actorId)];
  const base = requireIn(world, step);
  const before = applyDelta(base, asData(token.delta));
  const after = requireIn(applyWithin(world, { actors: [before] }, null, steps, operation), step);
  const ownChanges = steps.length ? [] : operation.entries.map((entry) => omit(entry, "_id", "items", "effects"));
  return { ...token, delta: ownChanges.reduce(applyChanges, recordEmbedded(token.delta, base, before, after)) };
}

function applyWithin(world: World, holder: Data, name: DocumentName | null, steps: Step[], operation: Operation): Data {
  if (name === "Token") return applyToDelta(world, holder, steps, operation);
  const [step, ...rest] = steps;
  if (!step) {
    const turn = name === "Combat" ? operation.options.combatTurn : undefined;
    const list = applyToList(holder, operation);
    return { ...holder, ...(turn !== undefined && { turn }), [KINDS[operation.documentName].collection]: list };
  }
  const child = requireIn(holder, step);
  const changed = applyWithin(world, child, step[0], rest, operation);
  const { collection } = KINDS[step[0]];
  return { ...holder, [collection]: listAt(holder, collection).map((each) => (each === child ? changed : each)) };
}

export const worldPacks = (world: World): WorldPack[] => listAt(world, "packs") as WorldPack[];

function requirePack(world: World, name: string): WorldPack {
  const pack = worldPacks(world).find((each) => each.name === name);
  if (!pack) throw new Error(`The world has no compendium "${name}".`);
  return pack;
}

/** The world as a write to one of its compendiums sees it, with the pack's documents in place of the world's. */
export function scopeOf(world: World, packName: string | undefined): World {
  if (!packName) return world;
  const { type, documents } = requirePack(world, packName);
  return { ...world, [KINDS[type].collection]: documents };
}

export function applyOperation(world: World, operation: Operation): World {
  const scope = scopeOf(world, operation.pack);
  const changed = applyWithin(scope, scope, null, stepsOf(operation.parentUuid), operation) as World;
  if (!operation.pack) return changed;
  const pack = requirePack(world, operation.pack);
  const documents = listAt(changed, KINDS[pack.type].collection);
  return { ...world, packs: worldPacks(world).map((each) => (each === pack ? { ...pack, documents } : each)) };
}
