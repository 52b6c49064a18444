/*
 * Format 1 kept the state of play in four records of its own. Foundry drops a key that has no field, so the schema
 * still holds them, as they were stored, until they have been converted and set to null. An unlinked token's records
 * then merge over its base actor's just as they used to, and a partial update needs no care.
 */

import { optionalPlainOrNull } from "../../foundry/fields.ts";
import { isItem } from "../../foundry/item-types.ts";
import { FRESH_WOUND } from "../../rules/combat/hit-point-entries.ts";
import type { Wound } from "../../rules/combat/wounds.ts";
import type { Affliction } from "../../rules/conditions/conditions.ts";
import { present } from "../../rules/core/change.ts";
import { withOpening } from "../../rules/core/entry-log.ts";
import { recordOf, isOneOf } from "../../rules/core/records.ts";
import { unmarkedSlug, slug } from "../../rules/core/slug.ts";
import type { Exposure } from "../../rules/map/exposure.ts";
import type { RunningSpell } from "../../rules/running/running-spell.ts";
import type { PlayState } from "./play-fields.ts";
import { playField } from "./play-state.ts";

const RECORDS = ["wounds", "running", "sustained", "casting"] as const;

export interface Format1Spell extends Omit<RunningSpell, "sorcery"> {
  weave: RunningSpell["sorcery"];
}

export interface Format1Records {
  wounds?: Record<string, Partial<Wound> | null> | null;
  running?: Record<string, Format1Spell | null> | null;
  sustained?: PlayState["sustained"] | null;
  casting?: PlayState["pendingCasts"] | null;
}

/** Untyped, since `running` and `sustained` are read as the records in play. */
export const format1Fields = (): object => recordOf(RECORDS, () => optionalPlainOrNull());

export function isFormat1Field(field: string): boolean {
  return isOneOf(RECORDS, field);
}

/** Those of format 1's records that some stored system data still holds. */
export function format1Records(system: object): Format1Records {
  return Object.fromEntries(Object.entries(system).filter(([field, record]) => record && isFormat1Field(field)));
}

export function hasFormat1Records(system: object): boolean {
  return RECORDS.some((record) => (system as Format1Records)[record]);
}

export function runningSpellOf({ weave = null, ...spell }: Format1Spell): RunningSpell {
  return { ...spell, sorcery: weave };
}

/** Format 1 stored prone, burning and death by old age as spells that nobody had cast. Null for a real spell. */
export function afflictionOf({ source, caster, endsAt, startedAt, effects = [] }: Format1Spell): Affliction | null {
  const [{ kind, subject } = {}, burn] = effects;
  if (source !== "natural" || caster || endsAt !== null || kind !== "condition") return null;
  if (!isOneOf(["prone", "burning", "dead"] as const, subject)) return null;
  return { condition: subject, startedAt, endsAt, by: "", subject: burn?.location ?? "", strength: 0 };
}

/** Being inside a wall, and the chill that follows a Cold one, were spells too. Their keys end in the wall's. */
export function wallKeyIn(key: string): string | undefined {
  return /^(?:inside|chilled)-(.+)/.exec(key)?.[1];
}

export function exposureOf(key: string, { name = "", img, startedAt, points, effects = [] }: Format1Spell): Exposure {
  return {
    name: name.replace(/^Inside /, ""),
    img,
    startedAt,
    leftAt: key.startsWith("chilled") ? startedAt : null,
    chill: points,
    armor: effects.find(({ kind }) => kind === "armor")?.amount ?? 0,
    drowning: effects.some(({ subject }) => subject === "drowning"),
  };
}

/**
 * The fields that take the place of format 1's records, for the actor that stores this system data. `owner` is the UUID
 * of the actor whose casts they are.
 */
export function fromFormat1(
  actor: Actor,
  system: Actor["system"]["_source"],
  owner = actor.uuid,
): Partial<Actor["system"]["_source"]> {
  const { wounds, running, sustained, casting } = format1Records(system);
  const { fields } = actor.system.schema;
  const field = playField(actor);
  const state = foundry.utils.deepClone(system[field]);
  for (const [key, spell] of present(running ?? {})) {
    const [wall, affliction] = [wallKeyIn(key), afflictionOf(spell)];
    // Somebody who has gone back into a Cold wall is inside it.
    if (wall) state.walls[wall] = state.walls[wall]?.leftAt === null ? state.walls[wall] : exposureOf(key, spell);
    else if (affliction) state.afflictions[key] ??= affliction;
    else state.running[key] ??= runningSpellOf(spell);
  }
  for (const [key, entry] of present(sustained ?? {})) state.sustained[key] ??= entry;
  for (const [key, entry] of present(casting ?? {})) state.pendingCasts[key] ??= entry;
  if (present({ ...state.sustained, ...state.pendingCasts }).length > 0) state.owner ||= owner;

  const injuries = present(wounds ?? {}).map(([key, wound]): [string, Wound] => [key, { ...FRESH_WOUND, ...wound }]);
  if (injuries.length > 0) state.hitPointLog = withOpening(state.hitPointLog, { wounds: injuries, dead: false });

  // Format 1 had no species and no kinds of creature, so only a character with a human's body is taken for one.
  const { characteristics, fixedHitPoints, creature, bodyPlan, species } = system;
  const bodiless = characteristics.con + characteristics.siz === 0 && fixedHitPoints === null;
  return {
    [field]: fields.play.clean(foundry.utils.deepClone(state)),
    ...(bodiless && { creature: { ...creature, kind: "spirit" } }),
    ...((bodyPlan !== "humanoid" || actor.type === "npc") && species === "human" && { species: "" as const }),
    ...recordOf(RECORDS, () => null),
  };
}

/** The key that a spell of format 1 has now. That release dropped the marks from letters of every script. */
export function presentKey(name: string, key: string): string {
  return key && key === unmarkedSlug(name) ? slug(name) : key;
}

/** The update that gives a spell of format 1 its present key; empty if it has that already. */
export function spellKeyUpdate(item: Item): Record<string, string> {
  const key = isItem(item, "spell") || isItem(item, "runeSpell") ? item.system.key : "";
  return key === presentKey(item.name, key) ? {} : { "system.key": presentKey(item.name, key) };
}
