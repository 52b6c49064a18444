import { meanOfDice } from "../../core/dice.ts";
import { effectTraits } from "../../effects/kinds.ts";
import { PLAIN_POWER, scaleEffects, type SpellEffect } from "../../effects/spell-effect.ts";
import { leadingRune } from "../first-split.ts";
import type { RunePlan } from "../plan-rune-cast.ts";
import type { Recipe } from "../recipe.ts";

/** What a player wants of a cast. Every figure is the least that will do. */
export interface Goal {
  /** `amount`: the most that the spell can do. A chance above 100% counts as 100. */
  best: "chance" | "amount";
  /** Points in a rune's main use: `{ fire: 4 }` for a 4d6 bolt. `form` gives a Nightmare's victims. */
  levels?: Readonly<Record<string, number>>;
  amount?: number;
  chance?: number;
  /** A missile's chance to hit, with any d10s at their average. */
  hit?: number;
  rangeMeters?: number;
  durationSeconds?: number;
  /** The most MP to pay, if that is less than the caster has. */
  budget?: number;
}

/** The damage or healing by which a spell is measured. A spell with neither is measured by its leading rune's level. */
export function measuredEffect(recipe: Recipe): SpellEffect | undefined {
  const effect = recipe.effects.find((each) => effectTraits(each).hitPoints);
  return effect?.scalesWith === leadingRune(recipe) ? effect : undefined;
}

/** The average roll of the measured effect at this level; null where it does nothing at this level. */
export function meanAt(effect: SpellEffect, level: number): number | null {
  const [scaled] = scaleEffects([effect], { ...PLAIN_POWER, levels: { [effect.scalesWith]: level } });
  return scaled ? meanOfDice(scaled.dice) : null;
}

/** How much a cast does, on average. */
export function amountOf({ sorcery: { recipe }, levels, damageBonus, amountFactor }: RunePlan): number {
  const level = levels[leadingRune(recipe) ?? ""] ?? 0;
  const effect = measuredEffect(recipe);
  if (!effect) return level;
  const mean = meanAt(effect, level);
  return mean === null ? 0 : (mean + (effectTraits(effect).hitPoints === "lost" ? damageBonus : 0)) * amountFactor;
}

export interface Score {
  chance: number;
  amount: number;
  points: number;
}

/** For the best chance, the cheaper of equals wins. For the most amount, the likelier does, and then the cheaper. */
export function isBetter(best: Goal["best"], a: Score, b: Score): boolean {
  const likelier = Math.min(100, a.chance) - Math.min(100, b.chance);
  const greater = a.amount - b.amount;
  const cheaper = b.points - a.points;
  return (best === "chance" ? likelier || cheaper || greater : greater || likelier || cheaper) > 0;
}
