import { gridDistance } from "../../foundry/grid.ts";
import { centerOf } from "../../foundry/tokens.ts";
import { squaresOf, wallBetween } from "../../foundry/walls.ts";
import { nearestTo } from "../../rules/map/geometry.ts";
import { metersIn } from "../../rules/map/units.ts";
import { type FighterToken, hasActor } from "./fighter.ts";

/** A unit that isn't known is taken for metres. */
export function metersInUnit({ grid }: Scene): number {
  return metersIn(grid.units);
}

export function pixelsPerMeter(scene: Scene): number {
  return scene.grid.size / (scene.grid.distance * metersInUnit(scene));
}

/** In metres, between the nearest squares of two tokens. */
export function distanceBetween(from: TokenDocument | null, to: TokenDocument | null): number | null {
  if (!from?.parent || !to || from.parent !== to.parent) return null;
  const start = nearestTo(centerOf(to), squaresOf(from));
  const distance = gridDistance(from.parent, start, nearestTo(start, squaresOf(to)));
  return Math.round(distance * metersInUnit(from.parent) * 10) / 10;
}

/** Whether two tokens stand side by side or corner to corner, with no wall between them. */
export function areAdjacent(from: TokenDocument | null, to: TokenDocument | null): boolean {
  const scene = from?.parent;
  if (!from || !scene || to?.parent !== scene) return false;
  const start = nearestTo(centerOf(to), squaresOf(from));
  const end = nearestTo(start, squaresOf(to));
  const near = Math.max(Math.abs(start.x - end.x), Math.abs(start.y - end.y)) <= scene.grid.size + 1;
  return near && Math.abs(start.elevation - end.elevation) <= scene.grid.distance && !wallBetween(scene, start, end);
}

/** The tokens on show that stand next to this one. */
export function tokensBeside(token: TokenDocument | null): FighterToken[] {
  const tokens: TokenDocument[] = token?.parent?.tokens.contents ?? [];
  return tokens.filter((other) => other !== token && !other.hidden && areAdjacent(token, other)).filter(hasActor);
}
