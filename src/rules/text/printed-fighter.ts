import { weaponDamageModifier, type WeaponKind } from "../combat/weapon.ts";
import { BODY_AND_MIND, type Characteristics } from "../core/characteristics.ts";
import { addDice, dice, formatDice, noDice, parseDice } from "../core/dice.ts";
import { languageOfSkill, LANGUAGE_USES } from "../core/languages.ts";
import { recordOf } from "../core/records.ts";
import {
  customSkillId,
  skillParts,
  SKILLS,
  weaponSkillId,
  type Category,
  type SkillDefinition,
} from "../core/skills.ts";
import { slug } from "../core/slug.ts";
import { type ParsedActor, USUAL_STAT } from "./read-stat-block.ts";
import { type ParsedSkill, skillIdOf } from "./skill-list.ts";
import type { ReportGuess } from "./skipped.ts";
import type { ParsedVenom } from "./venom.ts";
import { isNaturalWeapon, weaponNamed } from "./weapon-names.ts";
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
  venom: ParsedVenom | undefined;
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
  /** Temple spells by key, each with its skill if that is printed. */
  spells: Record<string, number | null>;
}

type Printed = Pick<
  ParsedActor,
  "name" | "characteristics" | "weapons" | "skills" | "spells" | "venoms" | "damageModifier"
>;

/** What else a stat block's names may stand for, and where a guess is reported. */
export interface FighterOptions {
  spellKey?: (name: string) => string | undefined;
  guess?: ReportGuess;
}

/** The points that make a skill's total this much. */
export function pointsForTotal(skill: SkillDefinition, stats: Characteristics, total: number): number {
  const { base, modifier } = skillParts(skill, stats);
  return total - base - modifier;
}

/** An animal has neither INT nor APP. */
function characteristicsOf({ name, characteristics }: Printed, guess: ReportGuess): Characteristics {
  const animal = characteristics.int === undefined && characteristics.app === undefined;
  for (const id of ["int", "app"] as const) {
    if (!animal && characteristics[id] === undefined) guess("missingStats", name, id.toUpperCase());
  }
  return recordOf(
    BODY_AND_MIND,
    (id) => characteristics[id] ?? (animal && (id === "int" || id === "app") ? 0 : USUAL_STAT),
  );
}

export function printedFighter<Known extends KnownWeapon>(
  printed: Printed,
  listed: (key: string) => Known | undefined,
  { spellKey = () => undefined, guess = () => {} }: FighterOptions = {},
): PrintedFighter<Known> {
  const stats = characteristicsOf(printed, guess);
  const skills: Record<string, PrintedSkill> = {};
  const spells: PrintedFighter<Known>["spells"] = {};
  const weapons = new Map<string, PrintedWeapon<Known>>();
  const arm = (row: ParsedWeapon, known: Known | undefined, damage: string): void => {
    const key = weapons.has(slug(row.name)) ? `${slug(row.name)}${weapons.size}` : slug(row.name);
    const { kind = unlistedKind(row), base = 0 } = known ?? {};
    const armorPoints = row.armorPoints ?? known?.armorPoints ?? 0;
    const own = withoutModifier(damage, weaponDamageModifier(kind, stats.str, stats.siz));
    const venom = printed.venoms.find(({ weapon, potency }) => weapon === row.name && potency > 0);
    weapons.set(key, { name: row.name, key, kind, base, armorPoints, ...own, note: row.note, venom, known });
    for (const category of ["attack", "parry"] as const) {
      const total = row[category];
      if (total !== null)
        skills[weaponSkillId(category, key)] = { points: pointsForTotal({ category, base }, stats, total) };
    }
  };

  for (const row of printed.weapons.filter(({ name }) => slug(name)))
    arm(row, weaponNamed(row.name, listed).known, row.damage);
  const tabled = [...weapons.values()];
  const inTable = ({ name }: ParsedSkill, known: Known | undefined): boolean =>
    tabled.some((weapon) => weapon.key === slug(name) || (known && weapon.known?.key === known.key));
  for (const skill of printed.skills.filter(({ name }) => slug(name))) {
    const id = skillIdOf(skill.name);
    const { known, exact } = id ? { known: undefined, exact: true } : weaponNamed(skill.name, listed);
    const spell = id || known ? undefined : spellKey(skill.name);
    if (inTable(skill, known)) guess("duplicate", skill.name);
    else if (spell) spells[spell] = skill.value;
    else if (known || (!id && (skill.damage || skill.parry !== null))) {
      const damage = damageInAll(skill, known, stats, printed.damageModifier);
      if (!exact && !skill.damage) guess("damageGuessed", skill.name, damage);
      if (skill.damage && damage !== formatDice(parseDice(skill.damage) ?? noDice()))
        guess("modifierAdded", skill.name, damage);
      arm(asWeapon(skill, known), known, damage);
    } else {
      if (!id) guess("customSkill", skill.name);
      Object.assign(skills, ownSkill({ ...skill, id }, stats));
    }
  }
  for (const { name, value } of printed.spells.filter((spell) => slug(spell.name))) {
    const key = spellKey(name);
    if (key) spells[key] = value;
    else guess("unknownSpell", name);
  }
  return { characteristics: stats, skills, weapons: [...weapons.values()], spells };
}

function unlistedKind({ name, parry }: ParsedWeapon): WeaponKind {
  return parry === null || isNaturalWeapon(name) ? "natural" : /shield/i.test(name) ? "shield" : "melee";
}

/** One figure serves a one-liner's hand weapon or shield for attack and parry alike (our ruling). */
function asWeapon({ name, value, parry }: ParsedSkill, known: KnownWeapon | undefined): ParsedWeapon {
  const parries = known ? known.kind === "melee" || known.kind === "shield" : !isNaturalWeapon(name);
  return {
    name,
    attack: value,
    parry: parry ?? (parries ? value : null),
    damage: "",
    armorPoints: null,
    strikeRank: "",
    note: "",
  };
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
  // Printed damage may already have the modifier in it, and a small creature's is never less than printed.
  return formatDice(
    own.groups.length > 1 || (skill.damage && modifier.startsWith("-"))
      ? own
      : addDice(own, parseDice(modifier) ?? noDice()),
  );
}

function withoutModifier(printed: string, modifier: string): { damage: string; includesModifier: boolean } {
  const [bonus] = dice(modifier).groups;
  const { groups, add } = parseDice(printed) ?? noDice();
  const at = groups.findLastIndex(({ count, faces }) => count === bonus?.count && faces === bonus.faces);
  if (at < 1) return { damage: printed, includesModifier: bonus !== undefined };
  return { damage: formatDice({ groups: groups.toSpliced(at, 1), add }), includesModifier: false };
}

/** A skill that the system doesn't know is filed under Knowledge, which no load lowers. */
function ownSkill({ id, name, ...skill }: ParsedSkill, stats: Characteristics): Record<string, PrintedSkill> {
  const value = skill.value ?? skill.parry ?? 0;
  const language = languageOfSkill(id ?? "");
  const known = language ? LANGUAGE_USES[language.use].skill : SKILLS[id ?? ""];
  if (id && known) return { [id]: { points: pointsForTotal(known, stats, value) } };
  const custom = { category: "knowledge", base: 0 } as const;
  return { [customSkillId(name)]: { ...custom, label: name, points: pointsForTotal(custom, stats, value) } };
}
