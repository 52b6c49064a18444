import type { Data } from "../../../shared/utils.ts";
import { element, type Child } from "../../applications/dom.ts";
import { game } from "../../game.ts";
import { openCompendium } from "./compendium.ts";
import { entryRow } from "./entry-list.ts";
import { AbstractSidebarTab, directoryLayout } from "./sidebar-tab.ts";

export class CompendiumDirectory extends AbstractSidebarTab {
  static override DEFAULT_OPTIONS: Data = { id: "compendium", classes: ["directory"] };

  protected override _renderHTML(): Child[] {
    const rows = game.packs.contents
      .filter((pack) => pack.visible)
      .map((pack) =>
        entryRow({ id: pack.collection, name: pack.title }, () => openCompendium(pack), {
          "data-pack": pack.collection,
        }),
      );
    return directoryLayout([], null, element("ol", { class: "directory-list plain" }, ...rows));
  }
}
