import { CHARACTERISTICS, type Characteristic } from "../../core/characteristics.ts";
import { dice, maxOfDice, rollDice, type RollDie } from "../../core/dice.ts";
import { recordOf } from "../../core/records.ts";
import { type Species, SPECIES_IDS, SPECIES } from "../../species/species.ts";
import { isMagician } from "../../temple/magic-bonus.ts";

export type Stats = Record<Characteristic, number>;

export const DICE_SETS = ["male", "female"] as const;
export type HumanDice = (typeof DICE_SETS)[number];
/** Humans have two sets of dice, and each other species has one. */
export type DiceSet = HumanDice | Species;

const MALE = { str: "3d6", con: "3d6", siz: "2d6+6", int: "2d6+6", pow: "3d6", dex: "3d6", app: "3d6", mag: "3d6-15" };

export const STAT_DICE: Record<DiceSet, Record<Characteristic, string>> = {
  ...recordOf(SPECIES_IDS, (id) => ({ ...MALE, ...SPECIES[id].dice })),
  male: MALE,
  female: { ...MALE, str: "2d6+2", siz: "2d6+3" },
};

export function diceSetOf({ species = "human", dice }: { species?: Species; dice: HumanDice }): DiceSet {
  return species === "human" ? dice : species;
}

/** Fair dice fail this often less than once in a billion times; loaded ones must not hang the table. */
export const MOST_TRIES = 1000;

function rollStat(set: DiceSet, stat: Characteristic, rollDie: RollDie): number {
  return Math.max(0, rollDice(dice(STAT_DICE[set][stat]), rollDie));
}

export function statRange(set: DiceSet, stat: Characteristic): { min: number; max: number } {
  return { min: rollStat(set, stat, () => 1), max: maxOfDice(dice(STAT_DICE[set][stat])) };
}

export function rollCharacteristics(set: DiceSet, rollDie: RollDie): Stats {
  return recordOf(CHARACTERISTICS, (stat) => rollStat(set, stat, rollDie));
}

export function rollUntilMagician(set: DiceSet, rollDie: RollDie): { stats: Stats; tries: number } {
  for (let tries = 1; ; tries++) {
    const stats = rollCharacteristics(set, rollDie);
    if (isMagician(stats.mag, stats.int, stats.pow) || tries === MOST_TRIES) return { stats, tries };
  }
}
