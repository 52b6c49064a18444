import { isOneOf } from "../core/records.ts";

/** In the order of the wheel, so that each faces its opposite three places on. */
export const ELEMENTS = ["fire", "moon", "air", "water", "darkness", "earth"] as const;
export type Element = (typeof ELEMENTS)[number];

/** The text lists no Forms. These four are ours, and a rune of any other id is a Form that the GM has added. */
export const FORMS = ["man", "beast", "plant", "spirit"] as const;
export const CONDITION_RUNES = ["mastery", "magic", "infinity"] as const;
export const POWER_PAIRS = [
  ["harmony", "disorder"],
  ["fertility", "death"],
  ["stasis", "movement"],
  ["truth", "illusion"],
  ["luck", "fate"],
] as const;
const POWERS = POWER_PAIRS.flat();
export const RUNES: readonly string[] = [...ELEMENTS, ...FORMS, ...CONDITION_RUNES, ...POWERS];

/** Every spell needs one of these two. They give it its range, and control its elements. */
export const CONTROLLING_RUNES = ["mastery", "magic"] as const;

export const RUNE_CLASSES = ["element", "form", "condition", "power"] as const;
export type RuneClass = (typeof RUNE_CLASSES)[number];

export interface OwnedRune {
  level: number;
  skill: number;
}
export type OwnedRunes = Readonly<Record<string, OwnedRune>>;

export function isElement(rune: string): rune is Element {
  return isOneOf(ELEMENTS, rune);
}

export function runeClass(rune: string): RuneClass {
  if (isElement(rune)) return "element";
  if (isOneOf(CONDITION_RUNES, rune)) return "condition";
  return isOneOf(POWERS, rune) ? "power" : "form";
}

export function isForm(rune: string): boolean {
  return runeClass(rune) === "form";
}

export function hasRune(runes: OwnedRunes, rune: string): boolean {
  return (runes[rune]?.level ?? 0) >= 1;
}

/** The shorter way round the wheel: 0 to 3. */
export function wheelSteps(from: Element, to: Element): number {
  const steps = Math.abs(ELEMENTS.indexOf(from) - ELEMENTS.indexOf(to));
  return Math.min(steps, ELEMENTS.length - steps);
}

/** The element across the wheel, or the other Power of the pair. */
export function oppositeOf(rune: string): string | undefined {
  if (isElement(rune)) return ELEMENTS.find((other) => wheelSteps(rune, other) === 3);
  return POWER_PAIRS.find((pair) => isOneOf(pair, rune))?.find((other) => other !== rune);
}

/** The Power that nobody can hold together with this one. Stasis and Movement are opposed only as elements are. */
export function bannedWith(rune: string): string | undefined {
  return runeClass(rune) === "power" && rune !== "stasis" && rune !== "movement" ? oppositeOf(rune) : undefined;
}

export function isBanned(runes: OwnedRunes, rune: string): boolean {
  return hasRune(runes, bannedWith(rune) ?? "");
}

/** Each point beyond the rune's level halves its skill. */
export function overreachedSkill(rune: OwnedRune, points: number): number {
  return rune.skill / 2 ** Math.max(0, points - rune.level);
}
