import { choice, boolean, keyed, text, whole, wholeOrNull, type FieldOf } from "../../foundry/fields.ts";
import { nameIn, t } from "../../foundry/words.ts";
import { present, type Change } from "../../rules/core/change.ts";
import { LANGUAGES, languageOfSkill, LANGUAGE_USES } from "../../rules/core/languages.ts";
import type { Note } from "../../rules/core/note.ts";
import { isOneOf } from "../../rules/core/records.ts";
import {
  CATEGORIES,
  categoryModifiers,
  PHYSICAL_CATEGORIES,
  SKILL_LIMIT,
  skillParts,
  SKILLS,
  skillTotal,
  type Category,
  type SkillDefinition,
  type SkillParts,
  TEMPLE_SKILLS,
} from "../../rules/core/skills.ts";
import { withSpeciesBases } from "../../rules/species/species.ts";
import { weaponSkills, loadPenaltyOf } from "./equipment.ts";

/** What an actor stores of a skill. Only a skill that the system doesn't know needs its category and base. */
export interface StoredSkill {
  points: number | null;
  ticked: boolean;
  label: string;
  category: Category | "";
  base: number;
}

export const BLANK_SKILL: StoredSkill = { points: null, ticked: false, label: "", category: "", base: 0 };

export function skillsField(): FieldOf<Record<string, StoredSkill | null>> {
  return keyed<StoredSkill>({
    points: wholeOrNull(-9999, 9999),
    ticked: boolean(),
    label: text(),
    category: choice(["", ...CATEGORIES], ""),
    base: whole(0, 0, SKILL_LIMIT),
  });
}

export interface NamedSkill extends SkillDefinition {
  /** Empty for one of the system's own, unless it has been renamed. */
  label: string;
}

export interface Skill extends NamedSkill {
  id: string;
  points: number | null;
  /** What counts in place of points while there are none. It keeps an NPC's figure when a characteristic is edited. */
  offset: number;
  ticked: boolean;
  /** From the stored characteristics. */
  parts: SkillParts;
  /** The skill as learned, with no spell, effect or load. */
  own: number;
  /** What spells and effects add, directly or through characteristics. */
  bonus: number;
  /** What a heavy load takes off. */
  penalty: number;
  total: number;
}

/** A Lore of the table's own is learned by study alone, like the system's. */
function isLore(label: string): boolean {
  const word = t("Sheet.lore").toLowerCase();
  return label
    .toLowerCase()
    .split(/\P{L}+/u)
    .includes(word);
}

/** Every skill that an actor has: the system's, its weapons' and its own. */
function skillDefinitions(actor: Actor): Record<string, NamedSkill> {
  const stored = actor.system.skills;
  const known: Record<string, NamedSkill> = {};
  for (const { id, use, base, name } of weaponSkills(actor))
    known[id] ??= { category: use === "parry" ? "parry" : "attack", base, label: t(`Weapon.${use}Skill`, { name }) };
  for (const [id, skill] of Object.entries(SKILLS)) known[id] = { ...skill, label: stored[id]?.label ?? "" };
  for (const [id, { label }] of present(stored)) {
    const { use, language = "" } = languageOfSkill(id) ?? {};
    // A language's skill stores the language's name alone, and only if the system doesn't list it.
    if (use)
      known[id] = {
        ...LANGUAGE_USES[use].skill,
        label: t(`Language.${use}`, { language: label || languageName(language) }),
      };
  }
  for (const [id, { label, category, base }] of present(stored))
    if (category)
      known[id] ??= { label, category, base, ...(category === "knowledge" && isLore(label) && { studied: true }) };
  return withSpeciesBases(known, actor.system.species);
}

export function skillIdsOf(actor: Actor): string[] {
  return [...Object.keys(SKILLS), ...Object.keys(actor.system.skills), ...weaponSkills(actor).map(({ id }) => id)];
}

export function allSkillsOf(actor: Actor): Record<string, Skill> {
  return deriveSkills(actor, skillDefinitions(actor), loadPenaltyOf(actor));
}

