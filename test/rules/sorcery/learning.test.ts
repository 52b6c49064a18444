import { describe, expect, it } from "vitest";
import { ELEMENTS, standardRecipe } from "../../../src/rules/sorcery/index.ts";
import { runeDifficulty } from "../../../src/rules/sorcery/difficulty.ts";
import { canTeach, researchHours } from "../../../src/rules/sorcery/learning.ts";
import { planSacrifice, planUnlearning } from "../../../src/rules/sorcery/sacrifice.ts";
import { rollSacrifice } from "../../../src/rules/sorcery/sacrifice.ts";
import { codes, loaded, runes } from "./support.ts";

const held = (level, skill, floor = 0) => ({ level, skill, floor });
const sorcerer = (owned, rest = {}) => ({
  pow: 15,
  alignment: "water",
  form: "man",
  magicModifier: 7,
  runes: owned,
  ...rest,
});
const sacrifice = (who, rune, rolls, house = {}) =>
  rollSacrifice(who, planSacrifice(who, rune, house), loaded(...rolls));

describe("difficulty", () => {
  const difficulty = (rune) => runeDifficulty(rune, { alignment: "water", form: "man" });

  it("grows round the wheel for Bob, who was born under Water", () => {
    expect(Object.fromEntries(ELEMENTS.map((rune) => [rune, difficulty(rune)]))).toEqual({
      water: "easy",
      darkness: "medium",
      air: "medium",
      earth: "hard",
      moon: "hard",
      fire: "veryHard",
    });
  });

  it("is medium for his own Form, Mastery and the Powers, and hard for other Forms", () => {
    expect(["man", "mastery", "luck", "beast", "infinity"].map(difficulty)).toEqual([
      "medium",
      "medium",
      "medium",
      "hard",
      "lost",
    ]);
  });
});

describe("sacrifice", () => {
  it("gives a first element and a first Form free, with lessons but no sacrifice die", () => {
    const novice = sorcerer({}, { alignment: "" });
    expect(planSacrifice(novice, "water")).toMatchObject({ powCost: 0, alignment: "water" });
    expect(sacrifice(novice, "man", [[6, 5]])).toEqual({ man: held(1, 10) });
    expect(planSacrifice(sorcerer({ water: held(1, 10) }), "fire").powCost).toBe(1);
  });

  it("opens a rune at its die, its lessons and the Magic modifier, and only the die is its floor", () => {
    expect(
      sacrifice(sorcerer({}), "mastery", [
        [6, 4],
        [6, 1],
      ]),
    ).toEqual({ mastery: held(1, 11, 4) });
  });

  it("can leave Bob with 15% in Water after ten POW", () => {
    let water = held(1, 0);
    for (const roll of [1, 2, 1, 2, 1, 2, 1, 2, 1, 2])
      ({ water } = sacrifice(sorcerer({ water }), "water", [[6, roll]]));
    expect(water).toEqual(held(11, 15, 15));
  });

  it("moves alignment only to an element whose level is higher", () => {
    const alignmentAfter = (earth) =>
      planSacrifice(sorcerer({ water: held(2, 40), earth: held(earth, 20) }), "earth").alignment;
    expect([1, 2].map(alignmentAfter)).toEqual(["water", "earth"]);
  });

  const mixed = sorcerer({ moon: held(1, 20), darkness: held(3, 50, 47), fire: held(1, 30), earth: held(1, 30) });

  it("leaves the other elements alone, as the covering note says", () => {
    expect(sacrifice(mixed, "moon", [[6, 6]])).toEqual({ moon: held(2, 26, 6) });
  });

  it("without the note, gives Moon a d10 and costs the others, never below their floors", () => {
    const after = sacrifice(
      mixed,
      "moon",
      [
        [10, 10],
        [3, 3],
        [2, 2],
        [3, 3],
      ],
      { largeSacrificeDie: true, opposedRuneLoss: true },
    );
    expect(after).toEqual({ moon: held(2, 30, 10), darkness: held(3, 47, 47), fire: held(1, 27), earth: held(1, 28) });
  });

  it("takes 3 POW to go from Fate 2 to Luck", () => {
    const fated = sorcerer({ fate: held(2, 30) });
    expect(planSacrifice(fated, "luck")).toMatchObject({
      blockedBy: "fate",
      refusals: [{ code: "sacrifice.opposed" }],
    });
    expect(planUnlearning(fated, "fate")).toEqual({ powCost: 2, refusals: [] });
    expect(planSacrifice(sorcerer({}), "luck")).toMatchObject({ powCost: 1, refusals: [] });
  });

  it("lets Stasis and Movement be held together", () => {
    expect(planSacrifice(sorcerer({ stasis: held(1, 30) }), "movement").refusals).toEqual([]);
  });

  it("refuses Infinity, and the last point of POW", () => {
    expect(codes(planSacrifice(sorcerer({}), "infinity").refusals)).toEqual(["sacrifice.infinity"]);
    expect(codes(planSacrifice(sorcerer({}, { pow: 1 }), "magic").refusals)).toEqual(["sacrifice.lastPow"]);
    expect(codes(planUnlearning(sorcerer({ fate: held(2, 30) }, { pow: 2 }), "fate").refusals)).toEqual([
      "sacrifice.lastPow",
    ]);
  });
});

describe("research", () => {
  it("takes 40 hours a rune, optional ones too, and 20 for one mastered", () => {
    expect(researchHours(standardRecipe("wall", "fire"), runes({ fire: [1, 89], mastery: [1, 90] }))).toBe(140);
  });

  it("can be taught only by a master of every rune", () => {
    const teaches = (movement) =>
      canTeach(standardRecipe("bolt", "air"), runes({ air: [1, 90], mastery: [1, 95], movement: [1, movement] }));
    expect([89, 90].map(teaches)).toEqual([false, true]);
  });
});
