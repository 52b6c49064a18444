import { t } from "../../foundry/words.ts";
import { rollOpenly } from "../../play/campaign/open-rolls.ts";
import { AGE_DICE } from "../../rules/campaign/creation/years.ts";
import { CATEGORIES, categoryModifiers } from "../../rules/core/skills.ts";
import { signed } from "../kit/figures.ts";
import { numberEntry, stepPanel } from "./entries.ts";

export const bonusesStep = stepPanel("bonuses", {
  template: "creator/bonuses",
  view(session) {
    const { rolled, budgets, pow, findings } = session.review;
    const modifiers = categoryModifiers(rolled);
    const gifts = { points: budgets.free.total, pow: pow.total };
    return {
      tiles: CATEGORIES.map((category) => ({
        label: t(`Category.${category}`),
        value: signed(modifiers[category]),
        hint: t("Creator.categoryPoints", { points: budgets[category].total }),
      })),
      age: numberEntry(session, "age", t("Creator.age"), { hint: AGE_DICE }),
      gifts: findings.problems.some(({ field }) => field === "age")
        ? ""
        : t(pow.total ? "Creator.magicianGifts" : "Creator.gifts", gifts),
    };
  },
  actions: {
    roll: async (session) => session.edit({ age: String(await rollOpenly(session.actor, "age")) }),
  },
});
