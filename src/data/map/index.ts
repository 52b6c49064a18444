import { MagicZone } from "./magic-zone.ts";
import { SpellWall } from "./spell-wall.ts";

const BEHAVIOR_MODELS = { magicZone: MagicZone, spellWall: SpellWall };

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface DataModelConfig {
    RegionBehavior: typeof BEHAVIOR_MODELS;
  }
}

export function registerBehaviors(): void {
  Object.assign(CONFIG.RegionBehavior.dataModels, BEHAVIOR_MODELS);
  Object.assign(CONFIG.RegionBehavior.typeIcons, { magicZone: "fa-solid fa-seedling", spellWall: "fa-solid fa-fire" });
}
