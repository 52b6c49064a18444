import type { ArmorPiece } from "../../rules/combat/armor.ts";
import type { NamedSkill } from "./skills.ts";

export function wornPieces(actor: Actor): ArmorPiece[] {
  return actor.itemTypes.armor.flatMap(({ system }) => (system.worn ? [system] : []));
}

/** The attack and parry skills of the weapons that an actor has, by skill id. */
export function weaponSkills(_actor: Actor): Record<string, NamedSkill> {
  return {};
}

/** The points that an actor's load takes off its physical skills. Its `stats` are ready. */
export function loadPenaltyOf(_actor: Actor): number {
  return 0;
}
