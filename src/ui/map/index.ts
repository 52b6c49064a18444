import { registerBehaviors } from "../../data/map/index.ts";
import { SpellWall } from "../../data/map/spell-wall.ts";
import { allActors, tokenAt } from "../../foundry/documents.ts";
import { onHook } from "../../foundry/hooks.ts";
import { activeModels, type TokenMovedIn } from "../../foundry/regions.ts";
import { registerLateCard } from "../../play/cards/card.ts";
import { zoneAt } from "../../play/map/land.ts";
import { wallsOf } from "../../play/map/standing-walls.ts";
import { staysOf } from "../../play/map/stays.ts";
import type { Panel } from "../kit/panel.ts";

type Walls = typeof import("./walls.ts");

const loadWalls = (): Promise<Walls> => import("./walls.ts");

const wallsPanel: Panel<Actor> = {
  template: "map/walls",
  tab: "magic",
  visible: (actor) => wallsOf(actor).length > 0,
  view: async (actor) => (await loadWalls()).wallsView(actor),
  actions: { wall: async (actor, control) => (await loadWalls()).WALL_ACTIONS.wall(actor, control) },
};

export const MAP_PANELS = [wallsPanel];

function hasToDoWithWalls(actor: Actor): boolean {
  return wallsOf(actor).length > 0 || staysOf(actor).length > 0;
}

/** A region may have outlived its wall while no GM was online. */
function worldHasWalls(): boolean {
  const regions = game.scenes.contents.flatMap((scene) => scene.regions.contents);
  return allActors().some(hasToDoWithWalls) || regions.some((region) => activeModels(region, SpellWall).length > 0);
}

export const mapApi = {
  landAt: (token: string) => zoneAt(tokenAt(token)),
  placeWall: async (...order: Parameters<Walls["placeWall"]>) => (await loadWalls()).placeWall(...order),
  crossWall: async (...order: Parameters<Walls["crossWall"]>) => (await loadWalls()).crossWall(...order),
};

export function registerMap(): void {
  registerBehaviors();
  Object.assign(SpellWall.events, {
    tokenMoveIn: async (event: TokenMovedIn) => (await loadWalls()).onTokenMoveIn(event),
  });
  registerLateCard("wall", loadWalls);
  onHook("renderSceneConfig", async (sheet: { id: string; document: Scene }, root: HTMLElement) =>
    (await import("./scene-land.ts")).addLandField(sheet, root),
  );
  onHook("updateActor", (actor: Actor) => void (hasToDoWithWalls(actor) && loadWalls()));
  Hooks.once("ready", () => void (worldHasWalls() && loadWalls()));
}
