import { storedMagicPoints } from "../../data/actor/stored-magic-points.ts";
import { houseRules } from "../../data/settings.ts";
import { t } from "../../foundry/words.ts";
import { recordOf } from "../../rules/core/records.ts";
import { MANIPULATIONS } from "../../rules/core/skills.ts";
import { follows } from "../../rules/magic/magic-points.ts";
import {
  choicesForTargets,
  manipulationsOf,
  planTempleCast,
  type TempleChoices,
} from "../../rules/temple/plan-temple-cast.ts";
import { leastIntensity } from "../../rules/temple/temple-spell.ts";
import { fightOf } from "../actor/fight-timing.ts";
import type { SpellType } from "./spell-type.ts";

export const templeSpellType: SpellType<Item & Item.OfType<"spell">> = {
  source: "temple",

  pointFields: (spell, caster) =>
    manipulationsOf(spell.system).map((id) => ({
      path: id,
      source: id,
      label: t(`Skill.${id}`),
      hint: t("Unit.percent", { value: caster.system.allSkills[id]?.total ?? 0 }),
      min: id === "intensity" ? leastIntensity(spell.system) : 0,
    })),

  opening(spell, _caster, { targets }, last: Partial<TempleChoices> = {}) {
    const least = { intensity: leastIntensity(spell.system), duration: 0, ...choicesForTargets(spell.system, targets) };
    return recordOf(manipulationsOf(spell.system), (id) => Math.max(least[id], last[id] ?? 0));
  },

  unaimed(spell, choices: Partial<TempleChoices>, { targets }) {
    const { range } = choicesForTargets(spell.system, targets);
    return { ...choices, multispell: 0, range: choices.range === range ? 0 : choices.range };
  },

  plan(spell, actor, choices, situation) {
    const { system } = actor;
    const { effects, reach } = spell.system;
    const caster = {
      ...system.stats,
      magicBonus: system.effectiveBonus,
      magicPoints: system.magicPoints.value,
      storedPoints: storedMagicPoints(actor),
      skills: recordOf(MANIPULATIONS, (id) => system.allSkills[id]?.total ?? 0),
    };
    const plan = planTempleCast({ ...situation, caster, spell: spell.system, choices }, houseRules());
    if (!follows(system.tradition, "temple")) plan.refusals = [{ code: "notOfTradition.temple" }];
    if (spell.system.ritualMinutes && fightOf(actor)) plan.refusals.push({ code: "ritualInFight" });
    return { ...plan, effects, aim: reach === "self" ? "self" : reach === "meters" ? "caster" : "target" };
  },

  tick: (spell) => spell.id ?? "",
};
