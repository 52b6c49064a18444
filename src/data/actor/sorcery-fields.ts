import { text } from "../../foundry/fields.ts";

export const sorceryFields = () => ({
  /** The id of the element that the sorcerer is aligned to. */
  element: text(),
  /** The id of the Form rune of the actor's own kind. */
  form: text("man"),
});
