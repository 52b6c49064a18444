import { onHook } from "../../foundry/hooks.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { registerLateCard } from "../../play/cards/card.ts";
import { standInForFacts } from "../../play/library/stand-in.ts";
import { registerItemLayout } from "../item/item-sheet.ts";
import { addToolButtons, TOOLS } from "./tools.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "temples-and-runes.greeted": boolean;
  }
}

export const libraryApi = {
  openSpellBrowser: TOOLS.browser,
  openSpellImporter: TOOLS.importSpells,
  openStatBlockImporter: TOOLS.importNpcs,
};

export function registerLibrary(): void {
  game.settings.register(SYSTEM_ID, "greeted", { scope: "world", config: false, type: Boolean, default: false });
  registerLateCard("greeting", () => import("./greeting-view.ts"));
  registerItemLayout("spell", async () => (await import("./spell-sheet.ts")).SPELL_PANELS);
  onHook("preCreateItem", standInForFacts);
  onHook("renderItemDirectory", (_app: object, root: HTMLElement) => addToolButtons(root, ["browser", "importSpells"]));
  onHook("renderActorDirectory", (_app: object, root: HTMLElement) => addToolButtons(root, ["importNpcs"]));
  onHook("renderCompendiumDirectory", (_app: object, root: HTMLElement) => addToolButtons(root, ["browser"]));
  Hooks.once("ready", () => {
    if (!game.settings.get(SYSTEM_ID, "greeted"))
      void import("../../play/library/greeting.ts").then(({ greet }) => greet());
  });
}
