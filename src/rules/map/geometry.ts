/* Any unit of length will do, so long as it is the same throughout. */

import { clamp } from "../core/numbers.ts";

export interface Point {
  x: number;
  y: number;
}

/** A wall seen from above: a rectangle turned about its centre, in degrees clockwise. `width` is its length. */
export interface Slab extends Point {
  width: number;
  height: number;
  rotation: number;
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function direction({ rotation }: Slab): Point {
  const angle = (rotation * Math.PI) / 180;
  return { x: Math.cos(angle), y: Math.sin(angle) };
}

/** A point as the slab sees it: x runs along the slab and y across it. */
export function seenFrom(slab: Slab, point: Point): Point {
  const { x: cos, y: sin } = direction(slab);
  const [x, y] = [point.x - slab.x, point.y - slab.y];
  return { x: x * cos + y * sin, y: y * cos - x * sin };
}

/** Whether a line between two points, each as the slab sees it, touches the slab. */
export function touches({ width, height }: Slab, from: Point, to: Point): boolean {
  let [enters, leaves] = [0, 1];
  for (const [axis, half] of [
    ["x", width / 2],
    ["y", height / 2],
  ] as const) {
    const [start, step] = [from[axis], to[axis] - from[axis]];
    if (step === 0 && Math.abs(start) > half) return false;
    if (step === 0) continue;
    const edges = [(-half - start) / step, (half - start) / step];
    enters = Math.max(enters, Math.min(...edges));
    leaves = Math.min(leaves, Math.max(...edges));
  }
  return enters <= leaves;
}

export function crosses(slab: Slab, from: Point, to: Point): boolean {
  return touches(slab, seenFrom(slab, from), seenFrom(slab, to));
}

export function contains(slab: Slab, point: Point): boolean {
  return crosses(slab, point, point);
}

export type Segment = readonly [Point, Point];

/** −1 for a point on a line's left, going from its first end to its second as the map shows it; 1 on its right. */
export function sideOfLine([a, b]: Segment, { x, y }: Point): number {
  return Math.sign((b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x));
}

export function distanceToSegment([a, b]: Segment, point: Point): number {
  const [x, y] = [b.x - a.x, b.y - a.y];
  const along = clamp(((point.x - a.x) * x + (point.y - a.y) * y) / (x * x + y * y), 0, 1);
  return distance(point, { x: a.x + along * x, y: a.y + along * y });
}

/** Whether two lines cross or touch. Lines that run along each other don't. */
export function segmentsMeet(first: Segment, second: Segment): boolean {
  const straddles = (line: Segment, [a, b]: Segment): boolean => sideOfLine(line, a) !== sideOfLine(line, b);
  return straddles(first, second) && straddles(second, first);
}

/** Of one or more points, the one that is nearest to another. */
export function nearestTo<Each extends Point>(target: Point, points: readonly Each[]): Each {
  return points.reduce((best, point) => (distance(point, target) < distance(best, target) ? point : best));
}

function seenOnMap(slab: Slab, { x, y }: Point): Point {
  const { x: cos, y: sin } = direction(slab);
  return { x: slab.x + x * cos - y * sin, y: slab.y + x * sin + y * cos };
}

/** The point of a slab's length that is nearest to another point. */
export function nearestIn(slab: Slab, point: Point): Point {
  const half = slab.width / 2;
  return seenOnMap(slab, { x: clamp(seenFrom(slab, point).x, -half, half), y: 0 });
}

export function overlap(first: Slab, second: Slab): boolean {
  const corner = (at: number): Point =>
    seenOnMap(first, {
      x: ((at % 4 < 2 ? 1 : -1) * first.width) / 2,
      y: (((at + 1) % 4 < 2 ? 1 : -1) * first.height) / 2,
    });
  return contains(first, second) || [0, 1, 2, 3].some((at) => crosses(second, corner(at), corner(at + 1)));
}
