import { text } from "../../foundry/fields.ts";

const defineSchema = () => ({ caster: text(), key: text() });

/** Ties a region to the running spell that it shows. The wall's numbers and its place are kept on the caster. */
export class SpellWall extends foundry.data.regionBehaviors.RegionBehaviorType<ReturnType<typeof defineSchema>> {
  static override LOCALIZATION_PREFIXES = ["TR.SpellWall"];
  static override defineSchema = defineSchema;
  static override events = {};
}
