/* What is drawn in each room. None of it gives away a foe, a trap or a secret door. */

import { box, circle, INK, line, outlinePath, patch, placed, raised, shape, spokes, strewn } from "./pen.ts";
import { type RoomKey, ROOMS, SLABS, type Spot, spots } from "./plan.ts";

const [STONE, PALE, BRONZE, GOLD, BONE, WATER, FOAM] = [
  "#a8977a",
  "#d9ccb0",
  "#a9742f",
  "#e8c25e",
  "#efe6cf",
  "#2c7387",
  "#bfe9ee",
];
const HERE: Spot = [0, 0];

const wash = (key: RoomKey, color: string, opacity: number): string =>
  shape(outlinePath(ROOMS[key].outline), color, 0, opacity);
const each = (places: string, draw: (spot: Spot) => string): string => spots(places).map(draw).join("");

const pillar = (spot: Spot): string =>
  raised(circle(spot, 0.26), PALE) + line(spokes(spot, 0.15, 0.25, 12) + circle(spot, 0.14), INK, 2, 0.5);
const pebble = (size: number): string =>
  shape(patch(HERE, [0.05 + size * 0.11, 0.04 + size * 0.08]), size > 0.5 ? "#857661" : STONE, 2);
const ripple = (size: number): string => line(`M0 0q${10 + size * 20} -9 ${20 + size * 40} 0`, FOAM, 3, 0.45);
const jar = (spot: Spot, color = "#a9562f"): string =>
  raised(circle(spot, 0.19), color) + shape(circle(spot, 0.08), INK);
const fire = (spot: Spot, color: string): string =>
  raised(circle(spot, 0.2), BRONZE) + shape(patch(spot, [0.14, 0.14]), color) + shape(circle(spot, 0.05), "#fff");

function bone(variety: number): string {
  if (variety > 0.86)
    return shape("M-10 4a13 13 0 1 1 20 0v10h-20z", BONE, 2) + shape("M-8-5h6v6h-6zM2-5h6v6h-6z", INK);
  const d = `M0 0h${18 + variety * 26}m0-3v6M0-3v6`;
  return line(d, INK, 9) + line(d, BONE, 5);
}

function chest(spot: Spot, turn: number): string {
  return placed(spot, turn, raised(box([-0.32, -0.2], 0.64, 0.4), "#6b3f22"), line("M-17-19v38M17-19v38", GOLD, 5));
}

function coffin(spot: Spot, turn: number, lid: string): string {
  const figure = `${circle([0, -0.38], 0.11)}M-15-20h30l-6 70h-18z`;
  return placed(spot, turn, raised("M-18-66h36l14 34-12 98h-40l-12-98z", lid), line(figure, INK, 3, 0.55));
}

function pool(spot: Spot, size: Spot, ripples: number): string {
  const deep: Spot = [size[0] * 0.62, size[1] * 0.62];
  const d = patch(spot, size);
  return (
    shape(d, WATER, 0, 0.82) +
    line(d, FOAM, 4, 0.55) +
    shape(patch(spot, deep), "#123f55", 0, 0.45) +
    strewn(spot, deep, ripples, ripple)
  );
}

const SIGNS: Record<string, string> = {
  W: "M-27-13q9-13 18 0t18 0t18 0M-27 2q9-13 18 0t18 0t18 0M-27 17q9-13 18 0t18 0t18 0",
  G: "M0 30V-28M0 16l-16-14M0 16l16-14M0 2l-15-14M0 2l15-14M0-12l-11-11M0-12l11-11",
  F: "M0 28c-26-2-26-26-12-38c1 8 4 10 7 11c-4-14 1-24 9-30c0 18 18 20 17 38c-1 12-9 18-21 19z",
};

