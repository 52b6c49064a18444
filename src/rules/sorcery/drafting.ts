/* The steps by which a recipe is put together on the workbench. */

import { RECOVERY, runesOf, standardRecipe, type Recipe, type RecipeKind } from "./recipe.ts";
import { isElement } from "./runes.ts";

function standardEffects({ kind, runes }: Recipe): Recipe["effects"] {
  return standardRecipe(kind, runes.find(isElement)).effects;
}

/** Effects that are still the standard ones follow the change. Any that the inventor has touched are kept. */
function refit(before: Recipe, after: Recipe): Recipe {
  const untouched = JSON.stringify(before.effects) === JSON.stringify(standardEffects(before));
  return { ...after, effects: untouched ? standardEffects(after) : before.effects };
}

export function placeRune(recipe: Recipe, rune: string, as: "runes" | "optional" | null): Recipe {
  const others = (listed: string[]): string[] => listed.filter((other) => other !== rune);
  const without = { ...recipe, runes: others(recipe.runes), optional: others(recipe.optional) };
  const placed = refit(recipe, as ? { ...without, [as]: [...without[as], rune] } : without);
  // Effects that were written before there was any rune grow with the first.
  if (runesOf(recipe).length > 0) return placed;
  return { ...placed, effects: placed.effects.map((effect) => ({ ...effect, scalesWith: rune })) };
}

/** Recovery falls to 0 as a spell grows stronger, so an effect that follows it must apply from there. */
export function withEffects(recipe: Recipe, effects: Recipe["effects"]): Recipe {
  const from = ({ scalesWith, from }: Recipe["effects"][number]): number =>
    scalesWith === RECOVERY ? 0 : Math.max(1, from);
  return { ...recipe, effects: effects.map((effect) => ({ ...effect, from: from(effect) })) };
}

/** Swaps one kind's runes and traits for another's. Making a listed spell an invention keeps all that it has. */
export function changeKind(recipe: Recipe, kind: RecipeKind): Recipe {
  if (kind === "custom") return { ...recipe, kind };
  const standard = standardRecipe(kind);
  const replaced = [...runesOf(standardRecipe(recipe.kind)), ...runesOf(standard)];
  const own = (listed: string[]): string[] => listed.filter((rune) => !replaced.includes(rune));
  const runes = [...own(recipe.runes), ...standard.runes];
  return refit(recipe, { ...standard, runes, optional: [...own(recipe.optional), ...standard.optional] });
}
