import { outOfRange, type Note } from "../core/note.ts";
import { isOneOf, keysOf } from "../core/records.ts";
import { effectTraits } from "../effects/kinds.ts";
import { parseAmount, type SpellEffect } from "../effects/spell-effect.ts";
import type { Objections } from "../magic/cast-plan.ts";
import { ANY_FORM, canLast, PATTERNS, RECIPE_LIMITS, RECOVERY, runesOf, type Recipe } from "./recipe.ts";
import { bannedWith, CONTROLLING_RUNES, isElement, isForm, runeClass } from "./runes.ts";

/** Whether these runes and effects make a spell at all, whoever casts it. */
export function checkRecipe(recipe: Recipe): Objections {
  if (runesOf(recipe).length > RECIPE_LIMITS.runes || recipe.effects.length > RECIPE_LIMITS.effects) {
    const { runes, effects } = RECIPE_LIMITS;
    return { refusals: [{ code: "recipe.tooLarge", runes, effects }], warnings: [] };
  }
  const effectFaults = recipe.effects.flatMap((effect, index) => faultsOfEffect(recipe, effect, index + 1));
  return { refusals: [...faultsOfRunes(recipe), ...faultsOfShape(recipe), ...effectFaults], warnings: doubts(recipe) };
}

/** The levels that this recipe's effects can scale with. */
export function scalesOf(recipe: Recipe): string[] {
  const runes = runesOf(recipe);
  return runes.includes("moon") || runes.includes("illusion") ? [...runes, RECOVERY] : runes;
}

function faultsOfRunes(recipe: Recipe): Note[] {
  const { runes } = recipe;
  const { runes: needed = [], elements } = PATTERNS[recipe.kind];
  const faults: Note[] = [];
  if (!runes.some((rune) => isOneOf(CONTROLLING_RUNES, rune))) faults.push({ code: "recipe.noMasteryOrMagic" });
  if (elements && !runes.some((rune) => isOneOf(elements, rune))) {
    faults.push({ code: recipe.kind === "healing" ? "recipe.needsHealingElement" : "recipe.needsElement" });
  }
  for (const rune of needed) {
    const met = runes.some((had) => (rune === ANY_FORM ? isForm(had) : had === rune));
    if (!met) faults.push({ code: "recipe.needsRune", rune });
  }
  const listed = runesOf(recipe);
  for (const [index, rune] of listed.entries()) {
    if (isOneOf(listed.slice(index), bannedWith(rune))) faults.push({ code: "recipe.opposedPowers", rune });
  }
  return faults;
}

function faultsOfShape({ kind, shape, areaMeters, missile, reach }: Recipe): Note[] {
  const faults = [
    ...outOfRange("shape", shape, 1, RECIPE_LIMITS.shape),
    ...outOfRange("area", areaMeters, 0, RECIPE_LIMITS.areaMeters),
  ];
  if (missile && reach !== "ranged") faults.push({ code: "recipe.missileNotRanged" });
  if (kind === "bolt" && !missile) faults.push({ code: "recipe.boltNotMissile" });
  return faults;
}

function faultsOfEffect(recipe: Recipe, effect: SpellEffect, number: number): Note[] {
  const faults: Note[] = [effect.amount, effect.plus]
    .filter((text) => !parseAmount(text, 1))
    .map((text) => ({ code: "recipe.badDice", number, text }));
  if (!scalesOf(recipe).includes(effect.scalesWith)) faults.push({ code: "recipe.scalesWithNothing", number });
  const { subjects } = effectTraits(effect);
  if (subjects && !effect.subject && !Object.values(subjects).flat().includes("")) {
    faults.push({ code: "recipe.noSubject", number });
  }
  return faults;
}

function doubts(recipe: Recipe): Note[] {
  const { kind, effects } = recipe;
  const runes = runesOf(recipe);
  const unopposed = !recipe.missile && !recipe.resistedBy && recipe.reach !== "self";
  const found = {
    alone: runes.length === 1,
    noEffect: effects.length === 0 && (kind === "custom" || kind === "bolt"),
    needsStasis: !canLast(recipe) && effects.some((effect) => effectTraits(effect).lasts),
    unresisted: unopposed && effects.some((effect) => effectTraits(effect).intent === "hostile"),
    noPower: runes.some(isElement) && !runes.some((rune) => runeClass(rune) === "power"),
    infinity: runes.includes("infinity"),
  };
  return keysOf(found).flatMap((doubt): Note[] => (found[doubt] ? [{ code: `recipe.${doubt}` }] : []));
}
