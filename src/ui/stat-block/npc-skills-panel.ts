import { skillName, type Skill, BLANK_SKILL } from "../../data/actor/skills.ts";
import { updatePaths } from "../../foundry/documents.ts";
import { t } from "../../foundry/words.ts";
import { byName } from "../actor/item-rows.ts";
import { SKILL_HANDLERS, skillRow, addSkillView } from "../actor/skills-panel.ts";
import type { Panel } from "../kit/panel.ts";

const ALWAYS = ["dodge", "scan", "listen"];

const isListed = ({ id, points }: Skill): boolean => points !== null || ALWAYS.includes(id);

export const besidesWeapons = (actor: Actor): Skill[] =>
  Object.values(actor.system.allSkills).filter(({ id }) => !/^(attack|parry)-/.test(id));

export const listedSkills = (actor: Actor): Skill[] => besidesWeapons(actor).filter(isListed);

/** Weapon skills stand beside their weapons. The rest are listed once they have been given a figure. */
export const npcSkillsPanel: Panel<Actor> = {
  template: "stat-block/npc-skills",
  view(actor) {
    const others = byName(
      besidesWeapons(actor)
        .filter((skill) => !isListed(skill))
        .map((skill) => ({ id: skill.id, name: skillName(skill) })),
    );
    return {
      skills: byName(listedSkills(actor).map((skill) => skillRow(actor, skill))),
      others: actor.isOwner && [{ id: "", name: t("Npc.listSkill") }, ...others],
      ...addSkillView(actor),
    };
  },
  actions: SKILL_HANDLERS.actions,
  changes: {
    ...SKILL_HANDLERS.changes,
    list: (actor, { value }) =>
      value &&
      updatePaths(actor, {
        [`system.skills.${value}`]: { ...BLANK_SKILL, points: actor.system.allSkills[value]?.offset ?? 0 },
      }),
  },
};
