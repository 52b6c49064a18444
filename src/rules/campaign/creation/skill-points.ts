import { reachOf } from "../../combat/weapon.ts";
import type { Characteristics } from "../../core/characteristics.ts";
import { foreignLanguageSkills, LANGUAGE_USES } from "../../core/languages.ts";
import { sum } from "../../core/numbers.ts";
import { recordOf } from "../../core/records.ts";
import {
  CATEGORIES,
  categoryModifiers,
  SKILL_LIMIT,
  skillParts,
  SKILLS,
  skillTotal,
  TEMPLE_SKILLS,
  weaponSkillId,
  type Category,
  type SkillParts,
} from "../../core/skills.ts";
import { NATURAL_WEAPON_BASE } from "../../species/natural-weapons.ts";
import { withSpeciesBases, SPECIES } from "../../species/species.ts";
import type { Catalogue, CreationDraft, Path } from "./draft.ts";
import type { Budget, Findings } from "./findings.ts";
import { freeSkillPoints } from "./years.ts";

export const USUAL_STARTING_LIMIT = 75;
const MAGIC_SKILLS: Record<Path, readonly string[]> = { none: [], temple: TEMPLE_SKILLS, rune: ["missileControl"] };

/** Something that skill points can be spent on. */
export interface OpenSkill extends SkillParts {
  id: string;
  kind: "skill" | "language" | "weapon" | "spell" | "rune";
  /** The id of the skill or rune, or the key of the weapon or spell. */
  key: string;
  category: Category;
}

export interface SkillLine extends OpenSkill {
  points: number;
  total: number;
}

export function openSkills(
  { path, species }: Pick<CreationDraft, "path" | "species">,
  stats: Characteristics,
  weapons: Catalogue["weapons"],
): OpenSkill[] {
  const modifiers = categoryModifiers(stats);
  const skills = Object.entries(withSpeciesBases(SKILLS, species))
    .filter(([id, { category }]) => category !== "magic" || MAGIC_SKILLS[path].includes(id))
    .map(([id, skill]): OpenSkill => ({
      id,
      kind: "skill",
      key: id,
      category: skill.category,
      ...skillParts(skill, stats, modifiers),
    }));
  const born = (SPECIES[species].weapons ?? []).map((key) => ({
    key,
    base: NATURAL_WEAPON_BASE,
    kind: "natural" as const,
  }));
  const arms = [...weapons, ...born.filter(({ key }) => !weapons.some((weapon) => weapon.key === key))].flatMap(
    ({ key, base, kind }) =>
      (reachOf({ kind }) === "melee" ? (["attack", "parry"] as const) : (["attack"] as const)).map(
        (category): OpenSkill => ({
          id: weaponSkillId(category, key),
          kind: "weapon",
          key,
          category,
          base,
          modifier: modifiers[category],
        }),
      ),
  );
  const languages = foreignLanguageSkills().map(({ id, use }): OpenSkill => {
    const { skill } = LANGUAGE_USES[use];
    return { id, kind: "language", key: id, category: skill.category, ...skillParts(skill, stats, modifiers) };
  });
  return [...skills, ...languages, ...arms];
}

export function categoryPoints(rolled: Characteristics): Record<Category, number> {
  const modifiers = categoryModifiers(rolled);
  return recordOf(CATEGORIES, (category) => 5 * Math.max(0, modifiers[category]));
}

export interface Spending {
  skills: SkillLine[];
  budgets: Record<Category | "free", Budget>;
}

/** A category's own points are used first, and free points make up the rest. */
export function spendPoints(
  draft: CreationDraft,
  open: readonly OpenSkill[],
  rolled: Characteristics,
  age: number,
  findings: Findings,
): Spending {
  const skills = open.map((skill): SkillLine => {
    const field = `points.${skill.id}`;
    const points = findings.whole("skills", field, draft.points[skill.id]?.trim() || "0", { min: 0, max: SKILL_LIMIT });
    const total = skillTotal(skill, points || null);
    if (total > SKILL_LIMIT) findings.problem("skills", field, "aboveLimit", { max: SKILL_LIMIT });
    else if (points > 0 && total > USUAL_STARTING_LIMIT)
      findings.warn("skills", field, "highSkill", { max: USUAL_STARTING_LIMIT });
    return { ...skill, points, total };
  });
  const own = categoryPoints(rolled);
  const spent = recordOf(CATEGORIES, (category) =>
    sum(skills.map((line) => (line.category === category ? line.points : 0))),
  );
  const borrowed = (category: Category): number => Math.max(0, spent[category] - own[category]);
  const free = { spent: sum(CATEGORIES.map(borrowed)), total: freeSkillPoints(age) };
  if (free.spent > free.total) {
    const borrowers = skills.filter(({ points, category }) => points > 0 && borrowed(category) > 0);
    const culprit =
      borrowers.find(({ id }) => id === draft.lastSpent) ?? borrowers.toSorted((a, b) => b.points - a.points)[0];
    findings.problem("skills", `points.${culprit?.id}`, "overspent", { over: free.spent - free.total });
  }
  const budgets = recordOf(CATEGORIES, (category) => ({
    spent: spent[category] - borrowed(category),
    total: own[category],
  }));
  return { skills, budgets: { ...budgets, free } };
}
