import { onHook } from "../../foundry/hooks.ts";
import { findCard } from "../../play/engine/card.ts";
import { castCard } from "../../play/magic/cast-card.ts";
import { dismissalCard } from "../../play/magic/ending-spells.ts";
import { fumbleCard } from "../../play/magic/fumble.ts";
import { registerDrop } from "../actor/drops.ts";
import { registerCardView } from "../cards/card-view.ts";
import { redrawCards } from "../cards/redraw-cards.ts";
import { registerItemUse } from "../hotbar/hotbar.ts";
import { preloadTemplates } from "../kit/templates.ts";
import { castCardView } from "./cast-card-view.ts";
import { startCast } from "./cast-dialog.ts";
import { dismissalView } from "./dismissal-view.ts";
import { fumbleView } from "./fumble-view.ts";
import { registerLastChoices } from "./last-choices.ts";
import { refreshRunningPanels, refreshCastersOn, refreshPendingRows, refreshOfferRows } from "./redraw-sheets.ts";

export function registerCasting(): void {
  registerLastChoices();

  preloadTemplates(["cast/dialog"]);
  onHook("updateWorldTime", refreshRunningPanels);
  onHook("updateActor", refreshCastersOn);
  onHook("updateActor", refreshPendingRows);
  for (const hook of ["createChatMessage", "deleteChatMessage"]) onHook(hook, refreshOfferRows);
  // With its caster out of the fight, a declared cast's card offers to finish it.
  for (const hook of ["deleteCombat", "deleteCombatant"])
    onHook(hook, () => redrawCards(({ id }) => findCard(castCard, id)?.facts.stage === "declared"));
  registerDrop("spell", async (actor, spell) => (await import("./spell-drop.ts")).dropSpell(actor, spell));
  registerItemUse("spell", startCast);
  registerItemUse("runeSpell", startCast);
  registerCardView(castCard, castCardView);
  registerCardView(fumbleCard, fumbleView);
  registerCardView(dismissalCard, dismissalView);
}
