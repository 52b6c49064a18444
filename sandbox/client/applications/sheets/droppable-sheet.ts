import { KINDS } from "../../../shared/document-kinds.ts";
import type { Data } from "../../../shared/utils.ts";
import { getDocumentClass } from "../../config.ts";
import type { Actor } from "../../documents/actor.ts";
import type { ClientDocument } from "../../documents/client-document.ts";
import type { Item } from "../../documents/item.ts";
import { Hooks } from "../../hooks.ts";
import { DocumentSheetV2 } from "../api/document-sheet.ts";
import type { RenderOptions } from "../api/options.ts";
import { DragDrop, startDrag } from "../ux/drag-drop.ts";
import { TextEditor } from "../ux/text-editor.ts";

/** The dragging and dropping that actor and item sheets share. */
export class DroppableSheet<Subject extends Actor | Item> extends DocumentSheetV2<Subject> {
  #dragDrop?: DragDrop;

  protected get _dragDrop(): DragDrop {
    return (this.#dragDrop ??= new DragDrop({
      dragSelector: ".draggable",
      permissions: { dragstart: this._canDragStart.bind(this), drop: this._canDragDrop.bind(this) },
      callbacks: {
        dragstart: this._onDragStart.bind(this),
        dragover: this._onDragOver.bind(this),
        drop: this._onDrop.bind(this),
      },
    }));
  }

  protected override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    this._dragDrop.bind(this.element);
  }

  protected _canDragStart(): boolean {
    return this.isEditable;
  }

  protected _canDragDrop(): boolean {
    return this.isEditable;
  }

  protected _onDragStart(event: DragEvent): Promise<void> {
    const { itemId, effectId } = (event.currentTarget as HTMLElement).dataset;
    const { items } = this.document as Actor | { items?: undefined };
    const dragged = this.document.effects.get(effectId) ?? items?.get(itemId ?? "");
    if (dragged) startDrag(event, dragged.toDragData());
    return Promise.resolve();
  }

  protected _onDragOver(_event: DragEvent): void {}

  protected async _onDrop(event: DragEvent): Promise<void> {
    const data = TextEditor.getDragEventData(event);
    if (!Hooks.call(`drop${this.document.documentName}SheetData`, this.document, this, data)) return;
    if (typeof data.type !== "string" || !Object.hasOwn(KINDS, data.type)) return;
    await this._onDropDocument(event, await getDocumentClass(data.type).fromDropData(data));
  }

  protected async _onDropDocument(event: DragEvent, dropped: ClientDocument): Promise<ClientDocument | null> {
    return dropped.documentName === "ActiveEffect" ? await this._onDropActiveEffect(event, dropped) : null;
  }

  protected async _onDropActiveEffect(_event: DragEvent, effect: ClientDocument): Promise<ClientDocument | null> {
    if (!this.document.isOwner || effect.parent === this.document) return null;
    const [created] = await this.document.createEmbeddedDocuments("ActiveEffect", [effect.toObject()]);
    return created ?? null;
  }
}
