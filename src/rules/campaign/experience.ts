import { type RollDie, rollDice, dice } from "../core/dice.ts";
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

export interface GainRoll {
  chance: number;
  roll: number;
  gain: number;
}

export function rollExperience(skill: number, modifier: number, rollDie: RollDie): GainRoll {
  const chance = experienceChance(skill, modifier);
  const roll = rollDie(100);
  return { chance, roll, gain: roll > 100 - chance ? rollDie(6) : 0 };
}

export function rollPowGain(pow: number, tradition: Tradition, rollDie: RollDie): GainRoll {
  const chance = powGainChance(pow, tradition);
  const roll = rollDie(100);
  const gain = roll <= chance ? Math.min(rollDice(dice("1d3-1"), rollDie), HUMAN_MAXIMUM_POW - pow) : 0;
  return { chance, roll, gain };
}
