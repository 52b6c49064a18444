import type { HouseRules } from "../core/house-rules.ts";
import type { Note } from "../core/note.ts";
import { numberOrZero } from "../core/numbers.ts";
import { isOneOf, keysOf } from "../core/records.ts";
import { readModifier } from "../core/typed-modifier.ts";
import { checkTargets, priceCast, type CastPlan, type CastSituation } from "../magic/cast-plan.ts";
import { checkRecipe } from "./check-recipe.ts";
import { checkSplit, readSplit } from "./check-split.ts";
import { fillsAnyForm, isSubjectForm, RECIPE_KINDS, runesOf, standardRecipe, type Recipe } from "./recipe.ts";
import { runeChance } from "./rune-chance.ts";
import { runePower, type Sorcery } from "./rune-power.ts";
import { isElement, type OwnedRunes } from "./runes.ts";
import { totalPoints, type Split } from "./split.ts";

export interface RuneCaster {
  magicPoints: number;
  /** MP in items, which pay for the spell and do nothing else. */
  storedPoints?: number;
  runes: OwnedRunes;
  pow?: number;
  missileControl?: number;
  /** The Form of the caster's own species. */
  form?: string;
}

/** Where a sorcerer stands with a recipe. Each is taken as true unless it is given, and each only warns. */
export interface RecipeStanding {
  approved: boolean;
  researched: boolean;
  focus: boolean;
}

export interface RuneCast extends CastSituation {
  caster: RuneCaster;
  /** With no `runes`, it is the standard spell of its kind, made of the runes in `choices`. */
  spell: Partial<Recipe & RecipeStanding>;
  choices?: Split;
  targets?: readonly { distance: number | null; form?: string }[];
}

export interface RunePlan extends CastPlan {
  sorcery: Sorcery;
}

export function planRuneCast(given: RuneCast, houseRules?: Partial<HouseRules> | null): RunePlan {
  const [cast, house] = [withDefaults(given), houseRules ?? {}];
  const { caster } = cast;
  const refusals: Note[] = [];
  const split = readSplit(cast.choices ?? {}, refusals);
  const recipe = completeRecipe(cast.spell, Object.keys(split), refusals);
  const faults = checkRecipe(recipe);
  refusals.push(...faults.refusals);
  const objections = { refusals, warnings: [...faults.warnings, ...cautions(cast, recipe, split)] };
  checkSplit(recipe, split, caster.runes, objections);

  const chance = runeChance(caster.runes, split, readModifier(cast.modifier, refusals));
  if (chance.value < 1 && refusals.length === 0) refusals.push({ code: "noChance" });
  const points = totalPoints(split);
  const zone = house.sorceryIgnoresLand ? "normal" : (cast.zone ?? "normal");
  const { cost, working: zoneWorking } = priceCast(points, caster, zone, objections);
  const sorcery = { recipe, split, missileControl: caster.missileControl ?? 0, house };
  const power = runePower(sorcery);
  checkTargets(recipe.reach === "self" ? [] : cast.targets, power, objections);
  return {
    ...power,
    ...objections,
    sorcery,
    chance: chance.value,
    limitedBy: chance.limitedBy,
    points,
    cost,
    costs: runeCosts(cost),
    delay: points + Object.keys(split).length,
    attack: caster.pow ?? caster.magicPoints,
    resistedBy: recipe.resistedBy,
    working: {
      ...power.working,
      chance: chance.working,
      cost: [...runePointsWorking(split), ...zoneWorking],
      delay: runeDelayWorking(split),
      ...(recipe.resistedBy && { attack: [{ code: "attackWith", stat: "pow" }] }),
    },
  };
}

/** A figure that is left out, or is no number, is 0, and the cast is then refused for the want of it. */
function withDefaults({ caster, spell, targets, ...cast }: RuneCast): RuneCast {
  const runes = Object.entries(caster?.runes ?? {}).map(([id, rune]) => {
    return [id, { level: numberOrZero(rune?.level), skill: numberOrZero(rune?.skill) }] as const;
  });
  const means = { magicPoints: numberOrZero(caster?.magicPoints), runes: Object.fromEntries(runes) };
  return { ...cast, caster: { ...caster, ...means }, spell: spell ?? {}, targets: targets ?? [] };
}

function completeRecipe(spell: Partial<Recipe>, chosen: string[], refusals: Note[]): Recipe {
  const { kind = "custom" } = spell;
  const known = isOneOf(RECIPE_KINDS, kind);
  if (!known) refusals.push({ code: "recipe.unknownKind", name: String(kind) });
  const standard = standardRecipe(known ? kind : "custom", (spell.runes ?? chosen).find(isElement));
  const listed = runesOf(standard);
  const added = chosen.filter((rune) => !listed.includes(rune) && !fillsAnyForm(standard, rune));
  const given = Object.entries(spell).filter(([field, value]) => field in standard && value != null);
  return { ...standard, runes: [...standard.runes, ...added], ...Object.fromEntries(given), kind: standard.kind };
}

function cautions({ caster, spell, targets = [] }: RuneCast, recipe: Recipe, split: Split): Note[] {
  const lacking = (["approved", "researched", "focus"] as const).filter((need) => spell[need] === false);
  const notes: Note[] = lacking.map((need) => ({ code: `rune.lacks.${need}` }));
  const rune = Object.keys(split).find((used) => isSubjectForm(recipe, used));
  if (!rune) return notes;
  if (recipe.kind === "spiritBinding") {
    if (caster.form && caster.form !== rune) notes.push({ code: "rune.notOwnForm", rune: caster.form });
  } else if (targets.some(({ form }) => form && form !== rune)) notes.push({ code: "rune.wrongForm", rune });
  return notes;
}

export function runeCosts(cost: number): CastPlan["costs"] {
  return { critical: cost, special: cost, success: cost, failure: 1, fumble: cost };
}

export function runeDelayWorking(split: Split): Note[] {
  return [{ code: "rune.delay", points: totalPoints(split), runes: Object.keys(split).length }];
}

export function runePointsWorking(split: Split): Note[] {
  return Object.entries(split).flatMap(([rune, uses]) =>
    keysOf(uses).map((use): Note => ({ code: `rune.pointsFor.${use}`, rune, points: uses[use] ?? 0 })),
  );
}
