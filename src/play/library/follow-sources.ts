import { actorAt, ownItems, touchedActors } from "../../foundry/documents.ts";
import type { Operation } from "../../foundry/v14.ts";
import {
  fingerprintText,
  fingerprintsOf,
  changedFields,
  readFingerprints,
} from "../../rules/magic/spell-fingerprints.ts";
import { registerJob } from "../engine/jobs.ts";
import {
  type AnySpell,
  worldSpells,
  spellIdentity,
  spellData,
  lastSource,
  packedIndex,
  indexFingerprints,
  packedSource,
  updateFromSource,
  spellsOf,
  isSpell,
  isWorldSpell,
} from "./spell-source.ts";

// The GM's client keeps every spell in line with its source. With nothing to do, it loads no spell and writes nothing.

/** The spells that may be out of date, by comparing fingerprints alone. */
async function staleAmong(spells: readonly AnySpell[]): Promise<[spell: AnySpell, source: AnySpell][]> {
  const inWorld = worldSpells();
  const worldSource = (spell: AnySpell): AnySpell | undefined =>
    spell.actor ? inWorld.get(spellIdentity(spell)) : undefined;
  const current = new Map<AnySpell, string>();
  const stale: [AnySpell, AnySpell][] = [];
  for (const spell of spells) {
    const source = worldSource(spell);
    if (source) {
      if (!current.has(source)) current.set(source, fingerprintText(fingerprintsOf(spellData(source))));
      if (lastSource(spell) !== current.get(source)) stale.push([spell, source]);
    } else if (packedIndex(spell)) {
      if (!lastSource(packedIndex(spell))) await indexFingerprints(spell);
      const packed = lastSource(spell) === lastSource(packedIndex(spell)) ? undefined : await packedSource(spell);
      if (packed) stale.push([spell, packed]);
    }
  }
  return stale;
}

async function updateOf(spell: AnySpell, source: AnySpell): Promise<Record<string, unknown>> {
  const seen = lastSource(spell);
  if (!seen) return (await import("./format-1-spells.ts")).firstUpdate(spell, source);
  return updateFromSource(spell, source, changedFields(spellData(spell), readFingerprints(seen)));
}

/** One operation for each actor, and one for the world's own spells. */
async function operationsFor(spells: readonly AnySpell[]): Promise<Operation[]> {
  const byOwner = new Map<Actor | null, object[]>();
  for (const [spell, source] of await staleAmong(spells)) {
    const update = await updateOf(spell, source);
    if (Object.keys(update).length === 0) continue;
    byOwner.set(spell.actor, [...(byOwner.get(spell.actor) ?? []), { ...update, _id: spell.id }]);
  }
  return [...byOwner].map(([parent, updates]) => ({ action: "update", documentName: "Item", parent, updates }));
}

function heldSpells(actor: Actor): AnySpell[] {
  const own = ownItems(actor);
  return spellsOf(actor).filter((spell) => own.includes(spell));
}

/** The world's own spells, everybody's copies, or else those of the actor with this UUID. */
function spellsIn(subject: string): AnySpell[] {
  if (subject === "world") return game.items.contents.flatMap((item: Item) => (isSpell(item) ? [item] : []));
  return (subject === "copies" ? touchedActors() : [actorAt(subject) ?? []].flat()).flatMap(heldSpells);
}

/** The world's spells go first, since they are the source of the copies. */
const EVERYTHING = ["world", "copies"];

const afterChange = (item: Item): string[] => (isWorldSpell(item) ? EVERYTHING : []);

/** An actor that comes from a compendium or a file may bring old copies. */
const onArrival = (actor: Actor | null): string[] =>
  actor && !actor.pack && heldSpells(actor).length > 0 ? [actor.uuid] : [];
const onPlacing = (token: TokenDocument): string[] => (token.actorLink ? [] : onArrival(token.actor));

let follow: ((subject: string) => Promise<unknown>) | undefined;

/** On the active GM's client, resolves once every copy is in line with its source. */
export async function copiesUpdated(): Promise<void> {
  await follow?.("copies");
}

export function registerFollowingSources(): void {
  follow = registerJob<string>({
    on: {
      createItem: (item: Item) => (isSpell(item) && item.actor ? onArrival(item.actor) : afterChange(item)),
      updateItem: afterChange,
      deleteItem: afterChange,
      createActor: onArrival,
      createToken: onPlacing,
      createScene: (scene: Scene) => scene.tokens.contents.flatMap(onPlacing),
    },
    backlog: () => EVERYTHING,
    plan: (subject) => operationsFor(spellsIn(subject)),
  });
}
