import { BLANK_SKILL, firstEntry, skillName, type Skill } from "../../data/actor/skills.ts";
import { updatePaths } from "../../foundry/documents.ts";
import { Refusal } from "../../foundry/refusal.ts";
import { deletion } from "../../foundry/v14.ts";
import { t } from "../../foundry/words.ts";
import { isOneOf } from "../../rules/core/records.ts";
import { CATEGORIES, categoryModifiers, customSkillId, SKILLS, type Category } from "../../rules/core/skills.ts";
import { slug } from "../../rules/core/slug.ts";
import { isOpenTo } from "../../rules/magic/magic-points.ts";
import { checkActions, skillDrag } from "../check/check-dialog.ts";
import { dataOf, type Field } from "../kit/actions.ts";
import { confirmRemoval } from "../kit/ask.ts";
import { takeTyped, valueOf } from "../kit/field-values.ts";
import { namesIn, optionsOf } from "../kit/fields.ts";
import { signed } from "../kit/figures.ts";
import type { Panel } from "../kit/panel.ts";
import { byName } from "./item-rows.ts";

/** What the `tr-skill` partial draws. Its panel needs `SKILL_HANDLERS`. */
export function skillRow(actor: Actor, skill: Skill): { name: string } & Record<string, unknown> {
  const { id, own, total, ticked, studied, penalty } = skill;
  return {
    id,
    name: skillName(skill),
    own,
    shift: total === own ? "" : signed(total - own),
    shiftReason: penalty ? t("Note.skillLoad", { value: penalty }) : "",
    ticked,
    tickable: actor.type === "character" && !studied,
    removable: !(id in SKILLS) && !!actor.system.skills[id],
    drag: skillDrag(actor, id),
  };
}

/** What the `tr-add-skill` partial draws. */
export function addSkillView(actor: Actor): object {
  return { categoryOptions: actor.isOwner && optionsOf(namesIn("Category", CATEGORIES), "knowledge") };
}

async function saveSkill(actor: Actor, control: HTMLElement, change: (skill: Skill) => object): Promise<void> {
  const skill = actor.system.allSkills[dataOf(control, "skill")];
  if (!skill) return;
  const first = actor.system.skills[skill.id] ? {} : firstEntry(skill);
  await updatePaths(actor, { [`system.skills.${skill.id}`]: { ...first, ...change(skill) } });
}

/** The user types the whole percentage; what is stored is the points above base and modifier. */
function pointsFor({ parts }: Skill, field: Field): number | null {
  const total = Number(field.value);
  return total === 0 && parts.base === 0 ? null : total - parts.base - parts.modifier;
}

export const SKILL_HANDLERS: Required<Pick<Panel<Actor>, "actions" | "changes">> = {
  actions: {
    ...checkActions,
    async removeSkill(actor, control) {
      const skill = actor.system.allSkills[dataOf(control, "skill")];
      if (!skill || !(await confirmRemoval(skillName(skill)))) return;
      await updatePaths(actor, { [`system.skills.${skill.id}`]: actor.isToken ? null : deletion() });
    },
    async addSkill(actor, control) {
      const form = control.closest(".tr-add-skill");
      const [name, category] = [form?.querySelector("input"), form?.querySelector("select")?.value];
      if (!name || !isOneOf(CATEGORIES, category)) return;
      await takeTyped(name, (label) => addSkill(actor, label, category));
    },
  },
  changes: {
    skill: (actor, field) => saveSkill(actor, field, (skill) => ({ points: pointsFor(skill, field) })),
    tick: (actor, field) => saveSkill(actor, field, () => ({ ticked: valueOf(field) })),
    skillName: (actor, field) => saveSkill(actor, field, () => ({ label: field.value.trim() })),
  },
};

async function addSkill(actor: Actor, label: string, category: Category): Promise<void> {
  if (!slug(label)) throw new Refusal({ code: "blankField", field: "skillName" });
  if (Object.values(actor.system.allSkills).some((skill) => slug(skillName(skill)) === slug(label))) {
    throw new Refusal({ code: "alreadyKnown", name: actor.name, item: label });
  }
  // A skill keeps its id when it is renamed, so another may have this one.
  const id = customSkillId(actor.system.skills[customSkillId(label)] ? foundry.utils.randomID() : label);
  await updatePaths(actor, { [`system.skills.${id}`]: { ...BLANK_SKILL, label, category } });
}

/** More than this would run off the foot of each column, so each category then takes the sheet's whole width. */
const MOST_IN_COLUMNS = 70;

export const skillsPanel: Panel<Actor> = {
  template: "actor/skills",
  tab: "skills",
  view(actor) {
    const skills = Object.values(actor.system.allSkills).filter((skill) => isOpenTo(actor.system.tradition, skill.id));
    const modifiers = categoryModifiers(actor.system.stats);
    const categories = CATEGORIES.map((id) => ({
      label: t(`Category.${id}`),
      modifier: signed(modifiers[id]),
      skills: byName(skills.filter(({ category }) => category === id).map((skill) => skillRow(actor, skill))),
    }));
    return {
      categories: categories.filter(({ skills }) => skills.length > 0),
      long: skills.length > MOST_IN_COLUMNS,
      ...addSkillView(actor),
    };
  },
  ...SKILL_HANDLERS,
};
