import type { RegionBehavior } from "../documents/region-behavior.ts";
import type { RegionDocument } from "../documents/region.ts";
import type { Scene } from "../documents/scene.ts";
import type { User } from "../documents/user.ts";
import { TypeDataModel } from "./type-data-model.ts";

export interface RegionEvent {
  name: string;
  data: object;
  region: RegionDocument;
  user: User;
}

export class RegionBehaviorType extends TypeDataModel {
  /** Handlers by event name, called with the behaviour's model as `this`. */
  static events: Record<string, (event: RegionEvent) => unknown> = {};

  get behavior(): RegionBehavior {
    return this.parent as RegionBehavior;
  }

  get region(): RegionDocument {
    return this.behavior.region;
  }

  get scene(): Scene | null {
    return this.behavior.scene;
  }
}
