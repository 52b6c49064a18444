import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { gradeRoll } from "../../../src/rules/core/d100.ts";
import { dice, formatDice } from "../../../src/rules/core/dice.ts";
import { scaleEffects } from "../../../src/rules/effects/spell-effect.ts";
import { betterDice } from "../../../src/rules/sorcery/free-levels.ts";
import { addFreeLevels, planRuneCast, RUNES, runeRange, stasisDuration } from "../../../src/rules/sorcery/index.ts";
import { recoveryChance, shapeFaces } from "../../../src/rules/sorcery/measures.ts";
import { RECIPE_KINDS } from "../../../src/rules/sorcery/recipe.ts";
import { USES } from "../../../src/rules/sorcery/split.ts";
import { ADEPT, BOB, cast, codes, runes } from "./support.ts";

const bolt = (fire, movement = { propulsion: 1 }, mastery = { shape: 1 }) => ({
  fire: { effect: fire },
  movement,
  mastery,
});
const effectsOf = (plan) =>
  scaleEffects(plan.sorcery.recipe.effects, plan).map(({ kind, dice }) => `${kind} ${formatDice(dice)}`);
const healing = (more) => ({ fertility: { effect: 3 }, earth: { effect: 1 }, magic: { effect: 1 }, ...more });

describe("the text's examples", () => {
  it("gives Bob 30% for three points in his level-2 Fire, so that his 29 succeeds", () => {
    const plan = cast("bolt", bolt(3), { caster: BOB });
    expect(plan).toMatchObject({ chance: 30, limitedBy: "fire", cost: 5, delay: 8, rangeMeters: 50, refusals: [] });
    expect(gradeRoll(plan.chance, 29)).toBe("success");
    expect(effectsOf(plan)).toEqual(["damage 3d6", "ignite 15"]);
  });

  const steamer = { magicPoints: 12, runes: runes({ fire: [4, 80], water: [2, 68], mastery: [3, 90] }) };
  const steam = (fire, water, shape) =>
    cast("custom", { fire: { effect: fire }, water: { effect: water }, mastery: { shape } }, { caster: steamer });

  it("gives the steam jet 34% for 7 points and 10 strike ranks, and only warns that it has no Power", () => {
    expect(steam(2, 2, 3)).toMatchObject({ chance: 34, cost: 7, delay: 10, refusals: [] });
    expect(codes(steam(2, 2, 3).warnings)).toContain("recipe.noPower");
  });

  it.each([
    [2, 2, 3],
    [1, 1, 2],
    [2, 1, 3],
  ])("controls Fire %i and Water %i with Mastery %i and no less", (fire, water, control) => {
    expect(steam(fire, water, control).refusals).toEqual([]);
    expect(steam(fire, water, control - 1).refusals).toEqual([
      { code: "split.control", needed: control, have: control - 1 },
    ]);
  });

  it("turns Missile Control 57 and Movement 4 into 87%, as one point propels", () => {
    const choices = bolt(3, { propulsion: 1, accuracy: 3 });
    expect(cast("bolt", choices).hit).toEqual({ chance: 87, extraD10s: 0 });
    expect(cast("bolt", choices, {}, { rolledAccuracy: true }).hit).toEqual({ chance: 57, extraD10s: 3 });
  });

  it("spends spare Movement on 3 damage a point, with no bonus to hit", () => {
    const plan = cast("bolt", bolt(2, { propulsion: 1, damage: 2 }));
    expect([effectsOf(plan)[0], plan.hit.chance]).toEqual(["damage 2d6+6", 57]);
  });

  it("throws a house-shaped bolt 450 m with 11 points of Mastery", () => {
    const house = (shape) =>
      cast("bolt", bolt(1, undefined, { shape, range: 8 }), { spell: { kind: "bolt", shape: 3 } });
    expect(house(3)).toMatchObject({ rangeMeters: 450, points: 13, refusals: [] });
    expect(codes(house(2).refusals)).toEqual(["split.shape"]);
  });

  it("needs Movement 2 behind Fire 4", () => {
    expect(cast("bolt", bolt(4)).refusals).toEqual([{ code: "split.propulsion", needed: 2, have: 1 }]);
    expect(cast("bolt", bolt(4, { propulsion: 2 })).refusals).toEqual([]);
  });

  it("follows the tables of shape, range and Stasis, or their other readings", () => {
    expect([1, 2, 3, 4, 5].map(shapeFaces)).toEqual([6, 12, 24, 48, 96]);
    expect([0, 9, 10, 11, 12].map((points) => runeRange(points))).toEqual([50, 500, 1000, 2000, 4000]);
    expect(runeRange(4, { longRuneRange: true })).toBe(450);
    const minutes = (house) => [0, 1, 6, 7, 10, 11].map((points) => stasisDuration(points, house) / 60);
    expect(minutes({})).toEqual([0, 6, 36, 42, 60, 120]);
    expect(minutes({ longStasis: true })).toEqual([0, 10, 60, 120, 960, 1920]);
  });

  it("heals 2 for each point of Fertility, at range and in one location", () => {
    const plan = cast("healing", healing());
    expect(effectsOf(plan)).toEqual(["healing 6"]);
    expect(plan).toMatchObject({ rangeMeters: 50, wholeBody: false, refusals: [] });
  });
});

