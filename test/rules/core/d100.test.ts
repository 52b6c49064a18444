import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { gradeBands, gradeOdds, gradeRoll, GRADES } from "../../../src/rules/core/d100.ts";
import { resistanceChance } from "../../../src/rules/core/resistance.ts";

describe("a d100 roll", () => {
  it.each([
    [3, "critical"],
    [4, "special"],
    [12, "special"],
    [13, "success"],
    [60, "success"],
    [61, "failure"],
    [98, "failure"],
    [99, "fumble"],
  ])("of %i against 60%% is a %s", (roll, grade) => {
    expect(gradeRoll(60, roll)).toBe(grade);
  });

  // The steps of the table in Peter Maranci's RuneQuest III game sheet and M. Eronen's calculator.
  it.each([
    [29, 1],
    [30, 2],
    [49, 2],
    [50, 3],
    [70, 4],
    [89, 4],
    [90, 5],
  ])("at %i%% is critical up to %i", (chance, roll) => {
    expect(gradeBands(chance).critical).toBe(roll);
  });

  it.each([
    [1, 96],
    [10, 96],
    [11, 97],
    [30, 97],
    [31, 98],
    [51, 99],
    [70, 99],
    [71, 100],
    [150, 100],
  ])("at %i%% fumbles from %i", (chance, roll) => {
    expect([gradeRoll(chance, roll - 1) === "fumble", gradeRoll(chance, roll)]).toEqual([false, "fumble"]);
  });

  it("always succeeds on 01 to 05 with any chance at all, and always fails on 96", () => {
    expect([gradeRoll(1, 5), gradeRoll(0, 1), gradeRoll(200, 96)]).toEqual(["success", "failure", "failure"]);
  });

  it("keeps widening criticals and specials above 100%", () => {
    expect(gradeBands(160)).toMatchObject({ critical: 8, special: 32, success: 95 });
  });

  it("has odds that count the hundred rolls", () => {
    fc.assert(
      fc.property(fc.integer({ min: -20, max: 3000 }), (chance) => {
        const rolled = Array.from({ length: 100 }, (_, index) => gradeRoll(chance, index + 1));
        for (const grade of GRADES)
          expect(gradeOdds(chance)[grade]).toBe(rolled.filter((each) => each === grade).length);
      }),
    );
  });

  it("is never made worse by a better chance", () => {
    fc.assert(
      fc.property(fc.nat(300), fc.integer({ min: 1, max: 100 }), (chance, roll) => {
        expect(GRADES.indexOf(gradeRoll(chance + 1, roll))).toBeLessThanOrEqual(
          GRADES.indexOf(gradeRoll(chance, roll)),
        );
      }),
    );
  });
});

describe("the resistance table", () => {
  it("gives 5% for each point of difference, between 5% and 95%", () => {
    const chances = [
      resistanceChance(14, 11),
      resistanceChance(10, 10),
      resistanceChance(1, 30),
      resistanceChance(30, 1),
    ];
    expect(chances).toEqual([65, 50, 5, 95]);
  });

  it("gives the two sides chances that add up to 100", () => {
    fc.assert(fc.property(fc.nat(60), fc.nat(60), (a, b) => resistanceChance(a, b) + resistanceChance(b, a) === 100));
  });
});
