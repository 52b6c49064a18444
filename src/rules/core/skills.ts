import type { Characteristics } from "./characteristics.ts";
import { slug } from "./slug.ts";

export const CATEGORIES = [
  "agility",
  "communication",
  "knowledge",
  "magic",
  "manipulation",
  "perception",
  "stealth",
  "attack",
  "parry",
] as const;
export type Category = (typeof CATEGORIES)[number];

export const SKILL_LIMIT = 999;

/** A characteristic that a creature lacks counts as 10, and so neither adds nor takes away. */
export function categoryModifiers(stats: Partial<Characteristics>): Record<Category, number> {
  const { str = 10, con = 10, siz = 10, int = 10, pow = 10, dex = 10, app = 10 } = stats;
  const primary = (stat: number): number => stat - 10;
  const negative = (stat: number): number => 10 - stat;
  // Halves round away from zero.
  const secondary = (stat: number): number => Math.min(10, Math.sign(stat - 10) * Math.ceil(Math.abs(stat - 10) / 2));
  const agility = primary(dex) + secondary(str) + negative(siz);
  const manipulation = primary(int) + primary(dex) + secondary(str);
  return {
    agility,
    communication: primary(int) + secondary(pow) + secondary(app),
    knowledge: primary(int),
    magic: primary(int) + primary(pow) + secondary(dex),
    manipulation,
    perception: primary(int) + secondary(pow) + secondary(con),
    stealth: primary(dex) + negative(siz) + negative(pow),
    attack: manipulation,
    parry: agility,
  };
}

export interface SkillDefinition {
  category: Category;
  base: number;
  /** Takes no category modifier. */
  flat?: boolean;
  /** Is learned by study alone, never by experience. */
  studied?: boolean;
  /** Starts at DEX + INT in place of a base. */
  fromDexAndInt?: boolean;
}

/** The four skills that shape a temple spell. */
export const MANIPULATIONS = ["intensity", "duration", "range", "multispell"] as const;
export type Manipulation = (typeof MANIPULATIONS)[number];

/** The temples teach five basic skills, and the rules name four. Our guess at the fifth can be renamed. */
export const TEMPLE_SKILLS = [...MANIPULATIONS, "ceremony"] as const;

function inCategory(
  category: Category,
  bases: Record<string, number>,
  traits: Partial<SkillDefinition> = {},
): Record<string, SkillDefinition> {
  return Object.fromEntries(Object.entries(bases).map(([id, base]) => [id, { category, base, ...traits }]));
}

export const SKILLS: Readonly<Record<string, SkillDefinition>> = {
  ...inCategory("agility", { boat: 5, climb: 40, dodge: 5, jump: 25, ride: 5, swim: 15, throw: 25 }),
  ...inCategory("communication", { fastTalk: 5, orate: 5, sing: 5, speakOwn: 30, speakOther: 0 }),
  ...inCategory("knowledge", { craft: 10, evaluate: 5, firstAid: 10, martialArts: 0, shiphandling: 0 }),
  ...inCategory(
    "knowledge",
    { animalLore: 5, humanLore: 5, mineralLore: 5, plantLore: 5, worldLore: 5, readWrite: 0 },
    { studied: true },
  ),
  ...inCategory("magic", Object.fromEntries(TEMPLE_SKILLS.map((id) => [id, 0])), { flat: true }),
  ...inCategory("magic", { missileControl: 0 }, { flat: true, fromDexAndInt: true }),
  ...inCategory("manipulation", { conceal: 5, devise: 5, sleight: 5, playInstrument: 0 }),
  ...inCategory("perception", { listen: 25, scan: 25, search: 25, track: 5 }),
  ...inCategory("stealth", { hide: 10, sneak: 10 }),
};

/** The categories that rest on STR or DEX, which a heavy load lowers. */
export const PHYSICAL_CATEGORIES: readonly Category[] = ["agility", "manipulation", "stealth", "attack", "parry"];

export interface SkillParts {
  base: number;
  modifier: number;
}

/** What a skill's points are added to. A skill's points for a wanted total are that total less both of these. */
export function skillParts(
  skill: SkillDefinition,
  stats: Characteristics,
  modifiers: Record<Category, number> = categoryModifiers(stats),
): SkillParts {
  return {
    base: skill.fromDexAndInt ? stats.dex + stats.int : skill.base,
    modifier: skill.flat ? 0 : modifiers[skill.category],
  };
}

/** `points` is null until the skill is trained, and an untrained skill with no base takes no modifier. */
export function skillTotal({ base, modifier }: SkillParts, points: number | null): number {
  return base === 0 && points === null ? 0 : Math.max(0, base + modifier + (points ?? 0));
}

/** The id of a weapon's attack or parry skill, from the key that all weapons of its kind share. */
export function weaponSkillId(category: "attack" | "parry", weaponKey: string): string {
  return `${category}-${weaponKey}`;
}

export function customSkillId(label: string): string {
  return `custom-${slug(label)}`;
}
