import { clamp } from "../core/numbers.ts";
import { follows, type Tradition } from "../magic/magic-points.ts";

export const HUMAN_MAXIMUM_POW = 21;
const SORCERER_POW_GAIN = 20;

/** A skill improves if d100 plus its category modifier beats it, or reaches 100. */
export function experienceChance(skill: number, modifier: number): number {
  const least = Math.min(skill + 1, 100) - modifier;
  return clamp(101 - least, 0, 100);
}

export function powGainChance(pow: number, tradition: Tradition): number {
  if (pow >= HUMAN_MAXIMUM_POW) return 0;
  return Math.min(100, (HUMAN_MAXIMUM_POW - pow) * 5 + (follows(tradition, "rune") ? SORCERER_POW_GAIN : 0));
}
