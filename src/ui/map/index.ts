import { registerBehaviors } from "../../data/map/index.ts";
import { SpellWall } from "../../data/map/spell-wall.ts";
import { actorAt, tokenAt } from "../../foundry/documents.ts";
import { onHook } from "../../foundry/hooks.ts";
import { zoneAt } from "../../play/map/land.ts";
import { requireWall, wallsOf } from "../../play/map/standing-walls.ts";
import { wallCard } from "../../play/map/wall-card.ts";
import { onTokenMoveIn, startWallUpkeep } from "../../play/map/wall-upkeep.ts";
import type { Place } from "../../rules/map/raised-wall.ts";
import { registerCard } from "../cards/card-view.ts";
import { registerPartials } from "../kit/templates.ts";
import { onRegionChange, onRegionDeletion } from "./region-edits.ts";
import { addLandField } from "./scene-land.ts";
import { wallCardView, wallsPanel } from "./wall-view.ts";

export { WALL_ACTIONS, wallControls } from "./wall-view.ts";

export const MAP_PANELS = [wallsPanel];

/** A caster's newest wall, unless the key of a running spell names another. */
function wallFor(caster: string, key?: string): ReturnType<typeof requireWall> {
  const actor = actorAt(caster);
  return requireWall(caster, key ?? (actor && wallsOf(actor).at(-1)?.key) ?? "");
}

export const mapApi = {
  landAt: (token: string) => zoneAt(tokenAt(token)),
  async placeWall(
    caster: string,
    { key, scene = canvas?.scene?.id ?? "", x = NaN, y = NaN, rotation = 90 }: Partial<Place> & { key?: string },
  ) {
    const { placeWall } = await import("../../play/map/wall-acts.ts");
    return (await placeWall(wallFor(caster, key), { scene, x, y, rotation })).message;
  },
  async crossWall(caster: string, { key, targets, stay }: { key?: string; targets: string[]; stay?: boolean }) {
    const { sendThrough } = await import("../../play/map/wall-acts.ts");
    return (await sendThrough(wallFor(caster, key), targets, stay ? "enters" : "passes")).message;
  },
};

export function registerMap(): void {
  registerBehaviors();
  Object.assign(SpellWall.events, { tokenMoveIn: onTokenMoveIn });
  registerPartials(["map/wall", "map/traits"]);
  registerCard(wallCard, wallCardView);
  onHook("renderSceneConfig", addLandField);
  onHook("preUpdateRegion", onRegionChange);
  onHook("preDeleteRegion", onRegionDeletion);
  Hooks.once("ready", startWallUpkeep);
}
