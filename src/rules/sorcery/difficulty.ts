import { isElement, wheelSteps, isForm } from "./runes.ts";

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
