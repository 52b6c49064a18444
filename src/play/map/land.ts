import { MagicZone } from "../../data/map/magic-zone.ts";
import { worldZone } from "../../data/settings.ts";
import { flagOf } from "../../foundry/flags.ts";
import { activeModels } from "../../foundry/regions.ts";
import { isOneOf } from "../../rules/core/records.ts";
import { ZONES, type Zone } from "../../rules/magic/zones.ts";
import { poorestLand } from "../../rules/map/land.ts";

export function sceneZone(scene: Scene | null | undefined): Zone | undefined {
  const zone = flagOf(scene, "zone");
  return isOneOf(ZONES, zone) ? zone : undefined;
}

/** The kind of land where a token stands: its region's, else its scene's, else the world's. */
export function zoneAt(token: TokenDocument | null): Zone {
  const painted = [...(token?.regions ?? [])].flatMap((region) => activeModels(region, MagicZone));
  return poorestLand(painted.map(({ zone }) => zone)) ?? sceneZone(token?.parent ?? game.scenes.active) ?? worldZone();
}
