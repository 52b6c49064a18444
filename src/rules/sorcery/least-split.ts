import { controlNeeded, powerPoints, shapeNeeded } from "./check-split.ts";
import { powerNeeded } from "./measures.ts";
import type { Recipe } from "./recipe.ts";
import { skillAt } from "./rune-chance.ts";
import { CONTROLLING_RUNES, runeClass, type OwnedRunes } from "./runes.ts";
import { highestElement, levelIn, mainUse, pointsIn, withPoints, type Split, type Use } from "./split.ts";

/** A copy in which a rune's main use has at least this many points. */
export function raisedTo(split: Split, rune: string, level: number): Split {
  return withPoints(split, rune, mainUse(rune), Math.max(0, level - levelIn(split, rune)));
}

/** Gives each point to whichever rune it leaves with the most skill, which keeps the lowest as high as can be. */
function shareOut(split: Split, points: number, runes: string[], owned: OwnedRunes, use?: Use): Split {
  let shared = split;
  for (let given = 0; given < points && runes.length > 0; given++) {
    const skillAfter = (rune: string): number => skillAt(owned, rune, pointsIn(shared, rune) + 1);
    const best = runes.reduce((a, b) => (skillAfter(b) > skillAfter(a) ? b : a));
    shared = withPoints(shared, best, use ?? mainUse(best), 1);
  }
  return shared;
}

function withPower(recipe: Recipe, split: Split, owned: OwnedRunes): Split {
  const needed = powerNeeded(highestElement(split));
  if (recipe.kind === "bolt") return raisedTo(split, "movement", needed);
  if (recipe.kind !== "wall") return split;
  const powers = Object.keys(split).filter((rune) => runeClass(rune) === "power");
  return shareOut(split, needed - powerPoints(split), powers, owned);
}

/**
 * Adds to the points that are wanted the fewest that their propulsion, shape, control and range call for.
 * There is one answer for each way of sharing that work between Mastery and Magic.
 */
export function supportedSplits(recipe: Recipe, wanted: Split, rangePoints: number, owned: OwnedRunes): Split[] {
  const powered = withPower(recipe, wanted, owned);
  const control = controlNeeded(powered);
  const needed = CONTROLLING_RUNES.filter((rune) => recipe.runes.includes(rune) || rune in wanted);
  const open = CONTROLLING_RUNES.filter((rune) => needed.includes(rune) || recipe.optional.includes(rune));
  return (open.length > needed.length ? [needed, open] : [needed]).flatMap((runes) =>
    (control ? runes : runes.slice(0, 1)).map((controller) => {
      let split = raisedTo(powered, controller, control);
      if (runes.includes("mastery")) split = raisedTo(split, "mastery", shapeNeeded(recipe, split));
      if (!runes.includes("magic") || split.magic) return shareOut(split, rangePoints, runes, owned, "range");
      split = withPoints(split, "magic", rangePoints ? "range" : "effect", 1);
      return shareOut(split, rangePoints - 1, runes, owned, "range");
    }),
  );
}
