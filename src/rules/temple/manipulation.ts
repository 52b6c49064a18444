import { DAY, HOUR, MINUTE, WEEK, YEAR } from "../core/calendar.ts";
import { ROUND_SECONDS } from "../core/characteristics.ts";
import { POINT_LIMIT } from "../magic/cast-plan.ts";
import type { SpellReach } from "./temple-spell.ts";

// The printed tables round as they double, and players will quote them.
const DURATIONS = [
  ...[1, 2, 4, 8, 16, 32, 64].map((minutes) => minutes * MINUTE),
  ...[2, 4, 8, 16, 32].map((hours) => hours * HOUR),
  ...[3, 6, 12, 24, 48, 90, 180].map((days) => days * DAY),
];
const RANGES = [
  ...[10, 20, 40, 80, 160, 320, 640, 1300, 2500],
  ...[5, 10, 20, 40, 80, 160, 320, 640, 1300, 2500].map((kilometers) => kilometers * 1000),
];

function rowOf(table: readonly number[], points: number): number {
  const row = Math.min(points, table.length - 1);
  return (table[row] ?? 0) * 2 ** (points - row);
}

const UNITS = { round: ROUND_SECONDS, hour: HOUR, day: DAY, week: WEEK, month: 30 * DAY, year: YEAR };

/** The seconds in the unit of a spell headed "duration in days" or the like; 0 for any other. */
export function ownDurationUnit(qualifiers: readonly string[] = []): number {
  const said = qualifiers.filter((words) => /^duration\b/i.test(words)).join(" ");
  return Object.entries(UNITS).find(([unit]) => said.toLowerCase().includes(` in ${unit}`))?.[1] ?? 0;
}

/** A spell with a unit of its own lasts one of them, doubled by each MP (our ruling). */
export function templeDuration(points: number, unit = 0): number {
  return unit ? unit * 2 ** points : rowOf(DURATIONS, points);
}

export function templeRange(points: number, reach: SpellReach = "ranged"): number {
  if (reach === "meters") return points + 1;
  return reach === "ranged" ? rowOf(RANGES, points) : 0;
}

/** The fewest MP in Range that reach this far. */
export function rangePointsFor(meters: number, reach: SpellReach = "ranged"): number {
  if (reach === "touch" || reach === "self") return 0;
  let points = 0;
  while (points < POINT_LIMIT && templeRange(points, reach) < meters) points++;
  return points;
}
