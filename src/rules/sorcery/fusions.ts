/* The text names what two spells can fuse into, and gives no figures. These are ours. */

import { ROUND_SECONDS } from "../core/characteristics.ts";
import {
  spellEffect,
  type ScaledEffect,
  scaleEffects,
  PLAIN_POWER,
  type EffectDraft,
} from "../effects/spell-effect.ts";
import type { Pair } from "./contests.ts";
import { type Split, totalPoints } from "./split.ts";

interface Product {
  /** For each point of the weaker spell. */
  effects: EffectDraft[];
  /** Null for one that lasts until it is dismissed or dispelled. */
  roundsAPoint: number | null;
}

const PRODUCTS: Readonly<Record<string, Product>> = {
  ice: {
    effects: [
      { kind: "damage", amount: "1", subject: "cold", spread: "body" },
      { kind: "condition", subject: "bound", per: 0 },
    ],
    roundsAPoint: 1,
  },
  undead: { effects: [{ kind: "raise", subject: "walkingcorpse", amount: "3", affects: "dead" }], roundsAPoint: null },
};

/** What a fusion does to each of those whom it meets. Null for a fusion that only a GM has ruled, who then describes it. */
export function fusionOf(
  product: string,
  splits: Pair<Split>,
): { points: number; seconds: number | null; effects: ScaledEffect[] } | null {
  const made = PRODUCTS[product];
  if (!made) return null;
  const points = Math.min(...splits.map(totalPoints));
  return {
    points,
    seconds: made.roundsAPoint === null ? null : made.roundsAPoint * points * ROUND_SECONDS,
    effects: scaleEffects(made.effects.map(spellEffect), { ...PLAIN_POWER, levels: { intensity: points } }),
  };
}
