import { t } from "../../foundry/words.ts";
import { fittedWeight, type ArmorPiece } from "../../rules/combat/armor.ts";
import { loadPenalty } from "../../rules/combat/encumbrance.ts";
import { fatiguePoints } from "../../rules/core/characteristics.ts";
import { sum } from "../../rules/core/numbers.ts";
import type { NamedSkill } from "./skills.ts";

export type Equipment = Item.OfType<"weapon"> | Item.OfType<"armor"> | Item.OfType<"gear">;

export function wornPieces(actor: Actor): ArmorPiece[] {
  return actor.itemTypes.armor.flatMap(({ system }) => (system.worn && system.carried ? [system] : []));
}

/** The attack and parry skills of the weapons that an actor has, by skill id. */
export function weaponSkills(actor: Actor): Record<string, NamedSkill> {
  const skills: Record<string, NamedSkill> = {};
  for (const { name, system } of actor.itemTypes.weapon) {
    for (const category of system.parries ? (["attack", "parry"] as const) : (["attack"] as const)) {
      skills[system.skillId(category)] ??= {
        category,
        base: system.base,
        label: t(`Weapon.${category}Skill`, { name }),
      };
    }
  }
  return skills;
}

/** In kg. Armour is cut to its owner's SIZ. */
export function weightOf({ system }: Equipment, owner: Actor): number {
  if ("covers" in system) return fittedWeight(system.weight, owner.system.characteristics.siz);
  return system.weight * ("quantity" in system ? system.quantity : 1);
}

export function carriedWeight(actor: Actor): number {
  const { weapon, armor, gear } = actor.itemTypes;
  return sum([...weapon, ...armor, ...gear].map((item) => (item.system.carried ? weightOf(item, actor) : 0)));
}

/** The points that a load takes off physical skills. An NPC's percentages are final, so it loses none. */
export function loadPenaltyOf(actor: Actor): number {
  const { str, con } = actor.system.stats;
  return actor.type === "npc" ? 0 : loadPenalty(carriedWeight(actor), fatiguePoints(str, con));
}
