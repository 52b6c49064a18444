import { recordOf } from "../../rules/core/records.ts";
import { ZONES } from "../../rules/magic/zones.ts";

const defineSchema = () => ({
  zone: new foundry.data.fields.StringField({
    required: true,
    choices: recordOf(ZONES, (zone) => `TR.Zone.${zone}`),
    initial: "fertile",
  }),
});

/** Marks a region as a kind of land. */
export class MagicZone extends foundry.data.regionBehaviors.RegionBehaviorType<ReturnType<typeof defineSchema>> {
  static override LOCALIZATION_PREFIXES = ["TR.MagicZone"];
  static override defineSchema = defineSchema;
}
