/* Small pieces of SVG. Places and sizes are in squares. */

import { type Edge, type Spot, SQUARE } from "./plan.ts";

export const INK = "#1d1510";

export const px = (squares: number): number => Math.round(squares * SQUARE);

export function tag(name: string, attributes: Record<string, string | number>, ...children: string[]): string {
  const written = Object.entries(attributes).map(([key, value]) => ` ${key}="${value}"`);
  return `<${name}${written.join("")}>${children.join("")}</${name}>`;
}

export const outlinePath = (outline: readonly Spot[]): string =>
  `M${outline.map((spot) => spot.map(px).join(" ")).join("L")}z`;
export const edgesPath = (edges: readonly Edge[]): string =>
  edges.map((edge) => outlinePath(edge).slice(0, -1)).join("");

export function shape(d: string, fill: string, outline = 0, opacity = 1): string {
  return tag("path", { d, fill, opacity, ...(outline && { stroke: INK, "stroke-width": outline }) });
}

export function line(d: string, stroke: string, width: number, opacity = 1): string {
  return tag("path", { d, fill: "none", stroke, "stroke-width": width, opacity });
}

export function circle([x, y]: Spot, radius: number): string {
  const r = px(radius);
  return `M${px(x) - r} ${px(y)}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;
}

export function box([x, y]: Spot, width: number, height: number): string {
  return `M${px(x)} ${px(y)}h${px(width)}v${px(height)}h${-px(width)}z`;
}

/** Draws things about a spot of their own, turned by degrees. */
export function placed([x, y]: Spot, turn: number, ...drawn: string[]): string {
  return tag("g", { transform: `translate(${px(x)} ${px(y)}) rotate(${Math.round(turn)})` }, ...drawn);
}

/** A shape that stands up from the floor. */
export function raised(d: string, fill: string): string {
  return placed([0.05, 0.07], 0, shape(d, "#000", 0, 0.35)) + shape(d, fill, 4);
}

/** Numbers from 0 to 1, the same in every build. */
export function seeded(seed: number): () => number {
  let state = seed * 7919;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}

/** Scatters things over an ellipse. `draw` is given a random number to vary each by. */
export function strewn([x, y]: Spot, [across, down]: Spot, count: number, draw: (variety: number) => string): string {
  const random = seeded(px(x) + px(y) * count);
  return Array.from({ length: count }, () => {
    const [angle, far] = [random() * 2 * Math.PI, Math.sqrt(random())];
    return placed(
      [x + Math.cos(angle) * far * across, y + Math.sin(angle) * far * down],
      random() * 360,
      draw(random()),
    );
  }).join("");
}

/** A rounded, uneven patch, such as a pool. */
export function patch([x, y]: Spot, [across, down]: Spot): string {
  const [random, count] = [seeded(px(x) * 3 + px(y)), 12];
  const points = Array.from({ length: count }, (_, index): Spot => {
    const [angle, far] = [(index / count) * 2 * Math.PI, 0.78 + random() * 0.3];
    return [x + Math.cos(angle) * far * across, y + Math.sin(angle) * far * down];
  });
  const curves = points.map(([x1, y1], index) => {
    const [x2, y2] = points[(index + 1) % count] ?? [x1, y1];
    return { corner: `${px(x1)} ${px(y1)}`, end: `${px((x1 + x2) / 2)} ${px((y1 + y2) / 2)}` };
  });
  return `M${curves.at(-1)?.end}${curves.map(({ corner, end }) => `Q${corner} ${end}`).join("")}z`;
}

/** Spokes between two circles about a spot. */
export function spokes([x, y]: Spot, inner: number, outer: number, count: number): string {
  const at = (radius: number, angle: number): Spot => [x + Math.cos(angle) * radius, y + Math.sin(angle) * radius];
  const angles = Array.from({ length: count }, (_, index) => (index / count) * 2 * Math.PI);
  return edgesPath(angles.map((angle) => [at(inner, angle), at(outer, angle)]));
}
