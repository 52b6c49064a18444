import { clamp } from "./numbers.ts";
import { recordOf } from "./records.ts";

/** Best first. */
export const GRADES = ["critical", "special", "success", "failure", "fumble"] as const;
export type Grade = (typeof GRADES)[number];

/** A d100 against a chance, with the grade that it earned. */
export interface GradedRoll {
  chance: number;
  roll: number;
  grade: Grade;
}

/** The largest situational modifier, either way. */
export const MODIFIER_LIMIT = 500;

/** The highest roll of each grade. A grade that can't be rolled has the same figure as the one before it. */
export function gradeBands(chance: number): Record<Grade, number> {
  const success = chance < 1 ? 0 : clamp(Math.floor(chance), 5, 95);
  const oneIn = (share: number): number => Math.min(success, Math.max(1, Math.round(chance / share)));
  const fumbles = clamp(Math.round((100 - chance) / 20), 1, 5);
  return { critical: oneIn(20), special: oneIn(5), success, failure: 100 - fumbles, fumble: 100 };
}

export function gradeRoll(chance: number, roll: number): Grade {
  const bands = gradeBands(chance);
  return GRADES.find((grade) => roll <= bands[grade]) ?? "fumble";
}

/** How many of the hundred rolls give each grade. */
export function gradeOdds(chance: number): Record<Grade, number> {
  const bands = gradeBands(chance);
  return recordOf(GRADES, (grade) => {
    const better = GRADES[GRADES.indexOf(grade) - 1];
    return bands[grade] - (better ? bands[better] : 0);
  });
}

export function succeeded(grade: Grade): boolean {
  return grade !== "failure" && grade !== "fumble";
}
