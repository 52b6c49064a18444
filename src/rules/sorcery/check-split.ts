import type { NoteCode } from "../core/note-codes.ts";
import type { Note } from "../core/note.ts";
import { sum } from "../core/numbers.ts";
import { isOneOf, keysOf } from "../core/records.ts";
import { effectTraits } from "../effects/kinds.ts";
import { readPoints, type Objections } from "../magic/cast-plan.ts";
import { powerNeeded } from "./measures.ts";
import { ANY_FORM, fillsAnyForm, runesOf, type Recipe } from "./recipe.ts";
import { CONTROLLING_RUNES, isForm, hasRune, runeClass, type OwnedRunes } from "./runes.ts";
import {
  elementsIn,
  highestElement,
  levelIn,
  mainUse,
  pointsFor,
  pointsIn,
  usesIn,
  usesOf,
  withPoints,
  type Split,
} from "./split.ts";

/** Keeps the points that are whole numbers in a use that their rune has. `effect` names any rune's main use. */
export function readSplit(choices: Split, refusals: Note[]): Split {
  let split: Split = {};
  for (const [rune, uses] of Object.entries(choices)) {
    if (!uses || typeof uses !== "object") refusals.push({ code: "split.noUse", rune });
    for (const [name, value] of Object.entries(typeof uses === "object" ? { ...uses } : {})) {
      const points = readPoints(value, "points", refusals);
      const use = name === "effect" || (rune === "magic" && name === "shape") ? mainUse(rune) : name;
      if (isOneOf(usesOf(rune), use)) split = withPoints(split, rune, use, points);
      else if (points > 0) refusals.push({ code: "split.unknownUse", rune, name });
    }
  }
  return split;
}

/** A Form that improves a spell must touch its subject, and in Healing and Disruption so must any Form. */
export function reachWith(recipe: Recipe, split: Split): Recipe["reach"] {
  const onBody = (recipe.kind === "healing" || recipe.kind === "disruption") && Object.keys(split).some(isForm);
  const improved = pointsFor(split, "chance") + pointsFor(split, "amount") > 0;
  return recipe.reach === "ranged" && (onBody || improved) ? "touch" : recipe.reach;
}

/** A wall holds a cubic metre for each point of its element, and a point of Mastery shapes three. */
export function shapeNeeded(recipe: Recipe, split: Split): number {
  const volume = recipe.kind === "wall" ? sum(elementsIn(split).map((rune) => pointsIn(split, rune))) : 0;
  return Math.max(recipe.shape, Math.ceil(volume / 3));
}

/** What Mastery or Magic alone must hold, range apart, to keep several elements together. */
export function controlNeeded(split: Split): number {
  return elementsIn(split).length > 1 ? highestElement(split) + 1 : 0;
}

export function powerPoints(split: Split): number {
  return sum(Object.keys(split).map((rune) => (runeClass(rune) === "power" ? pointsIn(split, rune) : 0)));
}

export function checkSplit(recipe: Recipe, split: Split, owned: OwnedRunes, objections: Objections): void {
  objections.refusals.push(...faultsOfRunes(recipe, split, owned), ...faultsOfPoints(recipe, split));
  const needed = powerNeeded(highestElement(split));
  const have = powerPoints(split);
  if ((recipe.kind === "wall" || recipe.kind === "custom") && have > 0 && have < needed) {
    objections.warnings.push({ code: "split.weakPower", needed, have });
  }
  if (pointsFor(split, "damage") > 0 && !recipe.effects.some((effect) => effectTraits(effect).hitPoints === "lost")) {
    objections.warnings.push({ code: "split.speedWasted" });
  }
}

function faultsOfRunes(recipe: Recipe, split: Split, owned: OwnedRunes): Note[] {
  const used = Object.keys(split);
  const listed = runesOf(recipe);
  const forms = used.filter((rune) => fillsAnyForm(recipe, rune));
  const faults: Note[] = forms.length > 1 ? [{ code: "split.oneForm" }] : [];
  for (const rune of used) {
    if (!hasRune(owned, rune)) faults.push({ code: "split.notOwned", rune });
    else if (!listed.includes(rune) && !forms.includes(rune)) faults.push({ code: "split.notInRecipe", rune });
  }
  for (const rune of recipe.runes) {
    if (rune === ANY_FORM ? forms.length > 0 : used.includes(rune)) continue;
    faults.push({ code: rune === ANY_FORM || hasRune(owned, rune) ? "split.leftOut" : "split.notOwned", rune });
  }
  return faults;
}

function faultsOfPoints(recipe: Recipe, split: Split): Note[] {
  const cast = { ...recipe, reach: reachWith(recipe, split) };
  const faults: Note[] = Object.entries(split).flatMap(([rune, uses]) =>
    keysOf(uses)
      .filter((use) => !usesIn(cast, rune).includes(use))
      .map((use): Note => ({ code: `split.takesNo.${use}`, rune })),
  );
  const needs = (code: NoteCode, needed: number, have: number): void => {
    if (have < needed) faults.push({ code, needed, have });
  };
  needs("split.control", controlNeeded(split), Math.max(...CONTROLLING_RUNES.map((rune) => levelIn(split, rune))));
  if (split.mastery) needs("split.shape", shapeNeeded(recipe, split), levelIn(split, "mastery"));
  if (recipe.kind === "bolt" && split.movement) {
    needs("split.propulsion", powerNeeded(highestElement(split)), levelIn(split, "movement"));
  }
  return faults;
}
