import { describe, expect, it } from "vitest";
import { RUNE_SPELLS } from "../../../src/content/rune-spells.ts";
import { breathChance } from "../../../src/rules/combat/hazards.ts";
import { formatDice } from "../../../src/rules/core/dice.ts";
import { keepBearingsChance, pushThroughChance } from "../../../src/rules/map/crossing.ts";
import { quenchedLevels } from "../../../src/rules/map/raised-wall.ts";
import { explosionDamage, explosionOf, inHarmony, planCombination } from "../../../src/rules/sorcery/combination.ts";
import {
  conflictSurvivors,
  firstSplit,
  overlapSurvivors,
  planRuneCast,
  runePower,
  wallOf,
  wearDown,
} from "../../../src/rules/sorcery/index.ts";
import { interact, interactionOf } from "../../../src/rules/sorcery/interaction.ts";
import { breakageChance, wallFigures } from "../../../src/rules/sorcery/walls.ts";
import { ADEPT, cast, codes } from "./support.ts";

const wall = (element, effect, duration, shape, more = {}) => ({
  [element]: { effect },
  stasis: { duration },
  mastery: { shape },
  ...more,
});
const d = (count, faces) => ({ groups: [{ count, faces }], add: 0 });

describe("Rurik's Dispel Magic 1 against Bob's Fire 5 wall", () => {
  function history(shape) {
    const seen = [];
    let { sorcery } = cast("wall", wall("fire", 5, 2, shape, { movement: { propulsion: 1 } }));
    while ((sorcery = wearDown(sorcery, 1)))
      seen.push([wallOf(sorcery).level, runePower(sorcery).durationSeconds / 60]);
    return seen;
  }

  it("shrinks it to level 1, then takes its Stasis, and fells it with the sixth cast", () => {
    expect(history(1)).toEqual([
      [4, 12],
      [3, 12],
      [2, 12],
      [1, 12],
      [1, 6],
    ]);
  });

  it("needs a seventh when the wall has the Mastery 2 that its size calls for", () => {
    expect(history(2)).toHaveLength(6);
  });
});

describe("walls", () => {
  it.each([
    ["earth", { armorPoints: 3, hitPoints: d(3, 6) }],
    ["fire", { weaponDamage: -3, heatToObjects: 3, damage: d(3, 6), randomHits: "missiles" }],
    ["air", { toHit: -15, strength: d(3, 8) }],
    ["water", { toHit: -15, weaponDamage: -3, drowns: true, strength: d(2, 3) }],
    ["dark", { randomHits: "all" }],
    ["cold", { armorInside: -3, chill: 3, breakage: 15 }],
    ["moon", { toHit: -30, pow: d(3, 6), toBeHitInside: 30, toHitInside: -30 }],
  ])("gives a %s wall of level 3 and Movement 2 its own numbers", (type, traits) => {
    expect(wallFigures(type, 3, 2)).toEqual({ type, level: 3, cubicMeters: 3, metersARound: 6, ...traits });
  });

  it("matches SIZ and a third of ENC against Air, and POW against Moon", () => {
    expect([pushThroughChance(13, 10, 14), keepBearingsChance(11, 14)]).toEqual([60, 35]);
  });

  it("puts out Fire with water or Extinguish, and lets Cold wear off by the minute", () => {
    expect(quenchedLevels(44, 1)).toBe(4);
    expect([0, 1, 2.5, 9].map((minutes) => breakageChance(3, minutes))).toEqual([15, 10, 5, 0]);
  });

  it("has Rurik hold his breath in a wall of Water", () => {
    expect(wallOf(cast("wall", wall("water", 2, 1, 1)).sorcery).drowns).toBe(true);
    expect([1, 2].map((round) => breathChance(8, round))).toEqual([80, 72]);
  });
});