describe("Forms", () => {
  it("makes Healing a touch that is surer, stronger and shared over the body", () => {
    const plan = cast("healing", healing({ man: { chance: 1, amount: 2 } }));
    expect(plan).toMatchObject({ chance: 105, amountFactor: 2, wholeBody: true, rangeMeters: 0, refusals: [] });
  });

  it("gives no bonus for points beyond the Form's level", () => {
    const caster = { ...ADEPT, runes: { ...ADEPT.runes, man: { level: 1, skill: 40 } } };
    expect(cast("healing", healing({ man: { chance: 4 } }), { caster }).chance).toBe(Math.floor((40 + 25) / 8));
  });

  it("halves its bonus for each point of the greatest overreach: Fertility 2 pushed to 8 with Man 3 is 2%", () => {
    const runes = { ...ADEPT.runes, fertility: { level: 2, skill: 70 }, man: { level: 3, skill: 75 } };
    const plan = cast("healing", healing({ fertility: { effect: 8 }, man: { chance: 3 } }), {
      caster: { ...ADEPT, runes },
    });
    expect(plan.chance).toBe(Math.floor((70 + 75) / 64));
  });

  it("warns when the patient is of another Form", () => {
    const plan = cast("healing", healing({ man: { amount: 1 } }), { targets: [{ distance: 1, form: "beast" }] });
    expect(plan.warnings).toEqual([{ code: "rune.wrongForm", rune: "man" }]);
  });

  const nightmare = (moon, illusion) =>
    cast("nightmare", {
      moon: { effect: moon },
      illusion: { effect: illusion },
      man: { coverage: 3 },
      stasis: { duration: 1 },
      magic: { effect: 1 },
    });

  it("gives a Nightmare a victim for each point of Form, who wakes on 52% at INT 13 against 5 points", () => {
    expect(nightmare(3, 2)).toMatchObject({
      maxTargets: 3,
      rangeMeters: 50,
      attack: 17,
      resistedBy: "pow",
      refusals: [],
    });
    expect(recoveryChance(13, nightmare(3, 2).levels.recovery)).toBe(52);
    expect(recoveryChance(13, nightmare(8, 8).levels.recovery)).toBe(5);
  });

  it("binds a spirit for good, and warns of a Form that isn't the caster's", () => {
    const plan = cast("spiritBinding", {
      harmony: { effect: 1 },
      magic: { effect: 1 },
      spirit: { effect: 1 },
      beast: { effect: 1 },
    });
    expect(plan).toMatchObject({ permanent: true, refusals: [], warnings: [{ code: "rune.notOwnForm", rune: "man" }] });
  });
});

describe("paying", () => {
  it("charges in full for a critical and a fumble, and 1 MP for a failure", () => {
    expect(cast("bolt", bolt(3)).costs).toEqual({ critical: 5, special: 5, success: 5, failure: 1, fumble: 5 });
  });

  it("feels the land unless the table says that sorcery doesn't", () => {
    expect(cast("bolt", bolt(3), { zone: "semiBarren" })).toMatchObject({ cost: 10, delay: 8 });
    expect(cast("bolt", bolt(3), { zone: "barren" }, { sorceryIgnoresLand: true })).toMatchObject({
      cost: 5,
      refusals: [],
    });
  });
});

