import type { Point } from "./grid.ts";

export const SHAPE_TYPES = ["rectangle", "circle", "ellipse", "ring", "line", "polygon"];

export interface Shape {
  type: string;
  hole?: boolean;
  x?: number;
  y?: number;
  rotation?: number;
  width?: number;
  height?: number;
  anchorX?: number;
  anchorY?: number;
  length?: number;
  radius?: number;
  radiusX?: number;
  radiusY?: number;
  innerWidth?: number;
  outerWidth?: number;
  points?: number[];
}

function inPolygon(points: number[], { x, y }: Point): boolean {
  let inside = false;
  for (let i = 0; i < points.length; i += 2) {
    const [ax = 0, ay = 0, bx = 0, by = 0] = [0, 1, 2, 3].map((offset) => points[(i + offset) % points.length]);
    if (ay > y !== by > y && x < ax + ((bx - ax) * (y - ay)) / (by - ay)) inside = !inside;
  }
  return inside;
}

/** A shape turns about its origin, (x, y). */
export function shapeContains(shape: Shape, point: Point): boolean {
  const { x = 0, y = 0, rotation = 0, width = 0, height = 0, anchorX = 0, anchorY = 0, length = 0, radius = 0 } = shape;
  const angle = (rotation * Math.PI) / 180;
  const along = (point.x - x) * Math.cos(angle) + (point.y - y) * Math.sin(angle);
  const across = (point.y - y) * Math.cos(angle) - (point.x - x) * Math.sin(angle);
  const within = (value: number, from: number, size: number): boolean => value >= from && value <= from + size;
  const { innerWidth = 0, outerWidth = 0, radiusX = radius, radiusY = radius } = shape;
  switch (shape.type) {
    case "rectangle":
      return within(along, -anchorX * width, width) && within(across, -anchorY * height, height);
    case "line":
      return within(along, 0, length) && within(across, -width / 2, width);
    case "ring":
      return within(Math.hypot(along, across), radius - innerWidth, innerWidth + outerWidth);
    case "polygon":
      return inPolygon(shape.points ?? [], point);
    default:
      return Math.hypot(along / radiusX, across / radiusY) <= 1;
  }
}
