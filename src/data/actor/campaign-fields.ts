import { decimal, keyed, plain, text, whole } from "../../foundry/fields.ts";
import type { Note } from "../../rules/core/note.ts";

export const campaignFields = () => ({
  age: whole(21, 0, 9999),
  clan: text(),
  lineage: text(),
  log: keyed<{ at: number; note: Note }>({ at: decimal(), note: plain<Note>() }),
});
