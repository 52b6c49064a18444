import { plain, list, decimal, choice } from "../../foundry/fields.ts";
import { GRADES } from "../../rules/core/d100.ts";
import type { Note } from "../../rules/core/note.ts";

/** Somebody on a card, as they were when it was posted. */
export interface Party {
  /** The actor's UUID, which is all that tells two unlinked tokens apart. */
  actor: string;
  name: string;
  hidden?: true;
}

export const party = () => plain<Party>();

/** A row for each of those whom a card concerns. */
export const rows = () => list(plain<{ who: Party }>());

export const notes = () => list(plain<Note>());

/** A d100 against a chance, with the grade that it had under the rules of its day. */
export const gradedRoll = () => ({
  chance: decimal(),
  working: notes(),
  roll: decimal(),
  grade: choice(GRADES, "failure"),
});

/** For a card that is shown to those who may see one of its rows. */
export function actorsInRows(facts: { rows: { who: Party }[] }): string[] {
  return facts.rows.map(({ who }) => who.actor);
}
