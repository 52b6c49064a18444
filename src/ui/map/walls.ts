/* All that a table needs only once somebody has cast a wall. Loading this sets it going. */

import { onHook } from "../../foundry/hooks.ts";
import { wallCard } from "../../play/map/wall-card.ts";
import { startWallUpkeep } from "../../play/map/wall-upkeep.ts";
import { registerCard } from "../cards/card-view.ts";
import { onRegionChange, onRegionDeletion } from "./region-edits.ts";
import { wallCardView } from "./wall-view.ts";

export { placeWall, sendThrough } from "../../play/map/wall-acts.ts";
export { onTokenMoveIn } from "../../play/map/wall-upkeep.ts";
export { actOnWall } from "./wall-actions.ts";
export { wallsView } from "./wall-view.ts";

registerCard(wallCard, wallCardView);
onHook("preUpdateRegion", onRegionChange);
onHook("preDeleteRegion", onRegionDeletion);
if (game.ready) startWallUpkeep();
else Hooks.once("ready", startWallUpkeep);
