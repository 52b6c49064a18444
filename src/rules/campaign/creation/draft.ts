import type { Weapon } from "../../combat/weapon.ts";
import { CHARACTERISTICS, type Characteristic } from "../../core/characteristics.ts";
import type { HouseRules } from "../../core/house-rules.ts";
import { recordOf } from "../../core/records.ts";
import type { Recipe } from "../../sorcery/recipe.ts";
import type { Species } from "../../species/species.ts";
import type { TempleSpell } from "../../temple/temple-spell.ts";
import type { AgeingStat } from "../ageing.ts";
import type { HumanDice } from "./roll-characteristics.ts";

export const STEPS = ["characteristics", "attributes", "bonuses", "skills", "ageing", "kit"] as const;
export type CreationStep = (typeof STEPS)[number];

export const PATHS = ["none", "temple", "rune"] as const;
export type Path = (typeof PATHS)[number];

/**
 * A character in the making. Numbers are kept as they were typed, and choices that no longer apply are kept too,
 * so that neither a slip nor a step back loses anything.
 */
export interface CreationDraft {
  step: CreationStep;
  name: string;
  clan: string;
  lineage: string;
  rank: string;
  species: Species;
  dice: HumanDice;
  stats: Record<Characteristic, string>;
  /** How many sets were rolled to find this magician; 0 if they weren't rolled that way. */
  tries: number;
  path: Path;
  temple: string;
  age: string;
  /** The keys of a priest's first spells. */
  spells: string[];
  element: string;
  form: string;
  /** Levels bought with POW, by rune. */
  levels: Record<string, string>;
  /** The faces of each rune's sacrifice and training dice. Once rolled, they stand. */
  runeDice: Record<string, number[]>;
  /** The keys of a sorcerer's first recipes. */
  recipes: string[];
  /** Skill points, by the id of their line. */
  points: Record<string, string>;
  /** The line last given points, which is where an overspent budget is named. */
  lastSpent: string;
  /** The effect of each year past 35. */
  ageing: AgeingStat[][];
  /** Weapons taken or left against the default, by key. */
  weapons: Record<string, boolean>;
  kaitars: string;
  /** How many of each ware are bought, by its key. */
  bought: Record<string, string>;
  /** Ordinary goods, one to a line. */
  goods: string;
}

export interface Entry {
  key: string;
  name: string;
}

/** What the world has to offer. An `automated` spell is one whose effects the system applies. */
export interface Catalogue {
  spells: readonly (Entry & Pick<TempleSpell, "list" | "temples" | "basicCost"> & { automated: boolean })[];
  weapons: readonly (Entry & Pick<Weapon, "kind" | "minStr" | "minDex"> & { base: number })[];
  recipes: readonly (Entry & Pick<Recipe, "kind" | "runes"> & { automated: boolean })[];
  /** What can be bought, at a price in káitars. */
  wares?: readonly (Entry & { price: number })[];
  house?: Partial<HouseRules>;
}

export function blankDraft(more: Partial<CreationDraft> = {}): CreationDraft {
  return {
    step: "characteristics",
    name: "",
    clan: "",
    lineage: "",
    rank: "",
    species: "human",
    dice: "male",
    stats: recordOf(CHARACTERISTICS, () => ""),
    tries: 0,
    path: "none",
    temple: "",
    age: "",
    spells: [],
    element: "",
    form: "man",
    levels: {},
    runeDice: {},
    recipes: [],
    points: {},
    lastSpent: "",
    ageing: [],
    weapons: {},
    kaitars: "",
    bought: {},
    goods: "",
    ...more,
  };
}

export function asTyped(stats: Record<Characteristic, number>): CreationDraft["stats"] {
  return recordOf(CHARACTERISTICS, (stat) => String(stats[stat]));
}
