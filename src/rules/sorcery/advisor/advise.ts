import { meanOfDice } from "../../core/dice.ts";
import type { HouseRules } from "../../core/house-rules.ts";
import { outOfRange, type Note } from "../../core/note.ts";
import { POINT_LIMIT } from "../../magic/cast-plan.ts";
import { checkRecipe } from "../check-recipe.ts";
import type { RecipeCast } from "../first-split.ts";
import { planRuneCast, type RunePlan } from "../plan-rune-cast.ts";
import { ANY_FORM, canLast } from "../recipe.ts";
import { hasRune } from "../runes.ts";
import { sacrificeDie } from "../sacrifice.ts";
import { runeSlots } from "../split.ts";
import { amountOf, type Goal, type Score } from "./goal.ts";
import { SplitSearch } from "./search.ts";

/** The plan's `sorcery.split` holds the points. */
export interface Answer extends Score {
  plan: RunePlan;
}

export interface Advice {
  best: Answer | null;
  /** For each rune that the caster holds in the recipe, the answer after a sacrifice to it. Null where it is no better. */
  sacrifices: { rune: string; better: Answer | null }[];
  /** Why there is no answer. */
  refusals: Note[];
}

const GOAL_LIMIT = 100_000_000;

/** The best legal split for a goal, and what one more POW in each rune would buy, at an average roll of its die. */
export function advise(cast: RecipeCast, goal: Goal, house: Partial<HouseRules> = {}): Advice {
  const refusals = obstacles(cast, goal);
  if (cast.zone === "barren" && !house.sorceryIgnoresLand) refusals.push({ code: "barren" });
  if (refusals.length > 0) return { best: null, sacrifices: [], refusals };
  const best = answer(cast, goal, house, null);
  const { caster } = cast;
  const gain = Math.floor(meanOfDice(sacrificeDie(house)));
  const magicPoints = Math.min(caster.magicPoints, (caster.pow ?? Infinity) - 1);
  const sacrifices = runeSlots(cast.spell, caster.runes).flatMap(({ rune }) => {
    const held = caster.runes[rune];
    if (!held) return [];
    const runes = { ...caster.runes, [rune]: { level: held.level + 1, skill: held.skill + gain } };
    return [{ rune, better: answer({ ...cast, caster: { ...caster, magicPoints, runes } }, goal, house, best) }];
  });
  return { best, sacrifices, refusals: best ? [] : [{ code: "advice.none" }] };
}

function answer(cast: RecipeCast, goal: Goal, house: Partial<HouseRules>, toBeat: Score | null): Answer | null {
  const choices = new SplitSearch(cast, goal, house).run(toBeat);
  if (!choices) return null;
  const plan = planRuneCast({ ...cast, choices }, house);
  return plan.refusals.length > 0 ? null : { plan, chance: plan.chance, amount: amountOf(plan), points: plan.points };
}

/** What no split of points could get round. */
function obstacles({ spell: recipe, caster }: RecipeCast, { best: _, levels = {}, ...figures }: Goal): Note[] {
  const faults = checkRecipe(recipe).refusals;
  for (const [field, value = 0] of Object.entries(figures)) faults.push(...outOfRange(field, value, 0, GOAL_LIMIT));
  faults.push(
    ...Object.values(levels)
      .flatMap((level = 0) => outOfRange("points", level, 0, POINT_LIMIT))
      .slice(0, 1),
  );
  for (const rune of recipe.runes) {
    if (rune !== ANY_FORM && !hasRune(caster.runes, rune)) faults.push({ code: "split.notOwned", rune });
  }
  if (figures.rangeMeters && recipe.reach !== "ranged") faults.push({ code: "split.takesNo.range" });
  if (figures.durationSeconds && !canLast(recipe)) faults.push({ code: "advice.instant" });
  return faults;
}
