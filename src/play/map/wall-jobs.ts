import { onHook } from "../../foundry/hooks.ts";
import { centerOf } from "../../foundry/tokens.ts";
import { present } from "../../rules/core/change.ts";
import { recordOf } from "../../rules/core/records.ts";
import type { Point } from "../../rules/map/geometry.ts";
import { actorsWhere } from "../engine/actor-index.ts";
import { registerJob } from "../engine/jobs.ts";
import { forgetReturn } from "../engine/token-moves.ts";
import { allWalls } from "./standing-walls.ts";

const upkeep = (): Promise<typeof import("./wall-upkeep.ts")> => import("./wall-upkeep.ts");

export function isExposed({ system }: Actor): boolean {
  return present(system.walls).length > 0;
}

function wallsAreInPlay(): boolean {
  return allWalls().length > 0 || actorsWhere(isExposed).length > 0;
}

/** The active GM sees to the walls. With none online, each player sees to their own actors. */
const worker = (): User => game.users.activeGM ?? game.user;

/** Where the centres of the tokens that this client is moving started from, while no GM is online. */
const starts = new WeakMap<TokenDocument, Point>();

function watchMoves(): void {
  onHook("preUpdateToken", (token: TokenDocument, changes: object) => {
    forgetReturn(token, changes);
    if (!game.users.activeGM && ("x" in changes || "y" in changes)) starts.set(token, centerOf(token));
  });
  onHook("updateToken", async (token: TokenDocument, _changes: object, _options: object, userId: string) => {
    const [start, end] = [starts.get(token), centerOf(token)];
    starts.delete(token);
    if (start && userId === game.user.id && allWalls().length > 0)
      await (await upkeep()).crossUndrawnWalls(token, start, end);
  });
}

/** No job is asked for in a world without walls, but for once after the last has gone, to clear its region away. */
export function startWallUpkeep(): void {
  watchMoves();
  let wereInPlay = false;
  const whileInPlay = (): string[] => {
    const before = wereInPlay;
    wereInPlay = worker().isSelf && wallsAreInPlay();
    return before || wereInPlay ? ["walls"] : [];
  };
  const hooks = [
    "updateActor",
    "deleteActor",
    "createToken",
    "updateToken",
    "deleteToken",
    "updateScene",
    "updateWorldTime",
  ];
  registerJob({
    on: recordOf(hooks, () => whileInPlay),
    backlog: () => [...whileInPlay(), ...(game.scenes.some(({ regions }) => regions.size > 0) ? ["walls"] : [])],
    worker,
    plan: async () => (await upkeep()).tidyWalls(),
  });
  registerJob({
    on: { updateWorldTime: (time: number, delta: number) => (delta > 0 && wallsAreInPlay() ? [time] : []) },
    worker,
    plan: async (time) => (await upkeep()).roundInWalls(time),
  });
}
