import { dice, rollDice, type RollDie } from "../core/dice.ts";
import type { Tradition } from "../magic/magic-points.ts";
import { experienceChance, HUMAN_MAXIMUM_POW, powGainChance } from "./experience.ts";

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
