import { actorAt } from "../../foundry/documents.ts";
import { word } from "../../foundry/note-words.ts";
import { iconPath } from "../../foundry/system.ts";
import { t } from "../../foundry/words.ts";
import { answerCard } from "../../play/cards/post.ts";
import { ownedActor } from "../../play/ownership.ts";
import { inventionCard } from "../../play/sorcery/invention-card.ts";
import { nameOf } from "../../play/targets.ts";
import { checkRecipe } from "../../rules/sorcery/check-recipe.ts";
import { registerDrop } from "../actor/drops.ts";
import { registerCard } from "../cards/card-view.ts";
import { stepView } from "../cards/step-view.ts";
import { registerItemLayout } from "../item/item-sheet.ts";
import type { Panel } from "../kit/panel.ts";
import { registerPartials } from "../kit/templates.ts";
import { recipeSummary } from "./recipe-view.ts";
import { runesPanel } from "./runes-panel.ts";
import { runeSpellsPanel } from "./spells-panel.ts";
import { openWorkbench } from "./tools.ts";

export const SORCERY_PANELS: Panel<Actor>[] = [runeSpellsPanel, runesPanel];

export const sorceryApi = {
  async sacrifice(actor: string, rune: string) {
    return (await (await import("../../play/sorcery/sacrifice.ts")).sacrifice(actor, rune)).message;
  },
  async unlearn(actor: string, rune: string) {
    return (await (await import("../../play/sorcery/sacrifice.ts")).unlearn(actor, rune)).message;
  },
  openWorkbench: (actor?: string) => openWorkbench(actor ? ownedActor(actor) : null),
};

export function registerSorcery(): void {
  registerPartials(["rune", "formula", "recipe", "split"].map((name) => `sorcery/${name}`));
  registerDrop("rune", async (actor, item) => (await import("./drops.ts")).dropRune(actor, item));
  registerDrop("runeSpell", async (actor, item) => (await import("./drops.ts")).dropRecipe(actor, item));
  registerItemLayout("rune", async () => [(await import("./item-panels.ts")).runePanel]);
  registerItemLayout("runeSpell", async () => [(await import("./item-panels.ts")).recipePanel]);
  registerCard(inventionCard, {
    template: "sorcery/invention",
    view(card) {
      const { who, name, recipe, approved } = card.facts;
      return {
        ...recipeSummary(recipe, actorAt(who.actor)),
        warnings: checkRecipe(recipe).warnings.map(word),
        title: name,
        subtitle: t("Sorcery.invention", { name: nameOf(who) }),
        img: iconPath("rune-spell"),
        step: stepView(card, "approve"),
        mayApprove: game.user.isGM && !approved,
      };
    },
    actions: { approve: ({ id }) => answerCard(inventionCard, id, "approve", {}) },
  });
}
