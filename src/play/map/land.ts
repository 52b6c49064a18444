import { worldZone } from "../../data/settings.ts";
import { flagOf } from "../../foundry/flags.ts";
import { isOneOf } from "../../rules/core/numbers.ts";
import { ZONES, type Zone } from "../../rules/magic/zones.ts";

/** The kind of land where a token stands: its scene's, else the world's. */
export function zoneAt(token: TokenDocument | null): Zone {
  const zone = flagOf(token?.parent ?? game.scenes.active, "zone");
  return isOneOf(ZONES, zone) ? zone : worldZone();
}