const TEMPLE_DEFINITIONS = Object.fromEntries(
  Object.entries(SKILLS).flatMap(([id, skill]) => (isOneOf(TEMPLE_SKILLS, id) ? [[id, { ...skill, label: "" }]] : [])),
);

/** The best of an actor's basic temple skills and spells, as learned. */
export function highestTempleSkillOf(actor: Actor): number {
  const basics = Object.values(deriveSkills(actor, TEMPLE_DEFINITIONS, 0)).map(({ own }) => own);
  return Math.max(...basics, ...actor.itemTypes.spell.map(({ system }) => system.skill));
}

function deriveSkills(
  { system: from }: Actor,
  definitions: Record<string, NamedSkill>,
  loadPenalty: number,
): Record<string, Skill> {
  const [ownModifiers, modifiers] = [categoryModifiers(from.characteristics), categoryModifiers(from.stats)];
  const skills = Object.entries(definitions).map(([id, skill]): [string, Skill] => {
    const { points, ticked } = from.skills[id] ?? BLANK_SKILL;
    const parts = skillParts(skill, from.characteristics, ownModifiers);
    const offset = from.skillOffsets[id] ?? 0;
    const counted = points ?? (offset || null);
    const own = skillTotal(parts, counted);
    const boosts = (from.bonus[id] ?? 0) + (from.bonus[skill.category] ?? 0);
    const unlearned = parts.base === 0 && points === null;
    const bonus = unlearned ? 0 : skillTotal(skillParts(skill, from.stats, modifiers), counted) - own + boosts;
    const penalty = !unlearned && PHYSICAL_CATEGORIES.includes(skill.category) ? loadPenalty : 0;
    return [
      id,
      { ...skill, id, points, offset, ticked, parts, own, bonus, penalty, total: Math.max(0, own + bonus - penalty) },
    ];
  });
  return Object.fromEntries(skills);
}

const capitalized = (key: string): string => key.replace(/^./u, (letter) => letter.toUpperCase());

/** A language that the system doesn't list is called by its key, where no actor's word for it is at hand. */
export function languageName(key: string): string {
  return isOneOf(LANGUAGES, key) ? t(`Language.name.${key}`) : capitalized(key);
}

export function skillName({ id, label }: Pick<Skill, "id" | "label">): string {
  if (label) return label;
  const { use, language } = languageOfSkill(id) ?? {};
  if (language) return t(`Language.${use}`, { language: languageName(language) });
  return id.startsWith("custom-") ? capitalized(id.slice("custom-".length)) : nameIn("Skill", id);
}

export function skillWorking({ parts, points, offset, own, bonus, penalty, category }: Skill): Note[] {
  const lines: [number, Note][] = [
    [1, { code: "skillBase", value: parts.base }],
    [own && parts.modifier, { code: "categoryModifier", category, value: parts.modifier }],
    [points ?? offset, { code: "skillPoints", value: points ?? offset }],
    [bonus, { code: "skillBonus", value: bonus }],
    [penalty, { code: "skillLoad", value: penalty }],
  ];
  return lines.flatMap(([shown, note]) => (shown ? [note] : []));
}

/** What to store when a skill is first touched. A weapon's skill outlasts the weapon, so it keeps its definition. */
export function firstEntry({ id, label, category, base }: Skill): StoredSkill {
  return id in SKILLS ? BLANK_SKILL : { ...BLANK_SKILL, label, category, base };
}

/** The changes that add points to a skill, or set or clear its tick, whether or not it is stored yet. */
export function skillChanges(
  actor: Actor,
  id: string,
  { add = 0, ticked }: { add?: number; ticked?: boolean },
): Change[] {
  const skill = actor.system.allSkills[id];
  if (!skill) return [];
  const path = `skills.${id}`;
  const changes: Change[] = actor.system.skills[id] ? [] : [{ path, set: firstEntry(skill), keep: true }];
  if (add && skill.points === null) changes.push({ path: `${path}.points`, set: skill.offset + add });
  else if (add) changes.push({ path: `${path}.points`, add });
  if (ticked !== undefined) changes.push(ticked ? { tick: `${path}.ticked` } : { path: `${path}.ticked`, set: false });
  return changes;
}
