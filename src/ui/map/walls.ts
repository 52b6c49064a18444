/* All that a table needs only once somebody has cast a wall. Loading this sets it going. */

import { allActors } from "../../foundry/documents.ts";
import { onHook, whenReady } from "../../foundry/hooks.ts";
import { wallCard } from "../../play/map/wall-card.ts";
import { startWallUpkeep } from "../../play/map/wall-upkeep.ts";
import { registerCard } from "../cards/card-view.ts";
import { registerCastExtra } from "../cast/cast-card-view.ts";
import { registerPartials } from "../kit/templates.ts";
import { redrawWallCards } from "./redraw-wall-cards.ts";
import { onRegionChange, onRegionDeletion } from "./region-edits.ts";
import { WALL_ACTIONS, wallControls } from "./wall-controls.ts";
import { wallCardView } from "./wall-view.ts";

export { onTokenMoveIn } from "../../play/map/wall-upkeep.ts";
export { crossWall, placeWall } from "./wall-api.ts";
export { WALL_ACTIONS } from "./wall-controls.ts";
export { wallsView } from "./wall-view.ts";

registerPartials(["map/wall", "map/traits"]);
registerCard(wallCard, wallCardView);
registerCastExtra({
  partial: "tr-wall",
  view: ({ id, facts }) => wallControls(facts.caster.actor, `${id}close`),
  actions: WALL_ACTIONS,
});
onHook("updateActor", redrawWallCards);
onHook("preUpdateRegion", onRegionChange);
onHook("preDeleteRegion", onRegionDeletion);
whenReady(() => {
  allActors().forEach(redrawWallCards);
  startWallUpkeep();
});
