import type { TempleSpell } from "../temple/temple-spell.ts";

/** A spell of which nothing is known: it takes every manipulation, and does nothing by itself. */
export const PLAIN_SPELL: TempleSpell = {
  key: "",
  origin: "table",
  list: "universal",
  temples: [],
  basicCost: 1,
  instant: false,
  reach: "ranged",
  areaPerIntensity: 0,
  resistedBy: "",
  attackWith: "",
  ritualMinutes: 0,
  effects: [],
  qualifiers: [],
  description: "",
};
