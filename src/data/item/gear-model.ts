import { decimal, html } from "../../foundry/fields.ts";

const defineSchema = () => ({
  weight: decimal(0, 0, 9999),
  description: html(),
});

export class GearModel extends foundry.abstract.TypeDataModel<ReturnType<typeof defineSchema>, Item.Implementation> {
  static override defineSchema = defineSchema;
}
