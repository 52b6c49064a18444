import type { Data } from "../../../shared/utils.ts";
import { ApplicationV2 } from "../../applications/api/application.ts";
import { redraw, type Child } from "../../applications/dom.ts";
import { bindMenu } from "../../applications/ux/context-menu.ts";
import { words } from "../../applications/words.ts";
import type { CompendiumCollection } from "../../collections/compendium.ts";
import { game } from "../../game.ts";
import { openSheet } from "../document-actions.ts";
import { EntryList } from "./entry-list.ts";

export class Compendium extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["compendium-directory", "directory"],
    window: { icon: "fa-solid fa-book-atlas", resizable: true },
    position: { top: 70, left: 16, width: 320, height: 520 },
  };

  readonly #list = new EntryList();

  get collection(): CompendiumCollection {
    return this.options.collection as CompendiumCollection;
  }

  override get title(): string {
    return this.collection.title;
  }

  protected override async _renderHTML(): Promise<Child[]> {
    const pack = this.collection;
    const entries = (await pack.getIndex()).contents.map((entry) => ({ ...entry, id: entry._id }));
    return this.#list.draw(pack.documentName, entries, async (id) => openSheet(await pack.getDocument(id)));
  }

  protected override _replaceHTML(children: Child[], content: HTMLElement): void {
    redraw(content, children);
  }

  protected override _onFirstRender(): Promise<void> {
    const onClick = (_event: Event, row: HTMLElement): unknown => this.#import(row.dataset.entryId ?? "");
    const entry = { label: words("Import"), icon: "download", visible: game.user.isGM, onClick };
    bindMenu(this.element, "[data-entry-id]", () => [entry]);
    return Promise.resolve();
  }

  async #import(id: string): Promise<void> {
    openSheet(await game.collections.get(this.collection.documentName)?.importFromCompendium(this.collection, id));
  }
}

const windows = new Map<string, Compendium>();

export function openCompendium({ collection: id }: { collection: string }): Promise<Compendium> {
  const app =
    windows.get(id) ?? new Compendium({ id: `compendium-${id.replace(".", "_")}`, collection: game.packs.get(id) });
  windows.set(id, app);
  return app.render({ force: true });
}
