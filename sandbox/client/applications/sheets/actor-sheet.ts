import type { Data } from "../../../shared/utils.ts";
import type { Actor } from "../../documents/actor.ts";
import type { ClientDocument } from "../../documents/client-document.ts";
import type { TokenDocument } from "../../documents/token.ts";
import { game } from "../../game.ts";
import { closest } from "../dom.ts";
import { DroppableSheet } from "./droppable-sheet.ts";

const SORT_GAP = 100_000;

export class ActorSheetV2 extends DroppableSheet<Actor> {
  static override DEFAULT_OPTIONS: Data = { position: { width: 600 } };

  get actor(): Actor {
    return this.document;
  }

  get token(): TokenDocument | null {
    return this.document.token;
  }

  protected override _onDropDocument(event: DragEvent, dropped: ClientDocument): Promise<ClientDocument | null> {
    if (dropped.documentName === "Item") return this._onDropItem(event, dropped);
    if (dropped.documentName === "Actor") return this._onDropActor(event, dropped);
    if (dropped.documentName === "Folder") return this._onDropFolder(event, dropped);
    return super._onDropDocument(event, dropped);
  }

  protected _onDropActor(_event: DragEvent, _actor: ClientDocument): Promise<ClientDocument | null> {
    return Promise.resolve(null);
  }

  protected _onDropFolder(_event: DragEvent, _folder: ClientDocument): Promise<ClientDocument | null> {
    return Promise.resolve(null);
  }

  protected async _onDropItem(event: DragEvent, item: ClientDocument): Promise<ClientDocument | null> {
    if (!this.actor.isOwner) return null;
    if (item.parent?.uuid === this.actor.uuid) return (await this._onSortItem(event, item))?.length ? item : null;
    const data = item.pack ? game.items.fromCompendium(item, { keepId: true }) : item.toObject();
    const keepId = !this.actor.items.get(item.id);
    const [created] = await this.actor.createEmbeddedDocuments("Item", [data], { keepId });
    return created ?? null;
  }

  protected _onSortItem(event: DragEvent, item: ClientDocument): Promise<ClientDocument[]> | undefined {
    const target = closest(event, "[data-item-id]");
    const rows = [...(target?.parentElement?.children ?? [])] as HTMLElement[];
    const ids = rows.flatMap((row) => row.dataset.itemId ?? []);
    const place = ids.indexOf(target?.dataset.itemId ?? "");
    if (place < 0 || ids[place] === item.id) return undefined;
    const order = ids.filter((id) => id !== item.id).toSpliced(place, 0, item.id);
    const updates = order.map((_id, index) => ({ _id, sort: (index + 1) * SORT_GAP }));
    return this.actor.updateEmbeddedDocuments("Item", updates);
  }
}
