import { type Schema, StringField } from "../data/fields.ts";
import type { RegionBehaviorType, RegionEvent } from "../data/region-behavior-type.ts";
import { ClientDocument } from "./client-document.ts";
import { boolean, identity, stats, subtype } from "./common-fields.ts";
import type { RegionDocument } from "./region.ts";
import type { Scene } from "./scene.ts";

export class RegionBehavior extends ClientDocument {
  static override readonly documentName = "RegionBehavior";

  declare system: object;
  declare disabled: boolean;

  static override defineSchema(): Schema {
    return {
      ...identity(),
      ...subtype("RegionBehavior"),
      name: new StringField({ required: true }),
      disabled: boolean(),
      _stats: stats(),
    };
  }

  get region(): RegionDocument {
    return this.parent as RegionDocument;
  }

  get scene(): Scene | null {
    return this.region.parent;
  }

  get active(): boolean {
    return !this.disabled && this.region.behaviors.get(this.id) === this;
  }

  async _handleRegionEvent(event: RegionEvent): Promise<void> {
    const { events } = this.system.constructor as Partial<typeof RegionBehaviorType>;
    await events?.[event.name]?.call(this.system, event);
  }
}
