import { choice, decimal, flag, html, list, text, whole } from "../../foundry/fields.ts";
import { MATERIALS } from "../../rules/combat/armor.ts";

const defineSchema = () => ({
  points: whole(),
  material: choice(MATERIALS, "other"),
  covers: list(text()),
  weight: decimal(0, 0, 9999),
  worn: flag(true),
  description: html(),
});

export class ArmorModel extends foundry.abstract.TypeDataModel<ReturnType<typeof defineSchema>, Item.Implementation> {
  static override defineSchema = defineSchema;
}
