import { tokenOf, centerOf } from "../../foundry/tokens.ts";
import type { Change } from "../../rules/core/change.ts";
import type { Crossing } from "../../rules/map/crossing.ts";
import { type Slab, type Point, seenFrom } from "../../rules/map/geometry.ts";
import { pushAlong } from "../actor/move-token.ts";
import type { StandingWall } from "./standing-walls.ts";

/** Which of a wall's two faces a point is on. */
export function faceOf(slab: Slab, point: Point): 1 | -1 {
  return seenFrom(slab, point).y < 0 ? -1 : 1;
}

/** Puts the token of somebody whom a wall keeps out on the side that they came from, and throws it on from there. */
export function throwBack(
  actor: Actor,
  { site }: StandingWall,
  side: number,
  { thrown = 0, turn = 0 }: Crossing,
): Change[] {
  const token = site && tokenOf(actor, site.scene);
  if (!site || token?.parent !== site.scene) return [];
  const [{ slab }, { size }, center] = [site, site.scene.grid, centerOf(token)];
  const back = ((slab.rotation + 90 * side) * Math.PI) / 180;
  const isClear = ({ x, y }: Point): boolean =>
    side * seenFrom(slab, { x: center.x + x, y: center.y + y }).y > slab.height / 2;
  let out = { x: 0, y: 0 };
  for (let step = 1; !isClear(out); step++)
    out = { x: Math.round(step * Math.cos(back)) * size, y: Math.round(step * Math.sin(back)) * size };
  // Their left, as they face the wall, is clockwise from straight back.
  return [
    { move: token.uuid, ...out, back: "repelled" },
    ...pushAlong(token, back - (turn * Math.PI) / 180, thrown).changes,
  ];
}
