import { flag, html, text, whole } from "../../foundry/fields.ts";

const defineSchema = () => ({
  rune: text(),
  level: whole(),
  skill: whole(),
  ticked: flag(),
  description: html(),
});

export class RuneModel extends foundry.abstract.TypeDataModel<ReturnType<typeof defineSchema>, Item.Implementation> {
  static override defineSchema = defineSchema;
}
