import { CHARACTERISTIC_LIMIT } from "../core/characteristics.ts";
import type { RollDie } from "../core/dice.ts";
import { clamp } from "../core/numbers.ts";
import { SKILL_LIMIT } from "../core/skills.ts";
import type { Veterancy } from "./veterancy.ts";

const LEAST_SKILL = 5;

/** What a step adds to a percentage. It never takes one below 5%. */
export function skillStep(skill: number, step: number): number {
  return clamp(skill + step, Math.min(skill, LEAST_SKILL), SKILL_LIMIT) - skill;
}

/** What a step adds to a characteristic. One that the creature lacks stays at 0, and no other falls to it. */
export function statStep(stat: number, step: number): number {
  return stat === 0 ? 0 : clamp(stat + step, 1, CHARACTERISTIC_LIMIT) - stat;
}

/** Of a mixed band, a third are green and a sixth are veterans. */
export function rollVeterancy(rollDie: RollDie): Veterancy {
  const roll = rollDie(6);
  return roll <= 2 ? "green" : roll <= 5 ? "seasoned" : "veteran";
}

export const VARIED_STATS = ["str", "con", "siz", "dex"] as const;

/** From −2 to +2, and most often 0. */
export function rollVariation(rollDie: RollDie): number {
  return rollDie(3) - rollDie(3);
}
