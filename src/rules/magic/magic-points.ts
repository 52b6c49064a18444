import { isOneOf } from "../core/records.ts";
import { TEMPLE_SKILLS } from "../core/skills.ts";

export const TRADITIONS = ["none", "temple", "rune", "both"] as const;
export type Tradition = (typeof TRADITIONS)[number];

export function follows(tradition: Tradition, wanted: "temple" | "rune"): boolean {
  return tradition === wanted || tradition === "both";
}

/** How many MP a magician can hold. Only temple skills, spells among them, add to it. */
export function magicPointStorage(tradition: Tradition, pow: number, highestTempleSkill: number): number {
  if (tradition === "none") return 0;
  return Math.max(0, pow) + (follows(tradition, "temple") ? Math.floor(highestTempleSkill / 5) : 0);
}

/** Whether somebody of this tradition can have this skill. */
export function isOpenTo(tradition: Tradition, skill: string): boolean {
  if (isOneOf(TEMPLE_SKILLS, skill)) return follows(tradition, "temple");
  return skill !== "missileControl" || follows(tradition, "rune");
}
