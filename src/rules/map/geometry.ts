/* Any unit of length will do, so long as it is the same throughout. */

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

function direction({ rotation }: Slab): Point {
  const angle = (rotation * Math.PI) / 180;
  return { x: Math.cos(angle), y: Math.sin(angle) };
}

/** A point as the slab sees it: x runs along the slab and y across it. */
function seenFrom(slab: Slab, point: Point): Point {
  const { x: cos, y: sin } = direction(slab);
  const [x, y] = [point.x - slab.x, point.y - slab.y];
  return { x: x * cos + y * sin, y: y * cos - x * sin };
}

/** Whether a line between two points, each as the slab sees it, touches the slab. */
function touches({ width, height }: Slab, from: Point, to: Point): boolean {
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

/** The same slab, turned no more than a quarter turn from another: both its ends look alike. */
function alignedWith(other: Slab, slab: Slab): Slab {
  return { ...slab, rotation: slab.rotation - 180 * Math.round((slab.rotation - other.rotation) / 180) };
}

/** A turning slab is followed in this many straight steps. */
const SWEEP_STEPS = 12;

/** Whether a slab passes over a point as it moves and turns. */
export function sweeps(from: Slab, destination: Slab, point: Point): boolean {
  const to = alignedWith(from, destination);
  const seenAt = (step: number): Point => {
    const between = (key: keyof Slab): number => from[key] + ((to[key] - from[key]) * step) / SWEEP_STEPS;
    return seenFrom({ ...to, x: between("x"), y: between("y"), rotation: between("rotation") }, point);
  };
  return Array.from({ length: SWEEP_STEPS }).some((_, step) => touches(to, seenAt(step), seenAt(step + 1)));
}

/** How far a slab has moved: as far as the end that has gone furthest, so turning it counts. */
export function travel(from: Slab, destination: Slab): number {
  const end = (slab: Slab, side: number): Point => {
    const { x, y } = direction(slab);
    return { x: slab.x + (side * x * slab.width) / 2, y: slab.y + (side * y * slab.width) / 2 };
  };
  const to = alignedWith(from, destination);
  return Math.max(...[-1, 1].map((side) => distance(end(from, side), end(to, side))));
}
