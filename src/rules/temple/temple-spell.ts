import type { SpellEffect } from "../effects/spell-effect.ts";

export const SPELL_LISTS = ["universal", "common", "temple"] as const;

/** `meters`: takes everyone around the caster, out to 1 m and 1 m more for each MP in Range (our ruling). */
export const REACHES = ["ranged", "touch", "self", "meters"] as const;
export type SpellReach = (typeof REACHES)[number];

/** Who wrote a spell: Sandy Petersen, this project, or somebody at the table. */
export const ORIGINS = ["petersen", "ours", "table"] as const;

/** A temple spell as it is taught, apart from anyone's skill in it. */
export interface TempleSpell {
  /** What makes two copies the same spell: the slug of its first name. */
  key: string;
  origin: (typeof ORIGINS)[number];
  list: (typeof SPELL_LISTS)[number];
  /** Ids of the temples that teach it. Every temple teaches a universal spell. */
  temples: string[];
  /** Its least Intensity. */
  basicCost: number;
  instant: boolean;
  reach: SpellReach;
  /** Above 0, it takes everyone within this many metres for each Intensity, and needs no Multispell. */
  areaPerIntensity: number;
  /** The characteristic that a target resists with; empty where none does. */
  resistedBy: string;
  /** What the caster attacks with: a characteristic or `intensity`. Empty for the lower of POW and MP. */
  attackWith: string;
  /** Above 0, it is a ritual that takes this long, in place of a delay in strike ranks. */
  ritualMinutes: number;
  effects: SpellEffect[];
  /** Further words from its heading. Only a unit of duration is acted on. */
  qualifiers: string[];
  /** HTML. */
  description: string;
}

export function teaches(temple: string, spell: Pick<TempleSpell, "list" | "temples">): boolean {
  return spell.list === "universal" || spell.temples.includes(temple);
}

export function leastIntensity({ basicCost = 1 }: Partial<Pick<TempleSpell, "basicCost">>): number {
  return Math.max(1, basicCost);
}
