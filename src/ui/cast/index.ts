import { redrawMessage } from "../../foundry/documents.ts";
import { onHook } from "../../foundry/hooks.ts";
import { word } from "../../foundry/note-words.ts";
import { iconPath } from "../../foundry/system.ts";
import { t } from "../../foundry/words.ts";
import { factsOn } from "../../play/cards/card.ts";
import { fumbleCard } from "../../play/fumble.ts";
import { castCard } from "../../play/magic/cast-card.ts";
import { dismissalCard, type SpellAt } from "../../play/magic/ending-spells.ts";
import { mayObserve } from "../../play/ownership.ts";
import { nameOf } from "../../play/targets.ts";
import { registerDrop } from "../actor/drops.ts";
import { refreshRunningPanels } from "../actor/running-panel.ts";
import { dropSpell } from "../actor/spell-drop.ts";
import { registerCard } from "../cards/card-view.ts";
import { stepView } from "../cards/step-view.ts";
import { registerItemUse } from "../hotbar.ts";
import { preloadTemplates, registerPartials } from "../kit/templates.ts";
import { castCardView } from "./cast-card-view.ts";
import { startCast } from "./cast-dialog.ts";
import { registerLastChoices } from "./last-choices.ts";
import { landingView } from "./rolled-effects.ts";

function expiryRows(spells: readonly SpellAt[]): object[] {
  const told = spells.filter(({ who, caster = "" }) => mayObserve(who.actor) || mayObserve(caster));
  return [...Map.groupBy(told, ({ who }) => nameOf(who))].map(([holder, ended]) => ({
    name: holder,
    lines: ended.map(({ name }) => word({ code: "spellEnds", name })),
  }));
}

export function registerCasting(): void {
  registerLastChoices();
  registerPartials(["cast/landing"]);
  preloadTemplates(["cast/dialog"]);
  for (const hook of ["updateWorldTime", "updateActor"]) onHook(hook, refreshRunningPanels);
  // With its caster out of the fight, a declared cast's card offers to finish it.
  for (const hook of ["deleteCombat", "deleteCombatant"])
    onHook(hook, () => {
      for (const message of game.messages)
        if (factsOn(castCard, message.id)?.stage === "declared") redrawMessage(message);
    });
  registerDrop("spell", dropSpell);
  registerItemUse("spell", startCast);
  registerItemUse("runeSpell", startCast);
  registerCard(castCard, castCardView);
  registerCard(fumbleCard, {
    template: "cast/fumble",
    view: ({ facts: { spell, lost, result } }) => ({
      title: t("Grade.fumble"),
      subtitle: spell,
      img: iconPath("d100"),
      result,
      text: result?.text ?? t("Fumble.temple", { cost: lost ?? 0 }),
      landing: landingView(result?.landing),
    }),
  });
  registerCard(dismissalCard, {
    template: "cards/rows",
    view(card) {
      const { spells, points, expired } = card.facts;
      return {
        title: expired ? t("Running.expired") : points ? t("Running.dispelling", { points }) : t("Running.dismissed"),
        img: iconPath("dispel"),
        rows: expired
          ? expiryRows(spells)
          : spells.map(({ who }, index) => ({ name: nameOf(who), step: stepView(card, `s${index}`) })),
      };
    },
  });
}
