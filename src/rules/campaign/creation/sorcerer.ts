import type { RollDie } from "../../core/dice.ts";
import { isOneOf, recordOf } from "../../core/records.ts";
import { categoryModifiers } from "../../core/skills.ts";
import { ANY_FORM } from "../../sorcery/recipe.ts";
import { bannedWith, ELEMENTS, FORMS, isElement, RUNES } from "../../sorcery/runes.ts";
import { planSacrifice, rollSacrifice, type Sorcerer } from "../../sorcery/sacrifice.ts";
import { magicSkill, NO_CALLING, reviewPow, type Applicant, type Calling } from "./calling.ts";
import type { Catalogue, CreationDraft } from "./draft.ts";
import { Findings } from "./findings.ts";
import { pickSome } from "./pick.ts";
import { AGES, powForMagic } from "./years.ts";

export const STARTING_RUNES = RUNES.filter((rune) => rune !== "infinity");
const STARTING_RECIPES = 3;

/** One entry for each level, the two free ones first. */
function levelsOf({ element, form, levels }: CreationDraft, findings: Findings): { free: string[]; bought: string[] } {
  const free = [...(isElement(element) ? [element] : []), ...(isOneOf(FORMS, form) ? [form] : [])];
  const bought = STARTING_RUNES.flatMap((rune) => {
    const count = findings.whole("skills", `levels.${rune}`, levels[rune]?.trim() || "0", {
      min: 0,
      max: powForMagic(AGES.max),
    });
    return Array.from({ length: count }, () => rune);
  });
  return { free, bought };
}

/** Makes each sacrifice as it would be made in play, with the dice that the draft has kept for that rune. */
function openRunes(
  draft: CreationDraft,
  levels: readonly string[],
  magicModifier: number,
  { house }: Catalogue,
  rollDie: RollDie,
): Sorcerer & Pick<CreationDraft, "runeDice"> {
  const runeDice = { ...draft.runeDice };
  const used = new Map<string, number>();
  let sorcerer: Sorcerer = { alignment: draft.element, form: draft.form, pow: Infinity, magicModifier, runes: {} };
  for (const rune of levels) {
    const keptDie: RollDie = (faces) => {
      const [kept = [], index = 0] = [runeDice[rune], used.get(rune)];
      const face = kept[index] ?? rollDie(faces);
      runeDice[rune] = index < kept.length ? kept : [...kept, face];
      used.set(rune, index + 1);
      return Math.min(face, faces);
    };
    const plan = planSacrifice(sorcerer, rune, house);
    sorcerer = {
      ...sorcerer,
      alignment: plan.alignment,
      runes: { ...sorcerer.runes, ...rollSacrifice(sorcerer, plan, keptDie) },
    };
  }
  return { ...sorcerer, runeDice };
}

/** The draft's rune dice, with those that its levels still lack. */
export function rollRuneDice(draft: CreationDraft, catalogue: Catalogue, rollDie: RollDie): CreationDraft["runeDice"] {
  if (draft.path !== "rune") return draft.runeDice;
  const { free, bought } = levelsOf(draft, new Findings());
  return openRunes(draft, [...free, ...bought], 0, catalogue, rollDie).runeDice;
}

export function reviewSorcerer(
  draft: CreationDraft,
  catalogue: Catalogue,
  { rolled, age, findings }: Applicant,
): Calling {
  const { free, bought } = levelsOf(draft, findings);
  const { runes, alignment } = openRunes(
    draft,
    [...free, ...bought],
    categoryModifiers(rolled).magic,
    catalogue,
    () => 1,
  );
  if (!isElement(draft.element)) findings.problem("skills", "element", "noElement");
  reviewPow("levels", rolled.pow, age, bought.length, findings);
  for (const id of Object.keys(runes)) {
    const rune = bannedWith(id);
    if (rune && runes[rune]) findings.problem("skills", `levels.${id}`, "opposedPower", { rune });
  }
  const recipes = catalogue.recipes.filter(({ key }) => draft.recipes.includes(key));
  if (recipes.length > STARTING_RECIPES)
    findings.problem("skills", "recipes", "tooManyRecipes", { max: STARTING_RECIPES });
  if (recipes.length === 0) findings.warn("skills", "recipes", "noRecipes");
  for (const recipe of recipes) {
    for (const rune of recipe.runes.filter((id) => id !== ANY_FORM && !runes[id]))
      findings.warn("skills", `recipes.${recipe.key}`, "runeLacking", { rune });
  }
  const skills = Object.entries(runes).map(([key, { skill }]) => magicSkill("rune", key, skill));
  return { ...NO_CALLING, spent: bought.length, skills, runes, alignment, recipes: recipes.map(({ key }) => key) };
}

/** The draft's levels, with a first one in each of these runes that it lacks. */
export function levelsFor(draft: CreationDraft, runes: readonly string[]): CreationDraft["levels"] {
  const { free, bought } = levelsOf(draft, new Findings());
  const lacking = runes.filter((rune) => STARTING_RUNES.includes(rune) && ![...free, ...bought].includes(rune));
  return { ...draft.levels, ...recordOf(lacking, () => "1") };
}

/** The draft's levels, with this many more shared out among these runes in turn. */
export function levelsRaised(draft: CreationDraft, runes: readonly string[], count: number): CreationDraft["levels"] {
  const { bought } = levelsOf(draft, new Findings());
  const more = Array.from({ length: count }, (_, index) => runes[index % runes.length] ?? []).flat();
  return { ...draft.levels, ...levelsIn([...bought, ...more]) };
}

function levelsIn(bought: readonly string[]): CreationDraft["levels"] {
  return recordOf(bought, (rune) => String(bought.filter((each) => each === rune).length));
}

/** A bolt of the native element, whatever else the POW will stretch to, and the rest into stronger bolts. */
export function randomSorcery({ recipes }: Catalogue, age: number, rollDie: RollDie): Partial<CreationDraft> {
  const [bolt] = pickSome(
    recipes.filter(({ kind, automated }) => kind === "bolt" && automated),
    1,
    rollDie,
  );
  const element = bolt?.runes.find(isElement) ?? ELEMENTS[0];
  const bought: string[] = [];
  const chosen: string[] = [];
  for (const { key, runes } of [...(bolt ? [bolt] : []), ...pickSome(recipes, recipes.length, rollDie)]) {
    const needed = runes.filter((rune) => ![element, ANY_FORM, "man", ...bought].includes(rune));
    const fits = needed.every(
      (rune) =>
        STARTING_RUNES.includes(rune) && !isElement(rune) && ![...bought, ...needed].includes(bannedWith(rune) ?? ""),
    );
    if (
      !fits ||
      chosen.includes(key) ||
      chosen.length === STARTING_RECIPES ||
      bought.length + needed.length >= powForMagic(age)
    )
      continue;
    bought.push(...needed);
    chosen.push(key);
  }
  while (bought.length < powForMagic(age))
    bought.push(
      bought.filter((rune) => rune === element).length < 2 ? element : (bought[rollDie(bought.length) - 1] ?? element),
    );
  return { element, levels: levelsIn(bought), recipes: chosen };
}
