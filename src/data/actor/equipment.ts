import { isItem } from "../../foundry/item-types.ts";
import { fittedWeight, type ArmorPiece } from "../../rules/combat/armor.ts";
import { loadPenalty } from "../../rules/combat/encumbrance.ts";
import { OFF_HAND_BASE } from "../../rules/combat/hands.ts";
import { fatiguePoints } from "../../rules/core/characteristics.ts";
import { sum } from "../../rules/core/numbers.ts";
import { isOneOf } from "../../rules/core/records.ts";
import type { Purse } from "../../rules/goods/coins.ts";

export type Equipment = Item.OfType<"weapon"> | Item.OfType<"armor"> | Item.OfType<"gear">;

export const EQUIPMENT_TYPES = ["weapon", "armor", "gear"] as const;

export function isEquipment(item: Item | null | undefined): item is Item & Equipment {
  return isOneOf(EQUIPMENT_TYPES, item?.type);
}

function equipmentOf({ itemTypes }: Actor): Equipment[] {
  return [...itemTypes.weapon, ...itemTypes.armor, ...itemTypes.gear];
}

/** Whether its owner has it with them. What has been left behind or used up weighs nothing and does nothing. */
export function isAtHand({ carried, quantity }: { carried: boolean; quantity: number }): boolean {
  return carried && quantity > 0;
}

export function wornPieces(actor: Actor): ArmorPiece[] {
  return actor.itemTypes.armor.flatMap(({ system }) => (system.worn && isAtHand(system) ? [system] : []));
}

/** A skill that a weapon brings. `name` is the weapon's. */
export interface WeaponSkill {
  id: string;
  use: "attack" | "parry" | "offHand";
  base: number;
  name: string;
}

export function weaponSkills({ type, itemTypes: { weapon: weapons } }: Actor): WeaponSkill[] {
  const skills = weapons.flatMap(({ name, system }) =>
    (system.parries ? (["attack", "parry"] as const) : (["attack"] as const)).map((use): WeaponSkill => ({
      id: system.skillId(use),
      use,
      base: system.base,
      name,
    })),
  );
  const paired = weapons.filter(({ system }) => system.drawn && system.kind === "melee" && system.handsNeeded === 1);
  // An NPC's percentages are final, in either hand.
  for (const { name, system } of paired.length > 1 && type === "character" ? paired : [])
    skills.push({ id: system.offHandSkillId, use: "offHand", base: OFF_HAND_BASE, name });
  return skills;
}

/** In kg. Armour is cut to its owner's SIZ. */
export function weightOf({ system }: Equipment, owner: Actor): number {
  const each = "covers" in system ? fittedWeight(system.weight, owner.system.characteristics.siz) : system.weight;
  return each * ("thrown" in system ? system.left : system.quantity);
}

export function carriedWeight(actor: Actor): number {
  return sum(equipmentOf(actor).map((item) => (item.system.carried ? weightOf(item, actor) : 0)));
}

export function fatiguePointsOf({ system: { fixedFatiguePoints, stats } }: Actor): number {
  return fixedFatiguePoints ?? fatiguePoints(stats.str, stats.con);
}

/** The points that a load takes off physical skills. An NPC's percentages are final, so it loses none. */
export function loadPenaltyOf(actor: Actor): number {
  return actor.type === "npc" ? 0 : loadPenalty(carriedWeight(actor), fatiguePointsOf(actor));
}

export function coinsOf({ system: { kaitars, hlash, qirgal } }: Actor): Purse {
  return { kaitars, hlash, qirgal };
}

/** Whether an item's Active Effects count: it is at hand, and if it is armour or a weapon, worn or held. */
export function isInUse(item: Item): boolean {
  if (isItem(item, "armor")) return isAtHand(item.system) && item.system.worn;
  if (isItem(item, "weapon")) return item.system.kind === "natural" ? isAtHand(item.system) : item.system.drawn;
  return !isItem(item, "gear") || isAtHand(item.system);
}

/** A device, or an item that stores MP. It is one of a kind: no market sells it, and it joins no stack. */
export function isCharged(item: Item): boolean {
  return isItem(item, "gear") && (item.system.device || item.system.magicPoints.max > 0);
}
