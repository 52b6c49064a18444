import { html, text } from "../../foundry/fields.ts";
import { effectsField } from "./effect-field.ts";

const defineSchema = () => ({
  kind: text("custom"),
  effects: effectsField(),
  description: html(),
});

export class RuneSpellModel extends foundry.abstract.TypeDataModel<
  ReturnType<typeof defineSchema>,
  Item.Implementation
> {
  static override defineSchema = defineSchema;
}
