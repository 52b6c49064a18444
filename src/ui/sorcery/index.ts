import { ownedActor } from "../../play/engine/ownership.ts";
import { inventionCard } from "../../play/sorcery/invention-card.ts";
import type { advise } from "../../rules/sorcery/advisor/advise.ts";
import { registerDrop } from "../actor/drops.ts";
import { registerLateCardView } from "../cards/card-view.ts";
import { registerItemLayout } from "../item/item-sheet.ts";
import { registerPartials } from "../kit/templates.ts";
import { openWorkbench } from "./tools.ts";

export const sorceryToolsApi = {
  async advise(...question: Parameters<typeof advise>) {
    return (await import("../../rules/sorcery/advisor/advise.ts")).advise(...question);
  },
  openWorkbench: (actor?: string) => openWorkbench(actor ? ownedActor(actor) : null),
};

export function registerSorceryUi(): void {
  registerPartials(["rune", "formula", "recipe", "split"].map((name) => `sorcery/${name}`));
  registerDrop("rune", async (actor, item) => (await import("./drops.ts")).dropRune(actor, item));
  registerDrop("runeSpell", async (actor, item) => (await import("./drops.ts")).dropRecipe(actor, item));
  registerItemLayout("rune", async () => (await import("./item-panels.ts")).RUNE_PANELS);
  registerItemLayout("runeSpell", async () => [
    ...(await import("./item-panels.ts")).RECIPE_PANELS,
    (await import("../library/source-panel.ts")).sourcePanel,
  ]);
  registerLateCardView(inventionCard, async () => (await import("./invention-view.ts")).inventionView);
}
