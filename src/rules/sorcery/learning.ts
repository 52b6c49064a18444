import { sum } from "../core/numbers.ts";
import { ANY_FORM, fillsAnyForm, runesOf, type Recipe } from "./recipe.ts";
import { isElement, isForm, wheelSteps, type OwnedRunes } from "./runes.ts";

const DIFFICULTIES = ["easy", "medium", "hard", "veryHard", "lost"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** What a sorcerer is tied to: an element, or none yet, and the Form of their species. */
export interface Nature {
  alignment: string;
  form: string;
}

export function runeDifficulty(rune: string, { alignment, form }: Nature): Difficulty {
  if (isElement(rune) && isElement(alignment)) return DIFFICULTIES[wheelSteps(rune, alignment)] ?? "veryHard";
  if (isForm(rune) && rune !== form) return "hard";
  return rune === "infinity" ? "lost" : "medium";
}

/** Multiplies a rune's training hours. The text gives no figures, so these are ours. */
export const HOURS_FACTOR: Readonly<Record<Difficulty, number>> = {
  easy: 0.5,
  medium: 1,
  hard: 2,
  veryHard: 4,
  lost: 8,
};

const MASTER_SKILL = 90;
const RESEARCH_HOURS = 40;

export function hasMastered(owned: OwnedRunes, rune: string): boolean {
  return (owned[rune]?.skill ?? 0) >= MASTER_SKILL;
}

/** The runes that research exercises, optional ones too. Where any Form will do, it is the sorcerer's best. */
export function researchedRunes(recipe: Recipe, owned: OwnedRunes): string[] {
  const [bestForm = ANY_FORM] = Object.entries(owned)
    .filter(([rune]) => fillsAnyForm(recipe, rune))
    .toSorted(([, a], [, b]) => b.skill - a.skill)
    .map(([rune]) => rune);
  return runesOf(recipe).map((rune) => (rune === ANY_FORM ? bestForm : rune));
}

export function researchHours(recipe: Recipe, owned: OwnedRunes): number {
  return sum(researchedRunes(recipe, owned).map((rune) => RESEARCH_HOURS / (hasMastered(owned, rune) ? 2 : 1)));
}

/** A master of all its runes can teach a spell in a week. */
export function canTeach(recipe: Recipe, owned: OwnedRunes): boolean {
  return researchedRunes(recipe, owned).every((rune) => hasMastered(owned, rune));
}
