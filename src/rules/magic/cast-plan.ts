import type { Grade } from "../core/d100.ts";
import { type Note, readWhole } from "../core/note.ts";
import { numberOrZero } from "../core/numbers.ts";
import { isOneOf } from "../core/records.ts";
import type { EffectPower } from "../effects/spell-effect.ts";
import { priceInZone, ZONES, type Zone } from "./zones.ts";

/** The most points that may go into one use. Doubling this often still gives a finite range and duration. */
export const POINT_LIMIT = 200;

/** What both traditions take besides their own caster, spell and choices. */
export interface CastSituation {
  zone?: Zone;
  /** Percentage points added to the chance. */
  modifier?: number;
  /** One entry for each target. `distance` is in metres, and null where it isn't known. */
  targets?: readonly { distance: number | null; adjacent?: boolean }[];
}

export type PlanFigure = "chance" | "cost" | "delay" | "range" | "duration" | "attack" | "hit";

/** All that is known of a cast before its dice are rolled. */
export interface CastPlan extends EffectPower {
  chance: number;
  /** The skill or rune that sets the chance; `spell` for a temple spell's own skill. */
  limitedBy: string;
  /** The MP in the spell, whatever the land makes them cost. */
  points: number;
  /** The price of a success in this land. */
  cost: number;
  costs: Record<Grade, number>;
  /** In strike ranks. */
  delay: number;
  /** A ritual takes this long in place of a delay. */
  ritualMinutes?: number;
  /** 0 for a spell cast by touch or on the caster. */
  rangeMeters: number;
  /** 0 for an instant spell and for a permanent one. */
  durationSeconds: number;
  permanent: boolean;
  /** Null where the spell takes everyone in its area. */
  maxTargets: number | null;
  /** The radius of the spell's area; 0 if it has none. */
  areaMeters: number;
  /** What the caster matches against a target that resists. */
  attack: number;
  /** The characteristic that a target resists with; empty where no resistance is rolled. */
  resistedBy: string;
  /** A missile's chance to hit, and the d10s that are rolled and added to it. Null where the spell can't miss. */
  hit: { chance: number; extraD10s: number } | null;
  refusals: Note[];
  warnings: Note[];
  working: Partial<Record<PlanFigure, Note[]>>;
}

/** Reads the points put into one use. Anything but a whole number in range is refused, and counts as none. */
export function readPoints(value: unknown, field: string, refusals: Note[]): number {
  return readWhole(field, value, 0, POINT_LIMIT, refusals);
}

/** Everything that stands in the way of a cast, or should give its caster pause. */
export type Objections = Pick<CastPlan, "refusals" | "warnings">;

/** The price of a spell in this land, and whether the land and the caster's MP allow it. */
export function priceCast(
  points: number,
  caster: { magicPoints: number; storedPoints?: number },
  zone: Zone,
  { refusals, warnings }: Objections,
): { cost: number; working: Note[] } {
  const cost = priceInZone(points, zone);
  const magicPoints = caster.magicPoints + numberOrZero(caster.storedPoints);
  if (!isOneOf(ZONES, zone)) refusals.push({ code: "unknownZone", name: String(zone) });
  if (zone === "barren") refusals.push({ code: "barren" });
  if (cost > magicPoints) refusals.push({ code: "tooFewMagicPoints", cost, have: magicPoints });
  else if (cost === magicPoints && caster.magicPoints > 0) warnings.push({ code: "lastMagicPoint" });
  return { cost, working: cost === points ? [] : [{ code: "zonePrice", zone, points, cost }] };
}

/** Too many targets is refused. A target out of reach only warns, as the map may not tell the whole story. */
export function checkTargets(
  targets: CastSituation["targets"] = [],
  { maxTargets, ...plan }: Extent & Pick<CastPlan, "maxTargets">,
  { refusals, warnings }: Objections,
): void {
  if (maxTargets !== null && targets.length > maxTargets) {
    refusals.push({ code: "tooManyTargets", count: targets.length, max: maxTargets });
  }
  if (isOutOfReach(targets, plan))
    warnings.push({ code: "outOfReach", distance: Math.ceil(farthestOf(targets)), reach: reachInMeters(plan) });
}

export const TOUCH_METERS = 2;

type Extent = Pick<CastPlan, "rangeMeters" | "areaMeters">;

function reachInMeters({ rangeMeters, areaMeters }: Extent): number {
  return rangeMeters + areaMeters || TOUCH_METERS;
}

export function isOutOfReach(targets: CastSituation["targets"], plan: Extent): boolean {
  return farthestOf(targets) > reachInMeters(plan);
}

export function farthestOf(targets: CastSituation["targets"] = []): number {
  return targets.reduce(
    (farthest, { distance, adjacent }) =>
      Math.max(farthest, Math.min(distance ?? 0, adjacent ? TOUCH_METERS : Infinity)),
    0,
  );
}
