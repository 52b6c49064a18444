import { CONST } from "../../shared/constants.ts";
import type { EmbeddedCollection } from "../collections/embedded-collection.ts";
import { HTMLField, ObjectField, type Schema, SchemaField, StringField } from "../data/fields.ts";
import { EmbeddedCollectionField } from "../data/fields/documents.ts";
import { ClientDocument } from "./client-document.ts";
import {
  boolean,
  choice,
  directoryEntry,
  identity,
  image,
  integer,
  requiredText,
  stats,
  subtype,
} from "./common-fields.ts";

export class JournalEntry extends ClientDocument {
  static override readonly documentName = "JournalEntry";

  declare pages: EmbeddedCollection<JournalEntryPage>;

  static override defineSchema(): Schema {
    return { ...directoryEntry(), pages: new EmbeddedCollectionField("JournalEntryPage") };
  }

  override get visible(): boolean {
    return this.permission >= CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER;
  }
}

export class JournalEntryPage extends ClientDocument {
  static override readonly documentName = "JournalEntryPage";

  static override defineSchema(): Schema {
    const formats = CONST.JOURNAL_ENTRY_PAGE_FORMATS;
    return {
      ...identity(),
      ...subtype("JournalEntryPage", "text"),
      name: requiredText(),
      title: new SchemaField({ show: boolean(true), level: integer(1) }),
      text: new SchemaField({
        content: new HTMLField(),
        markdown: new StringField(),
        format: choice(formats.HTML, formats),
      }),
      src: image(),
      sort: integer(0),
      ownership: new ObjectField({ initial: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.INHERIT } }),
      _stats: stats(),
    };
  }
}
