import { succeeded, type Grade } from "../core/d100.ts";
import { dice, type Dice } from "../core/dice.ts";
import { findLocation, type BodyState } from "./body.ts";
import { woundsByUrgency } from "./healing.ts";
import { openDamage } from "./wounds.ts";

const HEALS: Partial<Record<Grade, string>> = { critical: "1d3+3", special: "2d3", success: "1d3" };

export function firstAidDice(grade: Grade): Dice {
  return dice(HEALS[grade] ?? "");
}

/** The key of the most urgent wound that has not had First Aid, in one location if it is named. */
export function woundToTreat(body: BodyState, location?: string): string | undefined {
  return woundsByUrgency(body).find(
    ([, wound]) => !wound.treated && (location === undefined || wound.location === location),
  )?.[0];
}

export interface Treatment {
  healed: number;
  /** Added to the wound by a fumble. */
  harm: number;
  treated: boolean;
}

/**
 * A success heals one wound, once, by no more than its size, though never a maimed limb.
 * A failure may be tried again (our ruling).
 */
export function firstAid(body: BodyState, key: string, grade: Grade, rolled: number): Treatment {
  const wound = body.wounds[key];
  if (!wound || wound.treated) return { healed: 0, harm: 0, treated: false };
  if (!succeeded(grade)) return { healed: 0, harm: grade === "fumble" ? 1 : 0, treated: false };
  return {
    healed: findLocation(body, wound.location)?.maimed ? 0 : Math.min(rolled, openDamage(wound)),
    harm: 0,
    treated: true,
  };
}
