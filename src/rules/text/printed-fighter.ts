import { weaponDamageModifier, type WeaponKind } from "../combat/weapon.ts";
import { BODY_AND_MIND, type Characteristics } from "../core/characteristics.ts";
import { addDice, dice, formatDice, noDice, parseDice } from "../core/dice.ts";
import { recordOf } from "../core/numbers.ts";
import {
  customSkillId,
  skillParts,
  SKILLS,
  weaponSkillId,
  type Category,
  type SkillDefinition,
} from "../core/skills.ts";
import { slug } from "../core/slug.ts";
import type { ParsedActor } from "./parse-stat-blocks.ts";
import type { ParsedSkill } from "./skill-list.ts";
import type { ParsedWeapon } from "./weapon-table.ts";

/** What a stat block's weapon takes from a listed one of the same name. */
export interface KnownWeapon {
  key: string;
  kind: WeaponKind;
  damage: string;
  base: number;
  armorPoints: number;
}

export interface PrintedWeapon<Known> extends KnownWeapon {
  name: string;
  /** The printed damage could not be told apart from the damage modifier, so none is added to it. */
  includesModifier: boolean;
  note: string;
  known: Known | undefined;
}

export interface PrintedSkill {
  points: number;
  label?: string;
  category?: Category;
  base?: number;
}

/** A stat block in the terms that an actor is stored in, such that every printed chance comes out as printed. */
export interface PrintedFighter<Known> {
  characteristics: Characteristics;
  skills: Record<string, PrintedSkill>;
  weapons: PrintedWeapon<Known>[];
}

type Printed = Pick<ParsedActor, "characteristics" | "weapons" | "skills" | "damageModifier">;

/** Stands in for a missing STR, CON, SIZ, POW or DEX, at 0 of which a creature would be dead or helpless. */
const USUAL_STAT = 10;

/** The points that make a skill's total this much. */
export function pointsForTotal(skill: SkillDefinition, stats: Characteristics, total: number): number {
  const { base, modifier } = skillParts(skill, stats);
  return total - base - modifier;
}

export function printedFighter<Known extends KnownWeapon>(
  printed: Printed,
  listed: (key: string) => Known | undefined,
): PrintedFighter<Known> {
  const stats = recordOf(
    BODY_AND_MIND,
    (id) =>
      printed.characteristics[id] ??
      (printed.characteristics.int === undefined && (id === "int" || id === "app") ? 0 : USUAL_STAT),
  );
  const skills: Record<string, PrintedSkill> = {};
  const weapons = new Map<string, PrintedWeapon<Known>>();
  const arm = (row: ParsedWeapon, known: Known | undefined, damage: string): void => {
    const key = weapons.has(slug(row.name)) ? `${slug(row.name)}${weapons.size}` : slug(row.name);
    const { kind = row.parry === null ? "natural" : "melee", base = 0 } = known ?? {};
    const armorPoints = row.armorPoints ?? known?.armorPoints ?? 0;
    const own = withoutModifier(damage, weaponDamageModifier(kind, stats.str, stats.siz));
    weapons.set(key, { name: row.name, key, kind, base, armorPoints, ...own, note: row.note, known });
    for (const category of ["attack", "parry"] as const) {
      const total = row[category];
      if (total !== null)
        skills[weaponSkillId(category, key)] = { points: pointsForTotal({ category, base }, stats, total) };
    }
  };
  for (const row of printed.weapons) arm(row, weaponNamed(row.name, listed), row.damage);
  for (const skill of printed.skills) {
    const known = skill.id ? undefined : weaponNamed(skill.name, listed);
    if (known || (!skill.id && skill.damage))
      arm(asWeapon(skill), known, damageInAll(skill, known, stats, printed.damageModifier));
    else Object.assign(skills, ownSkill(skill, stats));
  }
  return { characteristics: stats, skills, weapons: [...weapons.values()] };
}

/** Short names that scenarios use for a listed weapon. */
const USUAL_KINDS: Record<string, string> = {
  sword: "broadsword",
  shortsword: "gladius",
  spear: "shortspear",
  axe: "battleaxe",
  mace: "lightmace",
  staff: "quarterstaff",
  bow: "selfbow",
  crossbow: "lightcrossbow",
  shield: "targetshield",
};

function weaponNamed<Known>(name: string, listed: (key: string) => Known | undefined): Known | undefined {
  const key = slug(name.replace(/^(?:[12]H|chlen|steel|bronze)\b|\b(?:attack|att)$/gi, ""));
  return listed(key) ?? listed(USUAL_KINDS[key] ?? "");
}

/** One figure serves a one-liner's weapon for attack and parry alike (our ruling). */
function asWeapon({ name, value, parry }: ParsedSkill): ParsedWeapon {
  return { name, attack: value, parry: parry ?? value, damage: "", armorPoints: null, strikeRank: "", note: "" };
}

function damageInAll(
  skill: ParsedSkill,
  known: KnownWeapon | undefined,
  { str, siz }: Characteristics,
  bonus: string | null,
): string {
  const kind = known?.kind ?? "melee";
  const own = parseDice(skill.damage || (known?.damage ?? "")) ?? noDice();
  const usual = weaponDamageModifier(kind, str, siz);
  const modifier = kind === "thrown" || kind === "projectile" ? usual : (bonus ?? usual);
  return formatDice(own.groups.length > 1 ? own : addDice(own, parseDice(modifier) ?? noDice()));
}

function withoutModifier(printed: string, modifier: string): { damage: string; includesModifier: boolean } {
  const [bonus] = dice(modifier).groups;
  const { groups, add } = parseDice(printed) ?? noDice();
  const at = groups.findLastIndex(({ count, faces }) => count === bonus?.count && faces === bonus.faces);
  if (at < 1) return { damage: printed, includesModifier: bonus !== undefined };
  return { damage: formatDice({ groups: groups.toSpliced(at, 1), add }), includesModifier: false };
}

/** A skill that the system doesn't know is filed under Knowledge, which no load lowers. */
function ownSkill({ id, name, value }: ParsedSkill, stats: Characteristics): Record<string, PrintedSkill> {
  const known = SKILLS[id ?? ""];
  if (id && known) return { [id]: { points: pointsForTotal(known, stats, value) } };
  const custom = { category: "knowledge", base: 0 } as const;
  return { [customSkillId(name)]: { ...custom, label: name, points: pointsForTotal(custom, stats, value) } };
}
