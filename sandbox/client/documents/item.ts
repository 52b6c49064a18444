import type { EmbeddedCollection } from "../collections/embedded-collection.ts";
import type { Schema } from "../data/fields.ts";
import { EmbeddedCollectionField } from "../data/fields/documents.ts";
import type { ActiveEffect } from "./active-effect.ts";
import type { Actor } from "./actor.ts";
import { ClientDocument } from "./client-document.ts";
import { directoryEntry, image, subtype } from "./common-fields.ts";

export class Item extends ClientDocument {
  static override readonly documentName = "Item";
  static readonly DEFAULT_ICON = "icons/svg/item-bag.svg";

  declare img: string;
  declare system: object;
  declare effects: EmbeddedCollection<ActiveEffect>;

  static override defineSchema(): Schema {
    return {
      ...directoryEntry(),
      ...subtype("Item"),
      img: image(Item.DEFAULT_ICON),
      effects: new EmbeddedCollectionField("ActiveEffect"),
    };
  }

  get actor(): Actor | null {
    return this.parent as Actor | null;
  }

  get isOwned(): boolean {
    return this.isEmbedded;
  }

  getRollData(): object {
    return this.system;
  }
}
