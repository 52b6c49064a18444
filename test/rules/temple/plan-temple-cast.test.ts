import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { planTempleCast } from "../../../src/rules/index.ts";
import { choicesForTargets } from "../../../src/rules/temple/plan-temple-cast.ts";

const CHRISTENG = {
  magicBonus: 10,
  magicPoints: 14,
  pow: 16,
  skills: { intensity: 55, duration: 40, range: 20, multispell: 35 },
};
const DOOMKILL = { skill: 30, basicCost: 6, instant: true, resistedBy: "pow" };

function plan(choices, { caster = {}, spell = {}, house, ...situation } = {}) {
  return planTempleCast(
    { caster: { ...CHRISTENG, ...caster }, spell: { ...DOOMKILL, ...spell }, choices, ...situation },
    house,
  );
}
const refusals = (...args) => plan(...args).refusals.map(({ code }) => code);

describe("Christeng's Doomkill at Intensity 6 and Range 4", () => {
  const EXAMPLE = { intensity: 6, range: 4 };

  it("is 20%, limited by Range, for 10 MP, reaches 160 m and goes off 2 ranks late", () => {
    expect(plan(EXAMPLE)).toMatchObject({
      chance: 20,
      limitedBy: "range",
      cost: 10,
      rangeMeters: 160,
      delay: 2,
      durationSeconds: 0,
      refusals: [],
    });
  });

  it("charges 1 MP for a critical or a failure, however many were invested, and all for a fumble", () => {
    expect(plan(EXAMPLE).costs).toEqual({ critical: 1, special: 10, success: 10, failure: 1, fumble: 10 });
  });

  it("costs half in fertile land and double in semi-barren, with the same cap and delay", () => {
    expect(plan(EXAMPLE, { zone: "fertile" })).toMatchObject({ cost: 5, delay: 2, refusals: [] });
    const costly = plan(EXAMPLE, { zone: "semiBarren", caster: { magicPoints: 21 } });
    expect(costly).toMatchObject({ cost: 20, delay: 2, refusals: [], costs: { failure: 1, critical: 1, fumble: 20 } });
  });

  it("attacks with the lower of POW and the MP that he has before paying", () => {
    expect([plan(EXAMPLE).attack, plan(EXAMPLE, { caster: { magicPoints: 25 } }).attack]).toEqual([14, 16]);
    expect(plan(EXAMPLE, { house: { resistAfterPaying: true } }).attack).toBe(4);
  });

  it("takes a situational modifier", () => expect(plan(EXAMPLE, { modifier: 15 }).chance).toBe(35));
});

describe("the skills that count", () => {
  const easy = { spell: { skill: 90, basicCost: 1, instant: false } };
  it("are the spell alone at Intensity 1", () =>
    expect(plan({}, easy)).toMatchObject({ chance: 90, cost: 1, rangeMeters: 10, durationSeconds: 60 }));
  it("include Intensity above 1", () => expect(plan({ intensity: 2 }, easy).chance).toBe(55));
  it("include Duration and Multispell only with MP in them", () => {
    expect([plan({ duration: 1 }, easy).chance, plan({ multispell: 1 }, easy).chance]).toEqual([40, 35]);
  });
  it("may be above 100", () => expect(plan({}, { spell: { skill: 130, basicCost: 1 } }).chance).toBe(130));
});

