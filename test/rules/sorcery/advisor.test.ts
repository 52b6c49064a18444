import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { spellEffect } from "../../../src/rules/effects/spell-effect.ts";
import { amountOf } from "../../../src/rules/sorcery/advisor/goal.ts";
import { planRuneCast, standardRecipe } from "../../../src/rules/sorcery/index.ts";
import { advise } from "../../../src/rules/sorcery/advisor/advise.ts";
import { runeSlots } from "../../../src/rules/sorcery/split.ts";
import { BOB, codes, runes } from "./support.ts";

const BOLT = standardRecipe("bolt", "fire");

describe("asking the advisor", () => {
  it("finds Bob 4d6 of fire at 200 m, and shows that only Fire is worth a sacrifice", () => {
    const { best, sacrifices } = advise(
      { caster: BOB, spell: BOLT },
      { best: "chance", levels: { fire: 4 }, rangeMeters: 200 },
    );
    expect(best.plan.sorcery.split).toEqual({
      fire: { effect: 4 },
      movement: { propulsion: 2 },
      mastery: { shape: 1, range: 3 },
    });
    // Fire is 60 ÷ 4. A third level makes it 63 ÷ 2, and Mastery's 80 ÷ 4 then sets the chance.
    expect(best.chance).toBe(15);
    expect(sacrifices.map(({ rune, better }) => [rune, better?.chance])).toEqual([
      ["fire", 20],
      ["movement", undefined],
      ["mastery", undefined],
    ]);
  });

  it("finds the most healing at 60% or better, and a Form makes little of overreach", () => {
    const caster = {
      magicPoints: 8,
      runes: runes({ fertility: [2, 70], earth: [1, 80], magic: [1, 80], man: [3, 75] }),
    };
    const { best } = advise({ caster, spell: standardRecipe("healing", "earth") }, { best: "amount", chance: 60 });
    // Fertility 3 is 35%, and needs two points of chance at 12.5%, which leaves 6 × 1.5. Fertility 2 gives 4 × 2.5.
    expect(best).toMatchObject({ amount: 10, chance: 70, points: 7 });
  });

  it("blames barren land, and not the goal", () => {
    const cast = { caster: BOB, spell: BOLT, zone: "barren" };
    expect(codes(advise(cast, { best: "chance" }).refusals)).toEqual(["barren"]);
    expect(advise(cast, { best: "chance" }, { sorceryIgnoresLand: true }).best.chance).toBe(40);
  });

  it("says why there is no answer", () => {
    const why = (goal, spell = BOLT) => codes(advise({ caster: BOB, spell }, { best: "chance", ...goal }).refusals);
    expect(why({ chance: 41 })).toEqual(["advice.none"]);
    expect(why({ rangeMeters: -1 })).toEqual(["badNumber"]);
    expect(why({ durationSeconds: 60 })).toEqual(["advice.instant"]);
    expect(why({}, standardRecipe("bolt", "air"))).toEqual(["split.notOwned"]);
  });
});

function* everySplit(slots, points, split = {}) {
  if (slots.length === 0) return yield split;
  const [[rune, use], ...rest] = slots;
  for (let given = 0; given <= points; given++) {
    yield* everySplit(rest, points - given, given ? { ...split, [rune]: { ...split[rune], [use]: given } } : split);
  }
}

const rank = (goal, { chance, amount, points }) =>
  goal.best === "chance" ? [Math.min(100, chance), -points, amount] : [amount, Math.min(100, chance), -points];

function bruteForce(cast, goal) {
  const slots = runeSlots(cast.spell, cast.caster.runes).flatMap(({ rune, uses }) => uses.map((use) => [rune, use]));
  const ranks = [];
  for (const choices of everySplit(slots, cast.caster.magicPoints)) {
    if (cast.spell.runes.some((rune) => rune !== "form" && !choices[rune])) continue;
    const plan = planRuneCast({ ...cast, choices });
    const amount = amountOf(plan);
    const sound =
      plan.refusals.length === 0 && !(cast.spell.kind === "wall" && codes(plan.warnings).includes("split.weakPower"));
    const enough = plan.chance >= goal.chance && amount >= goal.amount && plan.rangeMeters >= goal.rangeMeters;
    if (sound && enough && plan.durationSeconds >= goal.durationSeconds && (plan.hit?.chance ?? 100) >= goal.hit) {
      ranks.push(rank(goal, { ...plan, amount }));
    }
  }
  return ranks.sort((a, b) => b[0] - a[0] || b[1] - a[1] || b[2] - a[2])[0] ?? null;
}

const invention = (traits, ...effects) => ({
  ...standardRecipe("custom"),
  ...traits,
  effects: effects.map(spellEffect),
});
const scald = { kind: "damage", amount: "1d6", scalesWith: "fire" };

describe("against trying every split", () => {
  it.each([
    ["a bolt", BOLT, 8],
    ["a still wall", { ...standardRecipe("wall", "fire"), optional: [] }, 10],
    ["Healing", standardRecipe("healing", "fire"), 7],
    ["a Nightmare", standardRecipe("nightmare"), 7],
    [
      "two elements under Mastery or Magic",
      invention({ runes: ["fire", "moon", "mastery"], optional: ["magic"] }, scald),
      8,
    ],
    [
      "a missile that may be sped",
      invention({ runes: ["fire", "magic"], optional: ["movement"], missile: true }, scald),
      7,
    ],
    [
      "an effect that grows by steps of Magic",
      invention({ runes: ["magic", "man"] }, { ...scald, scalesWith: "magic", per: 2, upTo: 4 }),
      7,
    ],
  ])("finds the best for %s", (_, spell, mostPoints) => {
    const rune = fc.record({ level: fc.integer({ min: 1, max: 3 }), skill: fc.integer({ min: 20, max: 110 }) });
    const held = ["fire", "moon", "illusion", "fertility", "stasis", "movement", "mastery", "magic", "man"];
    const caster = fc.record({
      magicPoints: fc.constantFrom(mostPoints, mostPoints - 1),
      missileControl: fc.constant(30),
      runes: fc.record(Object.fromEntries(held.map((id) => [id, rune]))),
    });
    const goal = fc.record({
      best: fc.constantFrom("chance", "amount"),
      chance: fc.constantFrom(0, 0, 15, 40),
      amount: fc.constantFrom(0, 0, 2, 7),
      hit: fc.constantFrom(0, 0, 40),
      rangeMeters: fc.constantFrom(0, 0, 30, 100, 150),
      durationSeconds: spell.runes.includes("stasis") ? fc.constantFrom(0, 600) : fc.constant(0),
    });
    let answered = 0;
    fc.assert(
      fc.property(caster, goal, (caster, goal) => {
        const { best } = advise({ caster, spell }, goal);
        expect(best && rank(goal, best)).toEqual(bruteForce({ caster, spell }, goal));
        if (best) answered++;
      }),
      { numRuns: 20 },
    );
    expect(answered).toBeGreaterThan(2);
  });
});
