import { registerBehaviors } from "../../data/map/index.ts";
import { SpellWall } from "../../data/map/spell-wall.ts";
import { actorAt, allActors, tokenAt } from "../../foundry/documents.ts";
import { onHook } from "../../foundry/hooks.ts";
import { activeModels, type TokenMovedIn } from "../../foundry/regions.ts";
import { registerLateCard } from "../../play/cards/card.ts";
import { zoneAt } from "../../play/map/land.ts";
import { requireWall, wallsOf } from "../../play/map/standing-walls.ts";
import { staysOf } from "../../play/map/stays.ts";
import type { Place } from "../../rules/map/place.ts";
import type { Panel } from "../kit/panel.ts";
import { registerPartials } from "../kit/templates.ts";
import { addLandField } from "./scene-land.ts";
import { WALL_ACTIONS } from "./wall-controls.ts";

export { WALL_ACTIONS, wallControls } from "./wall-controls.ts";

const loadWalls = (): Promise<typeof import("./walls.ts")> => import("./walls.ts");

const wallsPanel: Panel<Actor> = {
  template: "map/walls",
  tab: "magic",
  visible: (actor) => wallsOf(actor).length > 0,
  view: async (actor) => (await loadWalls()).wallsView(actor),
  actions: WALL_ACTIONS,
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
    const { placeWall } = await loadWalls();
    return (await placeWall(wallFor(caster, key), { scene, x, y, rotation })).message;
  },
  async crossWall(caster: string, { key, targets, stay }: { key?: string; targets: string[]; stay?: boolean }) {
    const { sendThrough } = await loadWalls();
    return (await sendThrough(wallFor(caster, key), targets, stay ? "enters" : "passes")).message;
  },
};

export function registerMap(): void {
  registerBehaviors();
  Object.assign(SpellWall.events, {
    tokenMoveIn: async (event: TokenMovedIn) => (await loadWalls()).onTokenMoveIn(event),
  });
  registerPartials(["map/wall", "map/traits"]);
  registerLateCard("wall", loadWalls);
  onHook("renderSceneConfig", addLandField);
  onHook("updateActor", (actor: Actor) => void (hasToDoWithWalls(actor) && loadWalls()));
  Hooks.once("ready", () => void (worldHasWalls() && loadWalls()));
}