describe("refusals", () => {
  it.each([
    ["badNumber", "bolt", bolt(2.5), {}],
    ["barren", "bolt", bolt(1), { zone: "barren" }],
    ["tooFewMagicPoints", "bolt", bolt(3), { caster: { ...BOB, magicPoints: 4 } }],
    ["noChance", "bolt", bolt(9, { propulsion: 3 }), { caster: { ...BOB, magicPoints: 40 }, modifier: 50 }],
    ["split.notOwned", "healing", healing(), { caster: BOB }],
    ["split.leftOut", "bolt", bolt(1, {}), {}],
    ["split.takesNo.range", "healing", healing({ man: { amount: 1 }, magic: { range: 1 } }), {}],
    ["split.oneForm", "healing", healing({ man: { amount: 1 }, beast: { amount: 1 } }), {}],
    ["split.unknownUse", "bolt", bolt(1, { propulsion: 1, range: 1 }), {}],
    [
      "split.notInRecipe",
      "bolt",
      { ...bolt(1), death: { effect: 1 } },
      { spell: { kind: "bolt", runes: ["fire", "movement", "mastery"] } },
    ],
    ["split.shape", "wall", { fire: { effect: 5 }, stasis: { duration: 2 }, mastery: { shape: 1 } }, {}],
    ["recipe.noMasteryOrMagic", "custom", { fire: { effect: 1 }, movement: { propulsion: 1 } }, {}],
    ["recipe.opposedPowers", "custom", { fertility: { effect: 1 }, death: { effect: 1 }, magic: { effect: 1 } }, {}],
    ["recipe.needsHealingElement", "healing", healing({ earth: {}, moon: { effect: 1 } }), {}],
    ["recipe.unknownKind", "fireball", bolt(1), {}],
    ["tooManyTargets", "bolt", bolt(1), { targets: [{ distance: 1 }, { distance: 2 }] }],
  ])("names the rule: %s", (code, kind, choices, rest) => {
    expect(codes(cast(kind, choices, rest).refusals)).toContain(code);
  });

  it("never throws or gives an endless figure, whatever is chosen", () => {
    const points = fc.oneof(fc.nat(200), fc.anything({ maxDepth: 0 }));
    const uses = fc.oneof(fc.dictionary(fc.constantFrom(...USES), points, { maxKeys: 3 }), points);
    const choices = fc.dictionary(fc.constantFrom(...RUNES, "constructor", "form"), uses, { maxKeys: 5 });
    fc.assert(
      fc.property(fc.constantFrom(...RECIPE_KINDS), choices, (kind, chosen) => {
        const plan = planRuneCast({ caster: ADEPT, spell: { kind }, choices: chosen });
        for (const figure of ["chance", "cost", "delay", "rangeMeters", "durationSeconds"])
          expect(plan[figure]).toSatisfy(Number.isFinite);
      }),
    );
  });
});

describe("a special or critical", () => {
  const plan = cast("bolt", bolt(3), { caster: BOB });
  const fire = { rune: "fire", use: "effect" };

  it("adds free levels that change neither chance, cost, time nor what the spell needs", () => {
    const grown = addFreeLevels(plan, "critical", [fire, { rune: "mastery", use: "range" }]);
    expect(grown).toMatchObject({ chance: 30, cost: 5, delay: 8, rangeMeters: 100, refusals: [] });
    expect(effectsOf(grown)[0]).toBe("damage 4d6");
  });

  it("gives a special one level, and none to a rune that isn't in the spell", () => {
    const grown = addFreeLevels(plan, "special", [{ rune: "water", use: "effect" }, fire, fire]);
    expect(grown.sorcery.split).toEqual(bolt(4));
  });

  it("or gives the highest dice, and on a critical a roll of them besides", () => {
    expect(["success", "special", "critical"].map((grade) => formatDice(betterDice(dice("3d6+3"), grade)))).toEqual([
      "3d6+3",
      "21",
      "3d6+21",
    ]);
  });
});
