import { t } from "../../foundry/words.ts";
import { attempt } from "../kit/actions.ts";

export const TOOLS = {
  browser: async (): Promise<void> => (await import("./spell-browser.ts")).openSpellBrowser(),
  importSpells: async (): Promise<void> => (await import("./spell-importer.ts")).openSpellImporter(),
  importNpcs: async (): Promise<void> => (await import("./npc-importer.ts")).openNpcImporter(),
};

/** Adds buttons at the foot of one of Foundry's sidebar tabs. Only a GM gets the importers. */
export function addToolButtons(root: HTMLElement, tools: (keyof typeof TOOLS)[]): void {
  const footer = root.querySelector(".directory-footer");
  for (const tool of tools) {
    if ((tool !== "browser" && !game.user.isGM) || footer?.querySelector(`[data-tr-tool="${tool}"]`)) continue;
    const button = Object.assign(document.createElement("button"), {
      type: "button",
      textContent: t(`Library.${tool}`),
    });
    button.dataset.trTool = tool;
    button.addEventListener("click", () => void attempt(TOOLS[tool]));
    footer?.append(button);
  }
}
