import type { Grade } from "../core/d100.ts";
import type { HouseRules } from "../core/house-rules.ts";
import type { Note } from "../core/note.ts";
import { recordOf } from "../core/records.ts";
import type { EffectPower } from "../effects/spell-effect.ts";
import type { CastPlan } from "../magic/cast-plan.ts";
import { reachWith } from "./check-split.ts";
import {
  ACCURACY_A_POINT,
  DAMAGE_A_POINT,
  formFactor,
  recoveryMultiple,
  runeRange,
  stasisDuration,
} from "./measures.ts";
import { ANY_FORM, isSubjectForm, RECOVERY, type Recipe } from "./recipe.ts";
import { levelIn, pointsFor, type Split } from "./split.ts";

/** A rune spell as it was cast: plain data, from which all that it does can be worked out again. */
export interface Sorcery {
  recipe: Recipe;
  split: Split;
  missileControl: number;
  /** As they stood at the cast, so that a later change leaves a running spell alone. */
  house: Partial<HouseRules>;
  /** The grade of the roll, if its caster took better dice for it. */
  betterDice?: Grade;
}

type Figure = "rangeMeters" | "durationSeconds" | "permanent" | "maxTargets" | "areaMeters" | "hit" | "working";
export type RunePower = EffectPower & Pick<CastPlan, Figure>;

/** What the points in a spell buy. */
export function runePower(sorcery: Sorcery): RunePower {
  const { recipe, split, house } = sorcery;
  const { kind, areaMeters } = recipe;
  const form = Object.keys(split).find((rune) => isSubjectForm(recipe, rune));
  const coverage = form ? levelIn(split, form) : 0;
  const reach = reachWith(recipe, split);
  const range = pointsFor(split, "range");
  const duration = pointsFor(split, "duration");
  const permanent = kind === "spiritBinding";
  const { hit, working } = missileHit(sorcery);
  const everyone = kind === "wall" || areaMeters > 0;
  const lasting = duration ? (house.longStasis ? "rune.longStasis" : "rune.stasis") : "instant";
  const ranged = house.longRuneRange ? "rune.longRange" : "rune.range";
  return {
    levels: {
      ...recordOf(Object.keys(split), (rune) => levelIn(split, rune)),
      [ANY_FORM]: coverage,
      [RECOVERY]: recoveryMultiple(levelIn(split, "moon"), levelIn(split, "illusion")),
    },
    damageBonus: DAMAGE_A_POINT * pointsFor(split, "damage"),
    amountFactor: formFactor(pointsFor(split, "amount")),
    wholeBody: form !== undefined && (kind === "healing" || kind === "disruption"),
    rangeMeters: reach === "ranged" ? runeRange(range, house) : 0,
    durationSeconds: permanent ? 0 : stasisDuration(duration, house),
    permanent,
    maxTargets: kind === "nightmare" ? coverage : everyone ? null : 1,
    areaMeters,
    hit,
    working: {
      range: [{ code: reach === "ranged" ? ranged : `reach.${reach}`, points: range }],
      duration: [{ code: permanent ? "rune.permanent" : lasting, points: duration }],
      ...(hit && { hit: working }),
    },
  };
}

function missileHit({ recipe, split, missileControl, house }: Sorcery): { hit: CastPlan["hit"]; working: Note[] } {
  if (!recipe.missile) return { hit: null, working: [] };
  const points = pointsFor(split, "accuracy");
  const working: Note[] = [{ code: "skill", skill: "missileControl", value: missileControl }];
  if (points) working.push({ code: house.rolledAccuracy ? "rune.rolledAccuracy" : "rune.accuracy", points });
  const hit = house.rolledAccuracy
    ? { chance: missileControl, extraD10s: points }
    : { chance: missileControl + ACCURACY_A_POINT * points, extraD10s: 0 };
  return { hit, working };
}

/** A missile's chance to hit, with any d10s at their average. */
export function averageHit(missileControl: number, points: number, house: Partial<HouseRules>): number {
  return missileControl + points * (house.rolledAccuracy ? 5.5 : ACCURACY_A_POINT);
}
