import { sum } from "../core/numbers.ts";
import type { BodyPart, PartKind } from "./body-plans.ts";

/** `other` is leather, wood, horn or flesh: anything that has no chlen-hide and steel versions. */
export const MATERIALS = ["chlen", "steel", "other"] as const;
export type Material = (typeof MATERIALS)[number];

const STEEL_ADVANTAGE = 2;

export interface ArmorPiece {
  /** As listed, which for metal armour is its worth in steel. */
  points: number;
  material: Material;
  /** Kinds of part, or the ids of single locations. */
  covers: readonly string[];
}

export function armorPoints({ points, material }: Pick<ArmorPiece, "points" | "material">): number {
  return material === "chlen" ? Math.max(0, points - STEEL_ADVANTAGE) : points;
}

/** A weapon's listed armour points are its worth in chlen-hide. */
export function weaponArmorPoints(listed: number, material: Material): number {
  return material === "steel" ? listed + STEEL_ADVANTAGE : listed;
}

/** Where pieces overlap, the best one counts (our ruling). With no part named, any piece does. */
export function wornArmor(worn: readonly ArmorPiece[], part?: Pick<BodyPart, "id" | "kind">): number {
  const over = worn.filter(({ covers }) => !part || covers.includes(part.kind) || covers.includes(part.id));
  return Math.max(0, ...over.map(armorPoints));
}

const TENTHS_OF_SUIT: Partial<Record<PartKind, number>> = { head: 1, chest: 2, abdomen: 1, arm: 2, leg: 4 };

/** The weight in kg of the pieces of a human's suit that cover these parts. */
export function pieceWeight(suitWeight: number, covers: readonly PartKind[]): number {
  return Math.round(suitWeight * 10 * sum(covers.map((kind) => TENTHS_OF_SUIT[kind] ?? 0))) / 100;
}

/** Armour is listed for SIZ 11–15. Each band of 5 SIZ above or below changes its weight by a fifth (our rounding). */
export function fittedWeight(listedWeight: number, siz: number): number {
  const bands = Math.max(1, Math.ceil(siz / 5)) - 3;
  return Math.round(listedWeight * (5 + bands) * 20) / 100;
}
