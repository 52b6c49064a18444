import { onHook } from "../../foundry/hooks.ts";
import { iconPath } from "../../foundry/system.ts";
import { t } from "../../foundry/words.ts";
import { idOfCard, registerLateCard } from "../../play/cards/card.ts";
import { defend } from "../../play/combat/answer-attack.ts";
import { attackCard } from "../../play/combat/attack-card.ts";
import { makeAttack, type AttackOrder } from "../../play/combat/attack.ts";
import { registerDevices } from "../../play/combat/devices.ts";
import type { TreatmentOrder } from "../../play/combat/first-aid.ts";
import type { RequestOrder } from "../../play/combat/party-roll.ts";
import { BODY_STATUSES } from "../../rules/combat/body.ts";
import { recordOf } from "../../rules/core/numbers.ts";
import { CONDITIONS } from "../../rules/magic/spell-effect.ts";
import { registerDrop } from "../actor/drops.ts";
import { registerCard } from "../cards/card-view.ts";
import { startCast } from "../cast/cast-dialog.ts";
import { registerItemUse } from "../hotbar.ts";
import { registerItemLayout } from "../item/item-sheet.ts";
import { addDirectoryButton } from "../kit/directory-button.ts";
import type { Panel } from "../kit/panel.ts";
import { preloadTemplates, registerPartials } from "../kit/templates.ts";
import { attackCardView } from "./attack-card-view.ts";
import { startAttack } from "./attack-dialog.ts";
import { bodyPanel } from "./body-panel.ts";
import { EQUIPMENT_TYPES, equipmentPanel } from "./equipment-panel.ts";
import { redrawDefences } from "./spent-defences.ts";
import { registerTracker } from "./tracker.ts";
import { weaponsPanel } from "./weapons-panel.ts";

export const COMBAT_PANELS: Panel<Actor>[] = [weaponsPanel, bodyPanel, equipmentPanel];

const openPartyDialog = async (): Promise<unknown> => (await import("./party-dialog.ts")).openPartyDialog();

export const combatApi = {
  attack: async (weapon: string, order?: AttackOrder) => (await makeAttack(weapon, order)).message,
  defend: (card: ChatMessage | string, option: string) => defend(idOfCard(card), option),
  firstAid: async (healer: string, order?: TreatmentOrder) =>
    (await (await import("../../play/combat/first-aid.ts")).giveFirstAid(healer, order)).message,
  askParty: async (check?: string, order?: RequestOrder) =>
    check
      ? (await (await import("../../play/combat/party-roll.ts")).askParty(check, order)).message
      : openPartyDialog(),
};

function addPartyButton(_directory: object, root: HTMLElement): void {
  if (game.user.isGM) addDirectoryButton(root, "askParty", t("Party.ask"), openPartyDialog);
}

function registerEquipment(): void {
  for (const type of EQUIPMENT_TYPES) {
    registerDrop(type, async (actor, item) => {
      await (await import("../../play/combat/take-item.ts")).takeItem(actor, item);
      return type === "weapon" ? "combat" : "equipment";
    });
  }
  registerItemLayout("weapon", async () => (await import("./item-layouts.ts")).WEAPON_LAYOUT);
  registerItemLayout("armor", async () => (await import("./item-layouts.ts")).ARMOR_LAYOUT);
  registerItemLayout("gear", async () => (await import("./item-layouts.ts")).GEAR_LAYOUT);
  registerItemUse("weapon", startAttack);
  registerItemUse("gear", startCast);
  registerDevices();
}

export function registerCombat(): void {
  const statuses = recordOf([...BODY_STATUSES, ...CONDITIONS], (id) => ({
    id,
    name: `TR.Condition.${id}`,
    img: iconPath(id),
  }));
  Object.assign(CONFIG.statusEffects, statuses);
  registerPartials(["combat/add-item", "combat/outline", "combat/limb"]);
  preloadTemplates(["combat/attack-dialog"]);
  registerCard(attackCard, attackCardView);
  onHook("updateChatMessage", redrawDefences);
  registerLateCard("round", () => import("./round-view.ts"));
  registerLateCard("treatment", () => import("./treatment-view.ts"));
  registerLateCard("request", () => import("./request-view.ts"));
  registerEquipment();
  registerTracker();
  onHook("renderActorDirectory", addPartyButton);
}
