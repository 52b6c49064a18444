import { onHook } from "../../foundry/hooks.ts";
import { greet, greetingCard, registerGreeting } from "../../play/library/greeting.ts";
import { standInForFacts } from "../../play/library/stand-in.ts";
import { registerCard } from "../cards/card-view.ts";
import { registerItemLayout } from "../item/item-sheet.ts";
import { greetingView } from "./greeting-view.ts";
import { addToolButtons, TOOLS } from "./tools.ts";

export const libraryApi = {
  openSpellBrowser: TOOLS.browser,
  openSpellImporter: TOOLS.importSpells,
  openStatBlockImporter: TOOLS.importNpcs,
};

export function registerLibrary(): void {
  registerGreeting();
  registerCard(greetingCard, greetingView);
  registerItemLayout("spell", async () => (await import("./spell-sheet.ts")).SPELL_PANELS);
  onHook("preCreateItem", standInForFacts);
  onHook("renderItemDirectory", (_app: object, root: HTMLElement) => addToolButtons(root, ["browser", "importSpells"]));
  onHook("renderActorDirectory", (_app: object, root: HTMLElement) => addToolButtons(root, ["importNpcs"]));
  onHook("renderCompendiumDirectory", (_app: object, root: HTMLElement) => addToolButtons(root, ["browser"]));
  Hooks.once("ready", () => void greet());
}
