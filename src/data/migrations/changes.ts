/* The changes and notes that format 1's cards recorded, as they are recorded now. */

import { actorAt } from "../../foundry/documents.ts";
import type { Wound } from "../../rules/combat/wounds.ts";
import { type Change, type EntryChange, changeMagicPoints } from "../../rules/core/change.ts";
import { type Format1Spell, afflictionOf, runningSpellOf, wallKeyIn, exposureOf } from "../actor/format-1.ts";

type PathChange = Extract<Change, { path: string }>;

interface Format1Note {
  code: string;
  [field: string]: unknown;
}

const NOTES: Record<string, (note: Format1Note) => Format1Note> = {
  attackModifier: (note) => ({ ...note, code: "modifier" }),
  attackerHelpless: (note) => ({ ...note, code: "format1.attackerHelpless" }),
  slowToLoad: (note) => ({ ...note, code: "format1.slowToLoad" }),
  bleeds: ({ amount }) => ({ code: "round.once.condition", condition: "bleeding", location: "general", amount }),
  stillUnder: (note) => ({ ...note, code: "round.once.stillUnder" }),
  suffers: ({ name }) => ({ code: "round.perilNamed", name }),
  suffersFor: (note) => ({ ...note, code: "format1.suffersFor" }),
  fumbleFalls: ({ name, ...note }) => ({ fumble: name, ...note }),
};

/** A copy of some data in which every note has its present code. */
export function withPresentNotes<T>(data: T): T {
  return JSON.parse(JSON.stringify(data), (_key, value: Format1Note | null) =>
    value?.code && Object.hasOwn(NOTES, value.code) ? NOTES[value.code]?.(value) : value,
  ) as T;
}

/** A wound keeps its key, by which First Aid and a held spell know it. */
function woundEntry(change: PathChange, key: string, max: number): EntryChange[] {
  const [, wound = "", field] = change.path.split(".");
  if (!field) {
    // A removal only forgot a wound that had closed.
    if (!("set" in change) || !change.set) return [];
    const { location, damage } = change.set as Wound;
    return [{ key: wound, hitPoints: { kind: "wound", location, damage, max } }];
  }
  const amount = "add" in change ? change.add : 0;
  const treatment = {
    healed: field === "healed" ? amount : 0,
    harm: field === "damage" ? amount : 0,
    ...("set" in change && { treated: !!change.set }),
  };
  return [{ key, hitPoints: { kind: "treatment", wound, ...treatment } }];
}

/** Where what format 1 stored as a running spell is now kept, and in what shape. */
function homeOf(
  key: string,
  spells: Format1Spell[],
): { path: string; convert: (spell: Format1Spell) => object | null } {
  const wall = wallKeyIn(key);
  if (wall) return { path: `walls.${wall}`, convert: (spell) => exposureOf(key, spell) };
  if (spells.some(afflictionOf)) return { path: `afflictions.${key}`, convert: afflictionOf };
  return { path: `running.${key}`, convert: runningSpellOf };
}

function spellChange(change: PathChange): Change {
  const [, key = "", field] = change.path.split(".");
  const wall = wallKeyIn(key);
  // Format 1 changed the record of somebody inside a wall only when they began to drown.
  if (field && wall) return { path: `walls.${wall}.drowning`, set: true, was: false };
  if (field || !("set" in change))
    return { ...change, path: change.path.replace(/^(running\.[^.]+)\.weave/, "$1.sorcery") };
  const [set, was] = [change.set, change.was] as (Format1Spell | null | undefined)[];
  const { path, convert } = homeOf(key, [set ?? [], was ?? []].flat());
  return { ...change, path, set: set ? convert(set) : null, ...(was && { was: convert(was) }) };
}

/** `key` names the step, and `uuid` is the actor that it changed. */
export function convertChanges(changes: readonly Change[], key: string, uuid = ""): Change[] {
  const max = actorAt(uuid)?.system.hitPoints.max ?? 0;
  return changes.flatMap((change, index): Change | Change[] => {
    if (!("path" in change)) return change;
    const { path, item } = change;
    if ("set" in change && change.set === true && /(^|\.)ticked$|^powTicked$/.test(path))
      return { tick: path, ...(item && { item }) };
    if (item) return change;
    if (path === "magicPoints.regainedAt") return [];
    if (path === "magicPoints.value" && "add" in change) return changeMagicPoints(`${key}c${index}`, change.add);
    if (path.startsWith("casting.")) return { ...change, path: path.replace("casting", "pendingCasts") };
    if (path.startsWith("wounds.")) return woundEntry(change, `${key}c${index}`, max);
    return path.startsWith("running.") ? spellChange(change) : change;
  });
}