function slabs(): string {
  const [left, top] = ROOMS.slabs.outline[0] ?? HERE;
  const slab = (sign: string, column: number, row: number): string =>
    placed(
      [left + column + 0.5, top + row + 0.5],
      0,
      shape(box([-0.47, -0.47], 0.94, 0.94), (row + column) % 2 ? "#c4a06a" : "#cfae7a", 3),
      line(box([-0.39, -0.39], 0.78, 0.78), "#7a2e1e", 2, 0.6),
      line(SIGNS[sign] ?? "", "#6a2718", 5),
    );
  return SLABS.flatMap((signs, row) => [...signs].map((sign, column) => slab(sign, column, row))).join("");
}

function crystal(size: number): string {
  const long = Math.round(10 + size * 20);
  return shape(`M0 ${-long}l8 ${long}l-8 9l-8-9z`, "#fbfbff", 2, 0.9) + line(`M0 ${-long}V9`, "#9aa4c0", 2);
}

function growth(variety: number): string {
  if (variety > 0.75)
    return shape(circle(HERE, variety * 0.13), "#f2e9b0", 2) + shape(circle([0.02, 0], 0.03), "#d08a3c");
  return shape("M0 0q-16-20 0-42q16 22 0 42M0 0q20-18 38-6q-18 18-38 6", variety > 0.4 ? "#5fae54" : "#38803f", 2);
}

const STAIR: Spot = [3, 12];
const BASIN: Spot = [25.5, 11.5];
const WHEEL: Spot = [27.3, 18.8];

