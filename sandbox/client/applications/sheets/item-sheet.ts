import type { Data } from "../../../shared/utils.ts";
import type { ClientDocument } from "../../documents/client-document.ts";
import type { Item } from "../../documents/item.ts";
import { DroppableSheet } from "./droppable-sheet.ts";

export class ItemSheetV2 extends DroppableSheet<Item> {
  static override DEFAULT_OPTIONS: Data = { position: { width: 500 } };

  get item(): Item {
    return this.document;
  }

  get actor(): ClientDocument | null {
    return this.document.parent;
  }
}
