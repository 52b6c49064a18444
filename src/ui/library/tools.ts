import { t } from "../../foundry/words.ts";
import { addDirectoryButton } from "../kit/directory-button.ts";

export const TOOLS = {
  browser: async (): Promise<void> => (await import("./spell-browser.ts")).openSpellBrowser(),
  importSpells: async (): Promise<void> => (await import("./spell-importer.ts")).openSpellImporter(),
  importNpcs: async (): Promise<void> => (await import("./npc-importer.ts")).openNpcImporter(),
};

/** Only a GM gets the importers. */
export function addToolButtons(root: HTMLElement, tools: (keyof typeof TOOLS)[]): void {
  for (const tool of tools)
    if (tool === "browser" || game.user.isGM) addDirectoryButton(root, tool, t(`Library.${tool}`), TOOLS[tool]);
}
