/* The map's own walls. They are read from the scene, not the canvas, since the GM may be viewing another scene. */

import {
  type Point,
  type Segment,
  distance,
  distanceToSegment,
  segmentsMeet,
  sideOfLine,
} from "../rules/map/geometry.ts";
import { centerOf } from "./tokens.ts";

/** A wall as Foundry 14 has it. */
interface StoredWall {
  c: [number, number, number, number];
  move: number;
  sight: number;
  dir: number;
  door: number;
  ds: number;
  threshold?: { sight: number | null };
  levels?: Set<string>;
}

const OPEN_DOOR = 1;
const LIMITED = 10;
/** The one kind of sight above this is its reverse, which is seen through only from afar. */
const WINDOW = 30;
/** By its `dir`, the side from which a one-way wall stops nothing: 1 stops what strikes its left, and 2 its right. */
const OPEN_SIDE: Partial<Record<number, number>> = { 1: 1, 2: -1 };

/** A point of the map, with the id of its level where that is known. */
export interface MapPoint extends Point {
  level?: string;
}

/** A window is seen through only from within its threshold, measured from the edge of a square. */
function isSeenThrough({ grid }: Scene, { sight, threshold }: StoredWall, line: Segment, eye: Point): boolean {
  if (sight < WINDOW || !threshold?.sight) return false;
  const isNear = (distanceToSegment(line, eye) / grid.size - 0.5) * grid.distance < threshold.sight;
  return isNear === (sight === WINDOW);
}

/**
 * Whether a wall or a closed door stops movement or sight along this line. Sight passes one limited wall. Where walls
 * can't be read, nothing is stopped.
 */
export function wallBetween(scene: Scene, from: MapPoint, to: Point, stops: "move" | "sight" = "move"): boolean {
  const { walls } = scene as unknown as { walls?: { contents: StoredWall[] } };
  let limited = 0;
  return !!walls?.contents.some((wall) => {
    const { c, dir, door, ds, levels, [stops]: kind } = wall;
    if (!kind || (door > 0 && ds === OPEN_DOOR)) return false;
    if (from.level && levels?.size && !levels.has(from.level)) return false;
    const line: Segment = [
      { x: c[0], y: c[1] },
      { x: c[2], y: c[3] },
    ];
    if (!segmentsMeet([from, to], line) || sideOfLine(line, from) === OPEN_SIDE[dir]) return false;
    if (stops === "sight" && isSeenThrough(scene, wall, line, from)) return false;
    return kind !== LIMITED || ++limited > 1;
  });
}

export function levelOf(token: TokenDocument): string | undefined {
  return (token as { level?: string }).level;
}

/** The centre of each square that a token covers. */
export function squaresOf(token: TokenDocument): (MapPoint & { elevation: number })[] {
  const [{ x, y, elevation }, size, level] = [centerOf(token), token.parent?.grid.size ?? 0, levelOf(token)];
  const offsets = (length: number): number[] =>
    Array.from({ length: Math.ceil(length) }, (_, index) => (index - (Math.ceil(length) - 1) / 2) * size);
  return offsets(token.height).flatMap((down) =>
    offsets(token.width).map((across) => ({ x: x + across, y: y + down, elevation, level })),
  );
}

/** Whether a line of sight runs from a token's centre to any square of another. Off the map, it does. */
export function hasLineOfSight(from: TokenDocument | null, to: TokenDocument | null): boolean {
  const scene = from?.parent;
  if (!from || !scene || to?.parent !== scene) return true;
  const eye = { ...centerOf(from), level: levelOf(from) };
  return squaresOf(to).some((square) => !wallBetween(scene, eye, square, "sight"));
}

/** Where a token's corner is stored. Its own `x` and `y` lag behind while it is animated. */
export function cornerOf({ _source: { x, y } }: TokenDocument): Point {
  return { x, y };
}

/** Whether a token could go straight from one place to another. */
export function canPass(token: TokenDocument, from: Point, to: Point): boolean {
  return (
    !token.parent ||
    !wallBetween(token.parent, { ...centerOf(token, from), level: levelOf(token) }, centerOf(token, to))
  );
}

/** Whether a token stands within a square behind a wall that stops movement and not sight, as another token sees it. */
export function isBehindLowWall(token: TokenDocument | null, from: TokenDocument | null): boolean {
  const scene = token?.parent;
  if (!token || !scene || from?.parent !== scene || !hasLineOfSight(from, token)) return false;
  const [here, there] = [{ ...centerOf(token), level: levelOf(token) }, centerOf(from)];
  const share = Math.min(1, ((1 + token.width / 2) * scene.grid.size) / distance(here, there));
  const near = { x: here.x + (there.x - here.x) * share, y: here.y + (there.y - here.y) * share };
  return wallBetween(scene, here, near);
}
