import type { Data, Doc, Item } from "../document-types.ts";
import { DroppableSheet } from "./droppable-sheet.ts";

export class ItemSheetV2 extends DroppableSheet<Item> {
  static override DEFAULT_OPTIONS: Data = { position: { width: 500 } };

  get item(): Item {
    return this.document;
  }

  get actor(): Doc | null {
    return this.document.parent;
  }
}
