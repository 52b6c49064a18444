import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { opposite } from "../../../src/rules/core/change.ts";
import { dice, formatDice, maxOfDice, parseDice, rollDice } from "../../../src/rules/core/dice.ts";

describe("a dice formula", () => {
  it("is read as people type it", () => {
    expect(parseDice(" 2D6 + d4 − 1")).toEqual({
      groups: [
        { count: 2, faces: 6 },
        { count: 1, faces: 4 },
      ],
      add: -1,
    });
  });

  it.each(["1d", "1d0", "2 3", "1d6*2", "[[1d6]]", "@str", "1e9", "101d6", "1d1001", "1+".repeat(40) + "1"])(
    "is refused if it is %s",
    (text) => {
      expect(parseDice(text)).toBeNull();
    },
  );

  it("subtracts a negative damage modifier's dice", () => {
    expect([rollDice(dice("1d8+1-1d4"), () => 3), maxOfDice(dice("1d8+1-1d4"))]).toEqual([1, 8]);
  });

  it("reads back as it was written", () => {
    const group = fc.record({
      count: fc.integer({ min: -9, max: 9 }).filter(Boolean),
      faces: fc.integer({ min: 1, max: 100 }),
    });
    fc.assert(
      fc.property(fc.array(group, { maxLength: 4 }), fc.integer({ min: -99, max: 99 }), (groups, add) => {
        expect(parseDice(formatDice({ groups, add }))).toEqual({ groups, add });
      }),
    );
  });
});

describe("undoing changes", () => {
  it("takes back each difference, last first, and leaves groundwork in place", () => {
    const changes = [
      { path: "skills.climb", set: {}, was: null, keep: true },
      { path: "magicPoints.value", add: -10 },
      { path: "powTicked", set: true, was: false },
    ];
    expect(opposite(changes)).toEqual([
      { path: "powTicked", set: false, was: true },
      { path: "magicPoints.value", add: 10 },
    ]);
  });
});
