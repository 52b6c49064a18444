import { onHook } from "../../foundry/hooks.ts";
import { attackCard } from "../../play/combat/attack-card.ts";
import { treatmentCard } from "../../play/combat/first-aid.ts";
import { roundCard } from "../../play/rounds/round-card.ts";
import { registerCardView } from "../cards/card-view.ts";
import { startCast } from "../cast/cast-dialog.ts";
import { registerItemUse } from "../hotbar/hotbar.ts";
import { registerItemLayout } from "../item/item-sheet.ts";
import type { Panel } from "../kit/panel.ts";
import { preloadTemplates, registerPartials } from "../kit/templates.ts";
import { attackCardView } from "./attack-card-view.ts";
import { bodyPanel } from "./body-panel.ts";
import { registerFighterRows } from "./fighter-rows.ts";
import { registerFloatingDamage } from "./floating-damage.ts";
import { registerGroupBar } from "./group-bar.ts";
import { handsPanel } from "./hands-panel.ts";
import { registerMovementRuler } from "./movement-ruler.ts";
import { roundView } from "./round-view.ts";
import { redrawDefences } from "./spent-defences.ts";
import { startAttack } from "./start-attack.ts";
import { registerTracker } from "./tracker.ts";
import { treatmentView } from "./treatment-view.ts";
import { weaponsPanel } from "./weapons-panel.ts";

export const COMBAT_PANELS: Panel<Actor>[] = [weaponsPanel, handsPanel, bodyPanel];

function registerEquipment(): void {
  registerItemLayout("weapon", async () => (await import("./item-layouts.ts")).WEAPON_LAYOUT);
  registerItemLayout("armor", async () => (await import("./item-layouts.ts")).ARMOR_LAYOUT);
  registerItemLayout("gear", async () => (await import("./item-layouts.ts")).GEAR_LAYOUT);
  registerItemUse("weapon", startAttack);
  registerItemUse("gear", startCast);
}

export function registerCombatUi(): void {
  registerPartials(["combat/add-item", "combat/outline", "combat/limb", "combat/defend-all"]);
  preloadTemplates(["combat/attack-dialog"]);
  registerCardView(attackCard, attackCardView);
  onHook("updateActor", redrawDefences);
  registerCardView(roundCard, roundView);
  registerCardView(treatmentCard, treatmentView);
  registerEquipment();
  registerTracker();
  registerFighterRows();
  registerGroupBar();
  registerFloatingDamage();
  registerMovementRuler();
}
