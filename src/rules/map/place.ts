import type { Wall } from "../sorcery/walls.ts";
import type { Point, Slab } from "./geometry.ts";

/** Our ruling: a wall stands 2 m high and half a metre thick, so each cubic metre makes a metre of it. */
const THICKNESS = 0.5;

/** The centre of a wall, in its scene's pixels. */
export interface Place extends Point {
  scene: string;
  rotation: number;
}

export function slabOf({ cubicMeters }: Wall, { x, y, rotation }: Omit<Place, "scene">, pixelsPerMeter: number): Slab {
  return { x, y, rotation, width: cubicMeters * pixelsPerMeter, height: THICKNESS * pixelsPerMeter };
}
