import { listAt } from "../../shared/changes.ts";
import { type DocumentName, KINDS } from "../../shared/document-kinds.ts";
import type { Source } from "../../shared/protocol.ts";
import { type Data, randomID } from "../../shared/utils.ts";
import type { ClientDocument } from "../documents/client-document.ts";
import { DocumentCollection } from "./document-collection.ts";

export class EmbeddedCollection<D extends ClientDocument = ClientDocument> extends DocumentCollection<D> {
  readonly model: ClientDocument;

  constructor(documentName: DocumentName, model: ClientDocument) {
    super(documentName);
    this.model = model;
  }

  get documentsByType(): Record<string, D[]> {
    const byType: Record<string, D[]> = {};
    for (const type of this.documentClass.TYPES) byType[type] = [];
    for (const document of this) byType[String(document._source.type)]?.push(document);
    return byType;
  }

  toObject(source = true): Data[] {
    return this.map((document) => document.toObject(source));
  }

  /** Reloads one child without preparing its parent again. */
  _receive(source: Source): void {
    const siblings = listAt(this.model._source, KINDS[this.documentName].collection);
    const index = siblings.findIndex(({ _id }) => _id === source._id);
    siblings[index] = (this._load(source, { parent: this.model })?._source ?? source) as Source;
  }

  /** Matches the parent's source, which then shares each child's own. A loop that is under way keeps its place. */
  _follow(): void {
    const { collection } = KINDS[this.documentName];
    const context = { parent: this.model, pack: this.model.pack, _unprepared: true };
    const kept = new Set(listAt(this.model._source, collection).map(({ _id }) => _id));
    for (const id of this.keys()) if (!kept.has(id)) this.delete(id);
    this.model._source[collection] = listAt(this.model._source, collection).map((entry) => {
      const source = entry._id ? entry : { ...entry, _id: randomID() };
      return this._load(source, context)?._source ?? source;
    });
  }
}
