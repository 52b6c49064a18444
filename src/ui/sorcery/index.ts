import { registerLateCard } from "../../play/cards/card.ts";
import { ownedActor } from "../../play/ownership.ts";
import type { advise } from "../../rules/sorcery/advisor/advise.ts";
import { registerDrop } from "../actor/drops.ts";
import { registerItemLayout } from "../item/item-sheet.ts";
import type { Panel } from "../kit/panel.ts";
import { registerPartials } from "../kit/templates.ts";
import { runesPanel } from "./runes-panel.ts";
import { runeSpellsPanel } from "./spells-panel.ts";
import { openWorkbench } from "./tools.ts";

export const SORCERY_PANELS: Panel<Actor>[] = [runeSpellsPanel, runesPanel];

export const sorceryApi = {
  async advise(...question: Parameters<typeof advise>) {
    return (await import("../../rules/sorcery/advisor/advise.ts")).advise(...question);
  },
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
  registerLateCard("invention", () => import("./invention-view.ts"));
}