export const FURNISHINGS: Record<RoomKey, string[]> = {
  stair: [
    raised(circle(STAIR, 1.5), PALE),
    line(spokes(STAIR, 0.55, 1.5, 22), INK, 3, 0.7),
    ...[1, 2, 3, 4].map((step) => placed(STAIR, step * 49, shape("M0 0L150 0A150 150 0 0 1 -150 0z", INK, 0, 0.09))),
    shape(circle(STAIR, 0.58), "#2f6f9f", 4),
    shape(circle(STAIR, 0.42), "#17120e", 3),
    jar([2.6, 9.5], "#4f8fbf"),
    jar([2.3, 14.3], "#4f8fbf"),
    jar([2.8, 14.6]),
  ],
  fork: [
    ...[46, 34].map((width, index) =>
      line("M900 1200H1150M1150 900V1500M1150 1150H1400", index ? "#75674f" : INK, width, 0.45),
    ),
    placed(
      [12.9, 14.05],
      -4,
      raised(box([-0.85, -0.65], 1.7, 1.3), "#8c2430"),
      line(box([-0.7, -0.5], 1.4, 1), GOLD, 4),
      line("M0-38l52 38-52 38-52-38z", GOLD, 3),
    ),
    chest([13.55, 12.7], 85),
    each("9.4,14.6 9.85,14.65 9.4,14.15", (spot) => jar(spot)),
    fire([12.6, 13.3], "#ffc85e"),
    each("10,10 13,10", pillar),
  ],
  pit: [
    shape(outlinePath(ROOMS.pit.outline), "#6d5a43"),
    shape(patch([11.5, 3.7], [3.6, 2]), "#57452f"),
    shape(patch([11.2, 3.4], [2.2, 1.2]), "#3f3121"),
    strewn([11.5, 4], [4.6, 2.8], 90, pebble),
    strewn([11.4, 3.6], [3.3, 1.7], 70, bone),
    strewn([11.2, 3.3], [1.2, 0.7], 45, bone),
  ],
  gallery: [
    wash("gallery", "#e9ecf5", 0.62),
    shape(patch([20.5, 1.4], [2.4, 1.1]), "#fff", 0, 0.6),
    raised(box([19.3, 1.05], 2.4, 0.75), "#5d6675"),
    each(
      "19.8,1.42 20.5,1.42 21.2,1.42",
      (spot) => shape(circle(spot, 0.24), "#2a303b", 3) + line(spokes(spot, 0.06, 0.22, 6), "#aab4c8", 3),
    ),
    strewn([20.5, 1.9], [2.3, 0.35], 34, crystal),
    strewn([21.5, 4.75], [3.3, 0.25], 36, crystal),
    each("25.3,1.5 26.3,2.1 22.6,1.6", (spot) =>
      placed(spot, spot[0] * 47, raised(box([-0.42, -0.18], 0.84, 0.36), "#7d6a3c"), line("M-26-17v34", INK, 3)),
    ),
    strewn([23.5, 2.5], [0.36, 0.36], 16, pebble),
    fire([23.5, 2.5], "#ff8a2e"),
  ],
  slabs: [slabs()],
  hall: [
    each("8,17.8 9.5,17.8 13.5,17.8 8,21.2 9.5,21.2 11,21.2 12.5,21.2 14,21.2", (spot) =>
      coffin(spot, spot[0] > 11 ? 4 : -5, STONE),
    ),
    wash("hall", WATER, 0.55),
    shape(patch([11, 19.6], [3.4, 1.3]), "#123f55", 0, 0.35),
    strewn([11, 19.5], [3.8, 2.2], 46, ripple),
    each("9,19 13,19 9,20 13,20", pillar),
  ],
  tomb: [
    wash("tomb", "#3d4f8f", 0.4),
    line(circle([18.5, 19.5], 1.75) + circle([18.5, 19.5], 1.5) + spokes([18.5, 19.5], 1.5, 1.75, 36), GOLD, 4, 0.85),
    pool([17, 20.4], [1.6, 1.4], 6),
    raised(box([18, 18.6], 1, 1.8), PALE),
    coffin([18.5, 19.5], 0, GOLD),
    each("17,18 20,18 17,21 20,21", pillar),
  ],
  spring: [
    wash("spring", "#4f9446", 0.55),
    strewn([26, 20.6], [3, 2.4], 60, (size) => shape(patch(HERE, [0.15 + size * 0.25, 0.2]), "#2f7038", 0, 0.4)),
    line("M2730 2050V1800", INK, 58) + line("M2730 2050V1800", WATER, 48),
    pool([26.6, 21], [1.9, 1.3], 9),
    line(circle([26.6, 21], 0.2) + circle([26.6, 21], 0.42), FOAM, 4, 0.7),
    strewn([24.2, 21.7], [0.9, 0.9], 26, growth),
    strewn([26.5, 22.7], [1.6, 0.25], 20, growth),
    strewn([28.6, 19.9], [0.3, 0.9], 12, growth),
    raised(box([26.75, 18.68], 1.1, 0.24), "#4a3a2a"),
    ...[15, 8].map((width, index) => line(circle(WHEEL, 0.4) + spokes(WHEEL, 0, 0.54, 8), index ? GOLD : INK, width)),
  ],
  cistern: [
    shape(circle(BASIN, 3.45), "#2f6f9f", 4),
    line(spokes(BASIN, 3.15, 3.45, 72), FOAM, 3, 0.6),
    ...["#b4a78b", "#9c917a", "#827a68", "#66624f"].map((color, step) =>
      shape(circle(BASIN, 3.15 - step * 0.33), color, 3),
    ),
    line(spokes(BASIN, 2.16, 3.15, 24), INK, 2, 0.4),
    strewn(BASIN, [1.9, 1.9], 26, (size) => shape(patch(HERE, [0.1 + size * 0.3, 0.14]), "#46543a", 0, 0.6)),
    pool([24.6, 12.3], [0.8, 0.5], 2),
    pool([26.4, 10.6], [0.55, 0.4], 1),
    shape(circle(BASIN, 0.42), INK) + line(circle(BASIN, 0.42) + spokes(BASIN, 0.08, 0.42, 10), BRONZE, 6),
    each("23,8 28,8 22,9 22,14 23,15 28,15", pillar),
    each("29,10 29,13", (spot) => fire(spot, "#7fa8ff")),
  ],
  vault: [
    wash("vault", "#7a1f2b", 0.5),
    line(box([31.25, 9.25], 2.5, 4.5), GOLD, 4, 0.8),
    raised(box([33.15, 11.1], 0.65, 0.8), PALE),
    chest([32.9, 9.65], 8),
    chest([33.1, 13.3], -14),
    strewn([32.6, 13.1], [0.8, 0.5], 50, () => shape(circle(HERE, 0.045), GOLD, 1)),
    jar([31.6, 13.4], GOLD),
  ],
};
