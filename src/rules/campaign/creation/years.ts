import { dice, rollDice, type RollDie } from "../../core/dice.ts";
import { rollAgeing, yearsPastPrime, type AgeingStat } from "../ageing.ts";
import { HUMAN_MAXIMUM_POW } from "../experience.ts";

export const AGE_DICE = "2d6+15";
export const AGES = { min: 17, max: 100 } as const;
const CHILDHOOD = 15;

export function rollAge(rollDie: RollDie): number {
  return rollDice(dice(AGE_DICE), rollDie);
}

export function freeSkillPoints(age: number): number {
  return 30 * (age - CHILDHOOD);
}

/** Each five years of experience give a magician 2 POW, and a priest 1 more Magic Bonus. */
export function experienceBlocks(age: number): number {
  return Math.floor((age - CHILDHOOD) / 5);
}

export function powForMagic(age: number): number {
  return 2 * experienceBlocks(age);
}

/** The POW that isn't spent on spells or runes is the magician's own. */
export function powWithLeftovers(pow: number, age: number, spent: number): number {
  return Math.min(HUMAN_MAXIMUM_POW, pow + Math.max(0, powForMagic(age) - spent));
}

/** Adds the years that have yet to be rolled, and leaves the others as they fell. */
export function rollYears(rolled: readonly AgeingStat[][], age: number, rollDie: RollDie): AgeingStat[][] {
  const missing = Math.max(0, yearsPastPrime(age) - rolled.length);
  return [...rolled, ...Array.from({ length: missing }, () => rollAgeing(rollDie))];
}
