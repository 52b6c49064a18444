import { describe, expect, it } from "vitest";
import { FUMBLE_ROWS } from "../../../src/content/fumbles.ts";
import { RUNE_SPELLS } from "../../../src/content/rune-spells.ts";
import { formatDice } from "../../../src/rules/core/dice.ts";
import { scaleEffects, spellEffect } from "../../../src/rules/effects/spell-effect.ts";
import { splitForTargets } from "../../../src/rules/sorcery/first-split.ts";
import { fumbleEffects, runeFumble } from "../../../src/rules/sorcery/fumbles.ts";
import { checkRecipe, firstSplit, planRuneCast, standardRecipe } from "../../../src/rules/sorcery/index.ts";
import { ADEPT, BOB, cast, codes } from "./support.ts";

describe("the spells that come with the system", () => {
  it.each(RUNE_SPELLS)("offers a legal first split for $name", ({ recipe: spell }) => {
    const setting = { caster: { ...ADEPT, magicPoints: 14 }, spell, targets: [{ distance: 120, form: "man" }] };
    expect(planRuneCast({ ...setting, choices: firstSplit(setting) }).refusals).toEqual([]);
  });

  it.each([
    ["earth", ["damage 2d6", "knockback 2d3"]],
    ["water", ["damage 2d3", "knockback 2d4", "knockDown 20", "disarm 10"]],
    ["air", ["knockback 2d8", "knockDown 10", "disarm 20"]],
    ["moon", []],
  ])("gives a level-2 bolt of %s its effects", (element, effects) => {
    const plan = cast("bolt", { [element]: { effect: 2 }, movement: { propulsion: 1 }, mastery: { shape: 1 } });
    expect(
      scaleEffects(plan.sorcery.recipe.effects, plan).map(({ kind, dice }) => `${kind} ${formatDice(dice)}`),
    ).toEqual(effects);
  });

  it("starts Bob's bolt at his full level, and stretches it to a far target", () => {
    const setting = { caster: BOB, spell: standardRecipe("bolt", "fire") };
    const split = firstSplit(setting);
    expect(split).toEqual({ fire: { effect: 2 }, movement: { propulsion: 1 }, mastery: { shape: 1 } });
    expect(splitForTargets({ ...setting, targets: [{ distance: 101 }] }, split).mastery).toEqual({
      shape: 1,
      range: 2,
    });
  });
});

describe("an invention", () => {
  const check = (effect) =>
    checkRecipe({
      ...standardRecipe("custom"),
      runes: ["death", "magic"],
      effects: [spellEffect({ scalesWith: "death", ...effect })],
    });

  it("is refused for dice that can't be read, or an effect that grows with an absent rune", () => {
    expect(codes(check({ kind: "damage", amount: "lots", scalesWith: "fire" }).refusals)).toEqual([
      "recipe.badDice",
      "recipe.scalesWithNothing",
    ]);
  });

  it("is warned of a lasting effect with no Stasis, and of an attack that nothing resists", () => {
    expect(codes(check({ kind: "condition", subject: "blind" }).warnings)).toEqual([
      "recipe.needsStasis",
      "recipe.unresisted",
    ]);
  });
});

describe("the fumble table", () => {
  it("has one worded row for every roll", () => {
    for (let roll = 1; roll <= 100; roll++) {
      const rows = FUMBLE_ROWS.filter(({ range: [low, high], text }) => text && roll >= low && roll <= high);
      expect(rows.map(({ id }) => id)).toEqual([runeFumble(roll).id]);
    }
  });

  it("brands the caster harder for a bigger spell", () => {
    expect([2, 7].map((points) => formatDice(fumbleEffects(runeFumble(90), points)[0].dice))).toEqual(["1d3", "1d3+2"]);
  });
});
