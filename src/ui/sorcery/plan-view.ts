import { word } from "../../foundry/note-words.ts";
import { t } from "../../foundry/words.ts";
import { scaleEffects } from "../../rules/effects/spell-effect.ts";
import type { RunePlan } from "../../rules/sorcery/plan-rune-cast.ts";
import { pointsIn, usesOf } from "../../rules/sorcery/split.ts";
import { planFigures } from "../cast/plan-figures.ts";
import { wordEffect } from "../effects/effect-words.ts";
import { percent } from "../kit/figures.ts";
import { oddsView } from "../kit/roll-view.ts";
import { runeView } from "./rune-view.ts";

export function effectLines(plan: RunePlan): string[] {
  return scaleEffects(plan.sorcery.recipe.effects, plan).map(wordEffect);
}

/** What the `tr-split` partial draws: one split of points, and what it buys. */
export function splitView(plan: RunePlan, actor: Actor): object {
  const { working, sorcery } = plan;
  const shares = Object.entries(sorcery.split).map(([rune, uses]) => ({
    ...runeView(rune, actor),
    points: pointsIn(sorcery.split, rune),
    uses: usesOf(rune).flatMap((use) =>
      uses[use] ? [t("Sorcery.share", { use: t(`Use.${use}`), points: uses[use] })] : [],
    ),
  }));
  return {
    chance: percent(plan.chance),
    lines: working.chance?.map(word),
    odds: oddsView(plan.chance),
    shares,
    figures: planFigures({
      ...plan,
      effects: sorcery.recipe.effects,
      aim: sorcery.recipe.reach === "self" ? "self" : "target",
    }),
    effects: effectLines(plan),
  };
}