describe("combining", () => {
  const bobAndBill = [wall("air", 6, 2, 2), wall("earth", 9, 3, 3)];
  const damageAt = (house) =>
    [0, 10, 20, 21]
      .map((meters) => explosionDamage(explosionOf(bobAndBill, house), meters))
      .map((dice) => dice && formatDice(dice));

  it("blows up Bob's Air and Bill's Earth with no contest, for 1d10 out to 20 m", () => {
    expect(planCombination({ method: "signal", splits: bobAndBill })).toMatchObject({
      reaction: "explosion",
      contest: false,
      refusals: [],
    });
    expect(damageAt({})).toEqual(["1d10", "1d10", "1d10", null]);
  });

  it("without the covering note, does 10d10 at the altar and 1d10 at 20 m", () => {
    expect(damageAt({ scaledExplosion: true })).toEqual(["10d10", "5d10", "1d10", null]);
  });

  it("fuses Darkness and Water into ice, with a contest unless the casters are in Harmony", () => {
    const splits = [wall("water", 2, 1, 1), wall("darkness", 2, 1, 1)];
    expect(planCombination({ method: "overlap", splits })).toMatchObject({
      reaction: "fusion",
      product: "ice",
      contest: true,
    });
    expect(planCombination({ method: "harmony", splits, linked: true })).toMatchObject({
      contest: false,
      refusals: [],
    });
  });

  it("joins Fertility and Death only through Mental Harmony", () => {
    const splits = [{ fertility: { effect: 1 } }, { death: { effect: 1 } }];
    expect(codes(planCombination({ method: "signal", splits }).refusals)).toEqual(["combine.opposedPowers"]);
    expect(codes(planCombination({ method: "harmony", splits }).refusals)).toEqual(["combine.noHarmony"]);
    expect(planCombination({ method: "harmony", splits, linked: true })).toMatchObject({
      product: "undead",
      refusals: [],
    });
  });

  it("leaves other pairs of elements to the GM, who can't overrule the text's", () => {
    const ruled = (splits) => planCombination({ method: "signal", splits, ruling: "cancel" }).reaction;
    expect([ruled([wall("fire", 1, 1, 1), wall("water", 1, 1, 1)]), ruled(bobAndBill)]).toEqual([
      "cancel",
      "explosion",
    ]);
  });

  it("needs Harmony to be mutual or to run round a loop", () => {
    const joined = (...links) =>
      inHarmony(
        links.map(([caster, target]) => ({ caster, target })),
        "a",
        "b",
      );
    expect([joined("ab"), joined("ab", "ba"), joined("ab", "bc"), joined("ab", "bc", "ca")]).toEqual([
      false,
      true,
      false,
      true,
    ]);
  });

  it.each([
    [
      [60, 40],
      [true, true],
      [false, false],
    ],
    [
      [61, 41],
      [false, false],
      [false, false],
    ],
    [
      [60, 41],
      [true, false],
      [true, false],
    ],
    [
      [61, 40],
      [false, true],
      [false, true],
    ],
  ])("settles 12 against 10 on rolls of %j: an overlap leaves %j, a conflict %j", (rolls, overlap, conflict) => {
    expect([overlapSurvivors([12, 10], rolls), conflictSurvivors([12, 10], rolls)]).toEqual([overlap, conflict]);
  });
});

describe("two spells on one subject", () => {
  const [heat, cold, befuddle] = ["Heat Protection", "Cold Protection", "Befuddlement"].map((wanted) => {
    const setting = { caster: ADEPT, spell: RUNE_SPELLS.find(({ name }) => name === wanted).recipe };
    return planRuneCast({ ...setting, choices: firstSplit(setting) }).sorcery;
  });

  it("stacks like wards, and sets Bob's heat ward against Bill's cold one", () => {
    expect([heat, cold, befuddle].map((other) => interactionOf(heat, other))).toEqual(["stack", "conflict", "apart"]);
  });

  it("lets a ward sit beside a blade spell, but not beside Protection", () => {
    const beside = (kind, subject) => interact(heat.recipe.effects, [{ kind, subject }]);
    expect([beside("boost", "attack"), beside("armor", "")]).toEqual([false, true]);
  });
});
