import type { Grade } from "../core/d100.ts";
import { maxOfDice, noDice, type Dice } from "../core/dice.ts";
import { reachWith } from "./check-split.ts";
import type { RunePlan } from "./plan-rune-cast.ts";
import { runePower, type Sorcery } from "./rune-power.ts";
import { usesIn, withPoints, type Use } from "./split.ts";

export interface FreeLevel {
  rune: string;
  use: Use;
}

/** The levels that the caster may add, in place of better dice. */
export function freeLevels(grade: Grade): number {
  if (grade === "critical") return 2;
  return grade === "special" ? 1 : 0;
}

/** Where a free level can go: only to a rune in the spell, and never to a chance that has already been rolled. */
export function freeLevelOptions({ recipe, split }: Sorcery): FreeLevel[] {
  const reach = reachWith(recipe, split);
  return Object.keys(split).flatMap((rune) =>
    usesIn({ ...recipe, reach }, rune)
      .filter((use) => use !== "chance" && (use !== "amount" || reach !== "ranged"))
      .map((use) => ({ rune, use })),
  );
}

/** Chance, cost and time stay as they were. Picks that aren't open, or that the grade doesn't earn, are left out. */
export function addFreeLevels(plan: RunePlan, grade: Grade, picks: readonly FreeLevel[]): RunePlan {
  const options = freeLevelOptions(plan.sorcery);
  const split = picks
    .filter((pick) => options.some(({ rune, use }) => rune === pick.rune && use === pick.use))
    .slice(0, freeLevels(grade))
    .reduce((grown, { rune, use }) => withPoints(grown, rune, use, 1), plan.sorcery.split);
  const sorcery = { ...plan.sorcery, split };
  const power = runePower(sorcery);
  return { ...plan, ...power, sorcery, working: { ...plan.working, ...power.working } };
}

/** In place of free levels: a special's dice are at their highest, and a critical adds a roll of them to that. */
export function betterDice(dice: Dice, grade: Grade): Dice {
  if (grade === "special") return noDice(maxOfDice(dice));
  if (grade === "critical") return { groups: dice.groups, add: dice.add + maxOfDice({ ...dice, add: 0 }) };
  return dice;
}
