import { asData, omit } from "../../shared/changes.ts";
import type { Source } from "../../shared/protocol.ts";
import { type Data, mergeObject } from "../../shared/utils.ts";
import type { ClientDocument, DocumentApp } from "../documents/client-document.ts";
import { game } from "../game.ts";
import type { CompendiumCollection } from "./compendium.ts";
import { DocumentCollection } from "./document-collection.ts";

interface ImportOptions {
  keepId?: boolean;
  clearFolder?: boolean;
}

export class WorldCollection<D extends ClientDocument = ClientDocument> extends DocumentCollection<D> {
  readonly apps: DocumentApp[] = [];

  get folders(): ClientDocument[] {
    return game.folders.filter(({ type }) => type === this.documentName);
  }

  render(force = false, options: Data = {}): void {
    for (const app of this.apps) void app.render(force, options);
  }

  /** Data for a world copy that remembers where it came from. */
  fromCompendium(document: ClientDocument | Data, { keepId = false, clearFolder = false }: ImportOptions = {}): Data {
    const original = document instanceof this.documentClass ? document : undefined;
    const data = omit(original?.toObject() ?? (document as Data), "sort", ...(keepId ? [] : ["_id"]));
    if (original?.pack) data._stats = { ...asData(data._stats), compendiumSource: original.uuid };
    if (data.ownership) data.ownership = { default: 0, [game.user.id]: 3 };
    return clearFolder ? omit(data, "folder") : data;
  }

  async importFromCompendium(
    pack: CompendiumCollection,
    id: string,
    changes: Data = {},
    options: ImportOptions = {},
  ): Promise<D | undefined> {
    const original = await pack.getDocument(id);
    if (!original) throw new Error(`${pack.collection} has no document "${id}".`);
    const data = mergeObject(this.fromCompendium(original, options), changes);
    return (await this.documentClass.create(data, { ...options })) as D | undefined;
  }

  _receive(id: string, source: Source | undefined): void {
    if (source) this._load(source, {});
    else {
      this.delete(id);
      this.invalidDocumentIds.delete(id);
    }
  }
}
