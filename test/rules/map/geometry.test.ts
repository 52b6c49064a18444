import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { contains, crosses } from "../../../src/rules/map/geometry.ts";
import { sweeps, travel } from "../../../src/rules/map/movement.ts";

/** Runs north to south, from (10, 7) to (10, 13). */
const WALL = { x: 10, y: 10, width: 6, height: 0.5, rotation: 90 };
const at = (x, y) => ({ x, y });

describe("a wall on the map", () => {
  it("holds whoever stands in its thickness, and nobody beside it or past its end", () => {
    expect([at(10.2, 12.9), at(10.3, 10), at(10, 13.1)].map((point) => contains(WALL, point))).toEqual([
      true,
      false,
      false,
    ]);
  });

  it("is crossed by a shot through it, but not by one past its end or one that falls short", () => {
    expect(crosses(WALL, at(0, 10), at(20, 14))).toBe(true);
    expect(crosses(WALL, at(0, 14), at(20, 14))).toBe(false);
    expect(crosses(WALL, at(0, 10), at(9, 10))).toBe(false);
  });

  it("passes over those in its path as it moves or turns", () => {
    expect(sweeps(WALL, { ...WALL, x: 16 }, at(13.1, 11))).toBe(true);
    expect(sweeps(WALL, { ...WALL, x: 16 }, at(13.1, 14))).toBe(false);
    expect(sweeps(WALL, { ...WALL, rotation: 30 }, at(11, 11.5))).toBe(true);
    expect(sweeps(WALL, { ...WALL, rotation: 30 }, at(9, 11.5))).toBe(false);
  });

  it("has moved as far as its further end, and not at all if turned end for end", () => {
    expect(travel(WALL, { ...WALL, x: 13, y: 14 })).toBeCloseTo(5);
    expect(travel(WALL, { ...WALL, rotation: 30 })).toBeCloseTo(3);
    expect(travel(WALL, { ...WALL, rotation: 270 })).toBeCloseTo(0);
  });

  const coordinate = fc.integer({ min: -200, max: 200 });
  const point = fc.record({ x: coordinate, y: coordinate });
  const slab = fc.record({
    x: coordinate,
    y: coordinate,
    width: fc.integer({ min: 1, max: 300 }),
    height: fc.integer({ min: 1, max: 50 }),
    rotation: fc.integer({ min: 0, max: 359 }),
  });

  it("is crossed by any line that has a point well inside it, and by none that stays well clear", () => {
    fc.assert(
      fc.property(slab, point, point, (wall, a, b) => {
        const steps = Array.from({ length: 601 }, (_, n) =>
          at(a.x + ((b.x - a.x) * n) / 600, a.y + ((b.y - a.y) * n) / 600),
        );
        const meets = (margin) =>
          steps.some((step) => contains({ ...wall, width: wall.width + margin, height: wall.height + margin }, step));
        if (meets(-0.5)) expect(crosses(wall, a, b)).toBe(true);
        if (!meets(2)) expect(crosses(wall, a, b)).toBe(false);
      }),
    );
  });

  it("never travels less than its centre does", () => {
    fc.assert(
      fc.property(slab, point, fc.integer({ min: 0, max: 359 }), (wall, to, rotation) => {
        expect(travel(wall, { ...wall, ...to, rotation })).toBeGreaterThanOrEqual(
          Math.hypot(to.x - wall.x, to.y - wall.y) - 1e-9,
        );
      }),
    );
  });
});
