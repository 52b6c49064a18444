import type { Data, Doc, WorldCollection } from "../../applications/document-types.ts";
import { button, element, type Child } from "../../applications/dom.ts";
import { documentClass, page } from "../../applications/foundry.ts";
import { attempt } from "../../applications/notifications.ts";
import { bindMenu, type MenuEntry } from "../../applications/ux/context-menu.ts";
import { createByDialog, createLabel, documentMenu, openSheet } from "../document-actions.ts";
import { dropTarget } from "../drops.ts";
import { changesTo } from "../panel.ts";
import { EntryList } from "./entry-list.ts";
import { AbstractSidebarTab, directoryLayout } from "./sidebar-tab.ts";

/** Lists the world collection that is named by the directory's id. */
export class DocumentDirectory extends AbstractSidebarTab {
  static override DEFAULT_OPTIONS: Data = { classes: ["directory"] };

  readonly #list = new EntryList();

  get documentName(): string {
    return this.options.collection as string;
  }

  get collection(): WorldCollection {
    return page.game[this.id as "journal"];
  }

  protected override get _hooks(): string[] {
    return changesTo(this.documentName);
  }

  protected _open(document: Doc): void {
    openSheet(document);
  }

  protected _menu(document: Doc): MenuEntry[] {
    return documentMenu(document);
  }

  protected override _onFirstRender(): Promise<void> {
    const added: MenuEntry[] = [];
    page.Hooks.callAll(`get${this.documentName}ContextOptions`, this, added);
    bindMenu(this.element, "[data-entry-id]", (row) => [...this._menu(this.#entry(row.dataset.entryId)), ...added]);
    return super._onFirstRender();
  }

  protected override _renderHTML(): Child[] {
    const { documentName } = this;
    const visible = this.collection.contents.filter((document) => document.visible);
    const [search, list] = this.#list.draw(documentName, visible, (id) => this._open(this.#entry(id)));
    const create = button(createLabel(documentName), () => attempt(() => createByDialog(documentName)), {
      class: "create-entry",
    });
    const area = element("div", { class: "directory-body", ...dropTarget((data) => this.#receive(data)) }, list);
    return directoryLayout([this.#mayCreate && create], search, area);
  }

  get #mayCreate(): boolean {
    return page.game.user.isGM || this.documentName === "Macro";
  }

  #entry(id: string | undefined): Doc {
    return this.collection.get(id) as Doc;
  }

  async #receive(data: Data): Promise<void> {
    if (data.type !== this.documentName || !this.#mayCreate) return;
    const type = documentClass(this.documentName);
    const dropped = await type.fromDropData(data);
    if (dropped.pack) await type.create(this.collection.fromCompendium(dropped));
    else if (dropped.parent) await type.create(dropped.toObject());
  }
}
