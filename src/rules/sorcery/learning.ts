import { sum } from "../core/numbers.ts";
import { ANY_FORM, fillsAnyForm, runesOf, type Recipe } from "./recipe.ts";
import type { OwnedRunes } from "./runes.ts";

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
