/* All that a table needs only once somebody has cast a wall. Loading this sets it going. */

import { redrawMessage } from "../../foundry/documents.ts";
import { onHook } from "../../foundry/hooks.ts";
import { wallsOf } from "../../play/map/standing-walls.ts";
import { wallCard } from "../../play/map/wall-card.ts";
import { startWallUpkeep } from "../../play/map/wall-upkeep.ts";
import { registerCard } from "../cards/card-view.ts";
import { onRegionChange, onRegionDeletion } from "./region-edits.ts";
import { wallCardView } from "./wall-view.ts";

export { placeWall, sendThrough } from "../../play/map/wall-acts.ts";
export { onTokenMoveIn } from "../../play/map/wall-upkeep.ts";
export { actOnWall } from "./wall-actions.ts";
export { wallsView } from "./wall-view.ts";

const placed = new Map<string, boolean>();

/** A cast's card offers other buttons once its wall is on the map. */
function redrawCastCards(caster: Actor): void {
  for (const { key, site, spell } of wallsOf(caster)) {
    const message = game.messages.get(spell.card);
    if (message && placed.get(key) !== !!site) redrawMessage(message);
    placed.set(key, !!site);
  }
}

onHook("updateActor", redrawCastCards);
registerCard(wallCard, wallCardView);
onHook("preUpdateRegion", onRegionChange);
onHook("preDeleteRegion", onRegionDeletion);
if (game.ready) startWallUpkeep();
else Hooks.once("ready", startWallUpkeep);
