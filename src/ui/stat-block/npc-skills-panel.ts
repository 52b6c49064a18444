import { skillName, BLANK_SKILL } from "../../data/actor/skills.ts";
import { updatePaths } from "../../foundry/documents.ts";
import { t } from "../../foundry/words.ts";
import { byName } from "../actor/item-rows.ts";
import { SKILL_HANDLERS, skillRow, addSkillView } from "../actor/skills-panel.ts";
import type { LatePanel } from "../kit/panel.ts";
import { besidesWeapons, listedSkills, isListed } from "./listed-skills.ts";

/** Weapon skills stand beside their weapons. The rest are listed once they have been given a figure. */
export const npcSkillsPanel: LatePanel<Actor> = {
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
