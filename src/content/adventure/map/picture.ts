import { FURNISHINGS } from "./furnishings.ts";
import { box, circle, edgesPath, INK, line, outlinePath, placed, px, seeded, shape, tag } from "./pen.ts";
import { type Door, DOORS, LIGHTS, numberOf, ROOM_KEYS, ROOMS, type Spot, COLUMNS, ROWS } from "./plan.ts";
import { OUTLINES, solidWalls } from "./walls.ts";

export const ROCK = "#17120f";

const FLOOR = OUTLINES.map(outlinePath).join("");
const WALLS = edgesPath([...solidWalls(), ...DOORS.filter(({ kind }) => kind === "secret").map(({ edge }) => edge)]);
const FLAGSTONES = ["#b9a888", "#b2a07f", "#bfaf90", "#ab9a7b", "#b6a27e"];

/** A pattern of `size` squares each way, with `draw` called for each square. */
function pattern(id: string, size: number, draw: (spot: Spot, random: () => number) => string): string {
  const random = seeded(size);
  const squares = Array.from({ length: size * size }, (_, at) => draw([at % size, Math.floor(at / size)], random));
  return tag("pattern", { id, width: px(size), height: px(size), patternUnits: "userSpaceOnUse" }, ...squares);
}

function flagstone([x, y]: Spot, random: () => number): string {
  const color = (): string => FLAGSTONES[Math.floor(random() * FLAGSTONES.length)] ?? "";
  const [split, turn] = [0.3 + random() * 0.4, Math.floor(random() * 4) * 90];
  const stones = [box([-0.5, -0.5], split, 0.5), box([split - 0.5, -0.5], 1 - split, 0.5), box([-0.5, 0], 1, 0.5)];
  return placed(
    [x + 0.5, y + 0.5],
    turn,
    ...stones.map((d) => shape(d, color())),
    line(stones.join(""), INK, 2, 0.14),
    random() > 0.8 ? line("M-48 20l20 5 9 12 22 3", INK, 2, 0.35) : "",
    line(box([-0.5, -0.5], 1, 1), INK, 3, 0.3),
  );
}

function hatching([x, y]: Spot, random: () => number): string {
  const strokes = line("M-17-14h34M-20-5h40M-20 5h40M-17 14h34", "#7d6850", 3);
  return [0, 1, 2, 3]
    .map((at) => placed([x + 0.25 + (at % 2) / 2, y + (at < 2 ? 0.25 : 0.75)], random() * 180, strokes))
    .join("");
}

function doorway({ edge: [[x1, y1], [x2, y2]], kind }: Door, keyed: boolean): string {
  const middle: Spot = [(x1 + x2) / 2, (y1 + y2) / 2];
  if (kind === "secret") return keyed ? placed(middle, 0, badge("S", "#55307d")) : "";
  const leaf = shape("M-40-9h80v18h-80z", kind === "locked" ? "#e8c25e" : "#8a5a2b", 4);
  return placed(
    middle,
    x1 === x2 ? 90 : 0,
    leaf,
    line("M-20-7v14M0-7v14M20-7v14", INK, 2),
    shape("M-56-16h18v32h-18zM38-16h18v32H38z", "#d9ccb0", 4),
  );
}

function badge(text: string, color = "#8c1c24"): string {
  const lettering = {
    y: 17,
    "text-anchor": "middle",
    "font-family": "Georgia, serif",
    "font-size": 50,
    "font-weight": 700,
  };
  return (
    shape(circle([0, 0], 0.44), color) +
    line(circle([0, 0], 0.44), "#e8c25e", 6) +
    tag("text", { ...lettering, fill: "#fbebc3" }, text)
  );
}

function svg([left, top, width, height]: number[], ...drawn: string[]): string {
  const frame = {
    xmlns: "http://www.w3.org/2000/svg",
    viewBox: [left, top, width, height].join(" "),
    width: width ?? 0,
    height: height ?? 0,
  };
  return `${tag("svg", { ...frame, "stroke-linejoin": "round", "stroke-linecap": "round" }, ...drawn)}\n`;
}

function glow({ at, color, reach }: (typeof LIGHTS)[number], index: number): string {
  const stops = [0.42, 0].map((opacity, offset) =>
    tag("stop", { offset, "stop-color": color, "stop-opacity": opacity }),
  );
  return (
    tag("radialGradient", { id: `glow${index}` }, ...stops) + shape(circle(at, reach * 0.55), `url(#glow${index})`)
  );
}

/** The GM's keyed copy has the rooms' numbers and the secret door. */
function map(keyed: boolean): string {
  const numbers = ROOM_KEYS.map((key) =>
    placed(ROOMS[key].pin, 0, tag("g", { transform: "translate(50 50) scale(1.4)" }, badge(String(numberOf(key))))),
  );
  return svg(
    [0, 0, px(COLUMNS), px(ROWS)],
    tag(
      "defs",
      {},
      pattern("flags", 7, flagstone),
      pattern("hatching", 4, hatching),
      tag("clipPath", { id: "floor" }, tag("path", { d: FLOOR })),
    ),
    shape(box([0, 0], COLUMNS, ROWS), ROCK),
    ...[190, 140, 90].map((width) => line(WALLS, "#3b2e22", width, 0.4)),
    ...[150, 95].map((width) => line(WALLS, "url(#hatching)", width, 0.45)),
    shape(FLOOR, "url(#flags)"),
    tag(
      "g",
      { "clip-path": "url(#floor)" },
      ...ROOM_KEYS.map(
        (key) =>
          tag("clipPath", { id: key }, tag("path", { d: outlinePath(ROOMS[key].outline) })) +
          tag("g", { "clip-path": `url(#${key})` }, ...FURNISHINGS[key]),
      ),
      ...[110, 84, 62, 44].map((width) => line(WALLS, INK, width, 0.11)),
      ...LIGHTS.map(glow),
    ),
    line(WALLS, INK, 28),
    line(WALLS, "#8d7b60", 18),
    tag("g", { "stroke-dasharray": "3 30", "stroke-linecap": "butt" }, line(WALLS, INK, 18, 0.7)),
    ...DOORS.map((door) => doorway(door, keyed)),
    ...(keyed ? numbers : []),
  );
}

/** The adventure's pictures, by the names of their files. */
export function pictures(): Record<string, string> {
  const pins = ROOM_KEYS.map(numberOf).map(
    (number) => [`pin-${number}`, svg([-50, -50, 100, 100], badge(String(number)))] as const,
  );
  return { map: map(false), "keyed-map": map(true), ...Object.fromEntries(pins) };
}
