import { describe, expect, it } from "vitest";
import { crossWall, holdBreath } from "../../../src/rules/map/crossing.ts";
import { poorestLand } from "../../../src/rules/map/land.ts";
import { wallObstacles } from "../../../src/rules/map/obstacles.ts";
import { freshState, metersMoved, mightOf, placingRefusals } from "../../../src/rules/map/raised-wall.ts";
import { wallFigures } from "../../../src/rules/sorcery/walls.ts";

const codes = (notes) => notes.map(({ code }) => code);

describe("painted land", () => {
  it("is as poor as the poorest region that covers the spot", () => {
    expect(poorestLand(["fertile", "semiBarren"])).toBe("semiBarren");
    expect(poorestLand([])).toBeUndefined();
  });
});

describe("a raised wall", () => {
  it("keeps half its rolled STR when dispelled from level 4 to 2", () => {
    expect(mightOf(wallFigures("air", 2), freshState(wallFigures("air", 4), 18))).toBe(9);
  });

  it("moves 3 m a round for each point of Movement, less what it has used", () => {
    const wall = wallFigures("fire", 3, 2);
    const placing = { distance: 10, range: 50, movedAlready: 4 };
    expect(placingRefusals(wall, { ...placing, travel: 2 })).toEqual([]);
    expect(placingRefusals(wall, { ...placing, travel: 2.5 })).toEqual([{ code: "wall.tooFar", travel: 2.5, left: 2 }]);
  });

  it("has all its movement again next round, and for every move outside a fight", () => {
    const state = { moved: { at: 24, meters: 4 } };
    expect([24, 36, null].map((round) => metersMoved(state, round))).toEqual([4, 0, 0]);
  });

  it("goes anywhere in range at first, and without Movement stays there", () => {
    const [wall, placing] = [wallFigures("earth", 3), { range: 50, movedAlready: 0 }];
    expect(placingRefusals(wall, { ...placing, distance: 50, travel: null })).toEqual([]);
    expect(codes(placingRefusals(wall, { ...placing, distance: 51, travel: 1 }))).toEqual([
      "wall.outOfRange",
      "wall.still",
    ]);
  });
});

describe("crossing a wall", () => {
  const rurik = { siz: 13, enc: 10, dex: 10, pow: 12 };

  it("matches SIZ 13 and 10 ENC against Air of STR 20 at 30%, and throws back 2 m on a failure", () => {
    const cross = (d100, footing) => crossWall(wallFigures("air", 4), 20, rurik, { d100, direction: 1, footing });
    expect(cross(30, 1).enters).toBe(true);
    expect(cross(31, 50)).toMatchObject({
      enters: false,
      falls: false,
      notes: [{ code: "wall.thrown.left", meters: 2 }],
    });
    expect(cross(31, 51).falls).toBe(true);
  });

  it("loses POW 12 in a Moon wall of POW 14 on a roll over 40", () => {
    const cross = (d100) => crossWall(wallFigures("moon", 4), 14, rurik, { d100, direction: 3, footing: 1 }).notes;
    expect(codes(cross(40))).toEqual(["wall.keepsBearings"]);
    expect(cross(41)).toEqual([{ code: "wall.lost", bearing: 90 }]);
  });

  it("is stopped by Earth, and not by Fire or still Water", () => {
    const enters = (type) => crossWall(wallFigures(type, 3), 10, rurik, { d100: 100, direction: 1, footing: 1 }).enters;
    expect(["earth", "fire", "water"].map(enters)).toEqual([false, true, true]);
  });

  it("holds the breath at CON × 10 in the first round under water and CON × 8 in the third", () => {
    expect(holdBreath(9, 12, 90)).toEqual({ holds: true, chance: 90 });
    expect(holdBreath(9, 36, 73)).toEqual({ holds: false, chance: 72 });
  });
});

describe("an attack through walls", () => {
  const through = (type, level, more = {}) => ({
    name: type,
    wall: wallFigures(type, level),
    attackerInside: false,
    targetInside: false,
    ...more,
  });

  it("loses 15% and 3 damage to Water 3, and 2 more damage to Fire 2 behind it", () => {
    expect(wallObstacles([through("water", 3), through("fire", 2)], "melee")).toMatchObject({
      chance: -15,
      damage: -5,
      warnings: [],
    });
  });

  it("is at −20% through Moon 2 or from inside it, and at +20% against somebody inside", () => {
    const chance = (more) => wallObstacles([through("moon", 2, more)], "melee").chance;
    expect([{}, { attackerInside: true }, { targetInside: true }].map(chance)).toEqual([-20, -20, 20]);
  });

  it("hits at random through Darkness, and through Fire only with a missile", () => {
    const warned = (type, reach) => codes(wallObstacles([through(type, 1)], reach).warnings);
    expect([warned("dark", "melee"), warned("fire", "missile"), warned("fire", "melee")]).toEqual([
      ["wall.randomHits"],
      ["wall.randomHits"],
      [],
    ]);
  });

  it("has no chance through Earth, whatever the skill", () => {
    expect(999 + wallObstacles([through("earth", 1)], "missile").chance).toBeLessThan(0);
  });
});
