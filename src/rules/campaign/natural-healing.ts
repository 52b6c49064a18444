import { dice, rollDice, type RollDie } from "../core/dice.ts";

function weeklyHealing(resting: boolean): string {
  return resting ? "1d3" : "1d4-2";
}

/** Each hurt place heals by itself, week by week. A bad week heals nothing, and makes nothing worse. */
export function healNaturally(damage: number, weeks: number, resting: boolean, rollDie: RollDie): number {
  const weekly = dice(weeklyHealing(resting));
  let healed = 0;
  for (let week = 0; week < weeks && healed < damage; week++) healed += Math.max(0, rollDice(weekly, rollDie));
  return Math.min(healed, damage);
}
