/* The peoples of Tékumel. Their names, limbs and tempers are M. A. R. Barker's, and every figure is our own. */

import type { BodyPlanId } from "../combat/body-plans.ts";
import { HUMAN_MOVE_METERS, type Characteristic } from "../core/characteristics.ts";
import { keysOf } from "../core/records.ts";
import type { SkillDefinition } from "../core/skills.ts";
import type { NaturalWeaponId } from "./natural-weapons.ts";

export interface SpeciesRules {
  /** How it stands towards humans. A player may be of any species that isn't hostile. */
  attitude: "human" | "friendly" | "neutral" | "hostile";
  bodyPlan: BodyPlanId;
  /** The dice that differ from a human's. */
  dice: Partial<Record<Characteristic, string>>;
  naturalArmor?: number;
  /** Metres a round. */
  move?: number;
  /** The base chances that differ from a human's. */
  skills?: Record<string, number>;
  weapons?: readonly NaturalWeaponId[];
  /** The metres that it sees in the dark. */
  nightSight?: number;
  noMagic?: true;
}

const TABLE = {
  human: { attitude: "human", bodyPlan: "humanoid", dice: {} },
  peChoi: {
    attitude: "friendly",
    bodyPlan: "fourArmed",
    dice: { str: "2d6+2", con: "2d6+2", dex: "2d6+8", mag: "3d6-14" },
    naturalArmor: 2,
    move: 40,
    skills: { listen: 55 },
  },
  tinaliya: {
    attitude: "friendly",
    bodyPlan: "sixLimbed",
    dice: { str: "2d6", con: "2d6+6", siz: "1d4+2", int: "2d6+8" },
    naturalArmor: 2,
    move: 20,
    skills: { devise: 30, evaluate: 25, fastTalk: 0 },
  },
  pygmyFolk: {
    attitude: "friendly",
    bodyPlan: "tailed",
    dice: { str: "2d6", siz: "1d4+3", dex: "2d6+9" },
    skills: { evaluate: 30, listen: 40 },
    weapons: ["bite"],
    nightSight: 10,
  },
  swampFolk: {
    attitude: "friendly",
    bodyPlan: "sixLimbed",
    dice: { con: "2d6+8", mag: "0" },
    naturalArmor: 1,
    skills: { boat: 40, swim: 60, search: 45 },
    noMagic: true,
  },
  pachiLei: {
    attitude: "neutral",
    bodyPlan: "eightLimbed",
    dice: { str: "2d6+5", siz: "2d6+7", int: "2d6+5" },
    skills: { climb: 70, search: 40 },
    nightSight: 20,
  },
  ahoggya: {
    attitude: "neutral",
    bodyPlan: "barrel",
    dice: { str: "3d6+6", con: "2d6+8", siz: "2d6+10", int: "2d6+3", dex: "2d6+2", app: "2d6" },
    naturalArmor: 4,
    move: 20,
    skills: { scan: 50, swim: 5, jump: 10 },
  },
  shen: {
    attitude: "neutral",
    bodyPlan: "tailed",
    dice: { str: "3d6+6", con: "2d6+6", siz: "2d6+11", int: "2d6+4", dex: "2d6+2" },
    naturalArmor: 3,
    skills: { climb: 20, swim: 5 },
    weapons: ["macetail", "bite"],
  },
  hlaka: {
    attitude: "neutral",
    bodyPlan: "wingedTailed",
    dice: { str: "2d6", con: "2d6+2", siz: "1d6+4", dex: "2d6+10" },
    move: 60,
    skills: { scan: 55, swim: 0 },
    weapons: ["tailblade"],
  },
  ssu: {
    attitude: "hostile",
    bodyPlan: "sixLimbed",
    dice: { str: "3d6+3", siz: "2d6+9", pow: "2d6+6", app: "1d6", mag: "3d6-12" },
    naturalArmor: 1,
    move: 40,
    skills: { sneak: 30 },
    nightSight: 20,
  },
  hluss: {
    attitude: "hostile",
    bodyPlan: "sixLimbedTailed",
    dice: { str: "3d6+6", con: "2d6+6", siz: "2d6+12", app: "1d6", mag: "3d6-13" },
    naturalArmor: 5,
    skills: { boat: 30 },
    weapons: ["sting"],
  },
  hlutrgu: {
    attitude: "hostile",
    bodyPlan: "fourHanded",
    dice: { str: "2d6+2", siz: "2d4+4", int: "2d6+2", dex: "2d6+7", app: "1d6", mag: "0" },
    naturalArmor: 1,
    skills: { swim: 70, throw: 45 },
    weapons: ["bite"],
    noMagic: true,
  },
  shunnedOne: {
    attitude: "hostile",
    bodyPlan: "humanoid",
    dice: { siz: "2d6+9", int: "2d6+8", pow: "2d6+6", app: "1d3", mag: "3d6-11" },
    naturalArmor: 2,
    weapons: ["reekingclaws"],
    nightSight: 20,
  },
} as const satisfies Record<string, SpeciesRules>;

export type Species = keyof typeof TABLE;
export const SPECIES: Readonly<Record<Species, SpeciesRules>> = TABLE;
export const SPECIES_IDS = keysOf(SPECIES);
export const PLAYABLE_SPECIES = SPECIES_IDS.filter((id) => SPECIES[id].attitude !== "hostile");

/** A beast, a demon or anything else that is of no species here has a human's bases and dice. */
export function speciesRules(species: Species | ""): SpeciesRules {
  return SPECIES[species || "human"];
}

/** The fields of an actor that its species decides at first, and that may be changed afterwards. */
export function speciesBody(species: Species | ""): { bodyPlan: BodyPlanId; naturalArmor: number; move: number } {
  const { bodyPlan, naturalArmor = 0, move = HUMAN_MOVE_METERS } = speciesRules(species);
  return { bodyPlan, naturalArmor, move };
}

export function withSpeciesBases<Skill extends SkillDefinition>(
  skills: Readonly<Record<string, Skill>>,
  species: Species | "",
): Record<string, Skill> {
  const own = { ...skills };
  for (const [id, base] of Object.entries(speciesRules(species).skills ?? {}))
    if (own[id]) own[id] = { ...own[id], base };
  return own;
}
