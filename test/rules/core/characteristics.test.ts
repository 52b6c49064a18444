import { describe, expect, it } from "vitest";
import {
  damageModifier,
  dexStrikeRank,
  fatiguePoints,
  totalHitPoints,
} from "../../../src/rules/core/characteristics.ts";
import { categoryModifiers, skillParts, SKILLS, skillTotal } from "../../../src/rules/core/skills.ts";

const AVERAGE = { str: 10, con: 10, siz: 10, int: 10, pow: 10, dex: 10, app: 10 };

describe("attributes", () => {
  it.each([
    [12, "-1d4"],
    [13, ""],
    [24, ""],
    [25, "+1d4"],
    [32, "+1d4"],
    [33, "+1d6"],
    [40, "+1d6"],
    [41, "+2d6"],
    [56, "+2d6"],
    [57, "+3d6"],
  ])("STR + SIZ of %i gives a damage modifier of '%s'", (total, modifier) =>
    expect(damageModifier(total - 5, 5)).toBe(modifier),
  );

  it("agree with the giant worm in Petersen's bestiary", () => {
    expect([damageModifier(78, 114), totalHitPoints(78, 114)]).toEqual(["+11d6", 96]);
  });

  it("round hit points and strike rank up, and let fatigue points go below 0", () => {
    expect([totalHitPoints(12, 13), dexStrikeRank(13), fatiguePoints(3, 4)]).toEqual([13, 5, -3]);
  });
});

describe("category modifiers", () => {
  it("agree with the Roll20 RuneQuest 3 sheet", () => {
    expect(categoryModifiers({ str: 15, con: 17, siz: 16, int: 14, pow: 11, dex: 8, app: 17 })).toEqual({
      agility: -5,
      communication: 9,
      knowledge: 4,
      magic: 4,
      manipulation: 5,
      perception: 9,
      stealth: -9,
      attack: 5,
      parry: -5,
    });
  });

  it("round a secondary half away from zero, and stop it at +10", () => {
    expect([5, 17, 50].map((str) => categoryModifiers({ ...AVERAGE, str }).agility)).toEqual([-3, 4, 10]);
  });
});

describe("a skill", () => {
  const clever = { ...AVERAGE, int: 16, dex: 13 };
  const total = (id, points) => skillTotal(skillParts(SKILLS[id], clever), points);

  it("is its base, its category's modifier and its points", () => expect(total("firstAid", 20)).toBe(10 + 6 + 20));
  it("with no base takes no modifier until it is learned", () =>
    expect([total("readWrite", null), total("readWrite", 1)]).toEqual([0, 7]));
  it("of the temples takes no modifier at all", () => expect(total("intensity", 55)).toBe(55));
  it("starts at DEX + INT if it is Missile Control", () => expect(total("missileControl", null)).toBe(29));
});