describe("a cast is refused", () => {
  it.each([
    ["in barren land", {}, { zone: "barren" }, "barren"],
    ["with too few MP", {}, { caster: { magicPoints: 5 } }, "tooFewMagicPoints"],
    ["above the Bonus", { intensity: 11 }, {}, "aboveBonus"],
    ["above the Bonus, though fertile land halves the price", { intensity: 12 }, { zone: "fertile" }, "aboveBonus"],
    ["with no Bonus", {}, { caster: { magicBonus: 0 } }, "noMagicBonus"],
    ["below the basic cost", { intensity: 5 }, {}, "belowBasicCost"],
    ["with Duration on an instant spell", { duration: 1 }, {}, "takesNo.duration"],
    ["with Range on a touch spell", { range: 1 }, { spell: { reach: "touch" } }, "takesNo.range"],
    ["at 0%", { range: 1 }, { caster: { skills: { intensity: 55 } } }, "unlearned"],
    ["at more targets than Multispell pays for", {}, { targets: [{ distance: 1 }, { distance: 1 }] }, "tooManyTargets"],
    ["with a fraction of a point", { range: 2.5 }, {}, "badNumber"],
    ["with negative points", { range: -1 }, {}, "badNumber"],
    ["with Duration 1100", { duration: 1100 }, { spell: { instant: false } }, "badNumber"],
  ])("%s", (_why, choices, situation, code) => expect(refusals(choices, situation)).toEqual([code]));

  it("by the MP paid where the table caps after the land", () => {
    expect(refusals({ intensity: 12 }, { zone: "fertile", house: { capAfterLand: true } })).toEqual([]);
  });

  it("but only warned of for a target out of range, or for the last MP", () => {
    const risky = plan({}, { targets: [{ distance: 11 }], caster: { magicPoints: 6 } });
    expect([risky.refusals, risky.warnings.map(({ code }) => code)]).toEqual([[], ["lastMagicPoint", "outOfReach"]]);
  });
});

describe("any temple cast", () => {
  it("headed “duration in days” lasts a day, doubled by each MP", () => {
    const spell = { instant: false, qualifiers: ["duration in days"] };
    expect([0, 2].map((duration) => plan({ duration }, { spell }).durationSeconds / 86_400)).toEqual([1, 4]);
  });

  it("on oneself pays no heed to who is targeted", () => {
    const { refusals, warnings } = plan(
      {},
      { spell: { reach: "self" }, targets: [{ distance: 50 }, { distance: 60 }] },
    );
    expect([refusals, warnings]).toEqual([[], []]);
  });

  it("is refused, not thrown, when a figure is missing or a choice is mistyped", () => {
    expect(planTempleCast({ choices: null, targets: null }, null).refusals.map(({ code }) => code)).toEqual([
      "tooFewMagicPoints",
      "noMagicBonus",
      "unlearned",
    ]);
    expect(refusals({ rnage: 4 })).toEqual(["unknownOption"]);
  });

  it("rounds a fertile price up, and is delayed only by whole fives", () => {
    const spell = { basicCost: 1 };
    expect([1, 3].map((intensity) => plan({ intensity }, { spell, zone: "fertile" }).cost)).toEqual([1, 2]);
    expect([4, 5].map((intensity) => plan({ intensity }, { spell }).delay)).toEqual([0, 1]);
  });

  it("gets the least Range and Multispell that its targets need", () => {
    fc.assert(
      fc.property(fc.array(fc.integer({ min: 0, max: 3_000_000 }), { minLength: 1, maxLength: 9 }), (distances) => {
        const targets = distances.map((distance) => ({ distance }));
        const { range, multispell } = choicesForTargets({}, targets);
        expect(multispell).toBe(distances.length - 1);
        expect(plan({ range }).rangeMeters).toBeGreaterThanOrEqual(Math.max(...distances));
        if (range > 0) expect(plan({ range: range - 1 }).rangeMeters).toBeLessThan(Math.max(...distances));
      }),
    );
  });

  it("gives finite numbers whatever is typed, and is never allowed beyond the caster's means", () => {
    const typed = fc.oneof(fc.nat(12), fc.double(), fc.string(), fc.constant(null), fc.constant(1e9));
    const choices = fc.record(
      { intensity: typed, duration: typed, range: typed, multispell: typed },
      { requiredKeys: [] },
    );
    fc.assert(
      fc.property(choices, fc.constantFrom("normal", "fertile", "semiBarren", "barren"), (choices, zone) => {
        const result = plan(choices, { zone, spell: { basicCost: 1, instant: false } });
        for (const figure of ["chance", "cost", "delay", "rangeMeters", "durationSeconds"])
          expect(Number.isFinite(result[figure])).toBe(true);
        if (result.refusals.length === 0)
          expect(result.cost <= 14 && result.points <= 10 && zone !== "barren").toBe(true);
      }),
      { numRuns: 500 },
    );
  });
});
