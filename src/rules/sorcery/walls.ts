import { diceOf, type Dice } from "../core/dice.ts";
import { sum } from "../core/numbers.ts";
import type { Sorcery } from "./rune-power.ts";
import { isElement } from "./runes.ts";
import { elementsIn, levelIn } from "./split.ts";

export type WallType = "earth" | "fire" | "air" | "water" | "dark" | "cold" | "moon";

/** A wall's own numbers. Those that its type lacks are left out. */
export interface WallTraits {
  armorPoints?: number;
  /** Rolled once, when the wall is raised; so are `strength` and `pow`. */
  hitPoints?: Dice;
  strength?: Dice;
  pow?: Dice;
  /** Heat damage to whoever enters it. */
  damage?: Dice;
  heatToObjects?: number;
  /** Added to the chance and the damage of an attack made through it. */
  toHit?: number;
  weaponDamage?: number;
  /** Which attacks through it hit only at random. */
  randomHits?: "missiles" | "all";
  /** Whoever is inside must hold their breath. */
  drowns?: true;
  /** Added to the armour points of all that is carried inside it. */
  armorInside?: number;
  /** General damage to whoever is inside it. */
  chill?: number;
  /** The chance that a hit breaks armour which it has chilled. */
  breakage?: number;
  /** Added to the chance of hitting somebody inside it, and to their own chance to hit. */
  toBeHitInside?: number;
  toHitInside?: number;
}

export interface Wall extends WallTraits {
  type: WallType;
  level: number;
  cubicMeters: number;
  metersARound: number;
}

const TRAITS: Readonly<Record<WallType, (level: number, movement: number) => WallTraits>> = {
  earth: (level) => ({ armorPoints: level, hitPoints: diceOf(level, 6) }),
  fire: (level) => ({ damage: diceOf(level, 6), heatToObjects: level, weaponDamage: -level, randomHits: "missiles" }),
  air: (level) => ({ toHit: -5 * level, strength: diceOf(level, 8) }),
  water: (level, movement) => ({
    toHit: -5 * level,
    weaponDamage: -level,
    drowns: true,
    ...(movement > 0 && { strength: diceOf(movement, 3) }),
  }),
  dark: () => ({ randomHits: "all" }),
  cold: (level) => ({ armorInside: -level, chill: level, breakage: breakageChance(level, 0) }),
  moon: (level) => ({ pow: diceOf(level, 6), toHit: -10 * level, toBeHitInside: 10 * level, toHitInside: -10 * level }),
};

export function wallFigures(type: WallType, level: number, movement = 0): Wall {
  return { type, level, cubicMeters: level, metersARound: 3 * movement, ...TRAITS[type](level, movement) };
}

/** Null for any other spell. A wall of several elements is of the strongest one's type. */
export function wallOf({ recipe, split }: Pick<Sorcery, "recipe" | "split">): Wall | null {
  const elements = elementsIn(split);
  const [element = ""] = elements.toSorted((a, b) => levelIn(split, b) - levelIn(split, a));
  if (recipe.kind !== "wall" || !isElement(element)) return null;
  const darkness = recipe.cold ? "cold" : "dark";
  const wall = wallFigures(
    element === "darkness" ? darkness : element,
    levelIn(split, element),
    levelIn(split, "movement"),
  );
  return { ...wall, cubicMeters: sum(elements.map((rune) => levelIn(split, rune))) };
}

/** The chill of a Cold wall wears off by a level each minute after leaving it. */
export function breakageChance(level: number, minutesSince: number): number {
  return 5 * Math.max(0, level - Math.floor(minutesSince));
}
