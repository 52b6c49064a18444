import { damageModifier } from "../core/characteristics.ts";
import { dice, formatDice } from "../core/dice.ts";
import type { Reach } from "./body-plans.ts";

/** A `projectile` weapon shoots something else: a bow, a crossbow, a sling. */
export const WEAPON_KINDS = ["melee", "shield", "natural", "thrown", "projectile"] as const;
export type WeaponKind = (typeof WEAPON_KINDS)[number];

export interface Weapon {
  kind: WeaponKind;
  damage: string;
  /** Its damage already has the wielder's damage modifier in it. */
  includesModifier?: boolean;
  impales: boolean;
  minStr: number;
  minDex: number;
  /** Breaks a tie between strike ranks, the lower first. */
  strikeRank: number;
  /** In metres. Past this range a missile is at half skill, out to its longest. */
  range: number;
  longestRange: number;
  /** Rounds for each shot; 0 for as often as strike ranks allow. */
  roundsPerShot: number;
}

export function reachOf({ kind }: Pick<Weapon, "kind">): Reach {
  return kind === "thrown" || kind === "projectile" ? "missile" : "melee";
}

/** A thrown weapon gets dice of half the size, and a bow or sling gets none. */
export function weaponDamageModifier(kind: WeaponKind, str: number, siz: number): string {
  const full = damageModifier(str, siz);
  if (kind === "projectile" || !full) return "";
  if (kind !== "thrown") return full;
  const halved = formatDice({ groups: dice(full).groups.map((each) => ({ ...each, faces: each.faces / 2 })), add: 0 });
  return halved.startsWith("-") ? halved : `+${halved}`;
}

/** 5% is lost for each point of STR or DEX short of what the weapon needs. */
export function unwieldyPenalty(
  { minStr, minDex }: Pick<Weapon, "minStr" | "minDex">,
  { str, dex }: { str: number; dex: number },
): number {
  return 5 * (Math.max(0, minStr - str) + Math.max(0, minDex - dex));
}

export type RangeBand = "effective" | "long" | "beyond";

export function rangeBand({ range, longestRange }: Pick<Weapon, "range" | "longestRange">, meters: number): RangeBand {
  if (meters <= range) return "effective";
  return meters <= longestRange ? "long" : "beyond";
}

/** What a wielder adds to this weapon's dice: nothing, if it has none or they already include it. */
export function addedDamage(
  { kind, damage, includesModifier }: Pick<Weapon, "kind" | "damage" | "includesModifier">,
  { str, siz }: { str: number; siz: number },
): string {
  return includesModifier || !damage ? "" : weaponDamageModifier(kind, str, siz);
}
