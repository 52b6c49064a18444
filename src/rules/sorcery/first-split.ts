import type { HouseRules } from "../core/house-rules.ts";
import { isOneOf } from "../core/records.ts";
import { farthestOf, POINT_LIMIT } from "../magic/cast-plan.ts";
import { reachWith } from "./check-split.ts";
import { raisedTo, supportedSplits } from "./least-split.ts";
import { pointsToReach, runeRange } from "./measures.ts";
import { planRuneCast, type RuneCast } from "./plan-rune-cast.ts";
import { ANY_FORM, fillsAnyForm, isSubjectForm, runesOf, type Recipe } from "./recipe.ts";
import { CONTROLLING_RUNES, isElement, isForm, hasRune } from "./runes.ts";
import { pointsFor, withPoints, type Split } from "./split.ts";

export type RecipeCast = Omit<RuneCast, "choices"> & { spell: Recipe };

/** The rune that does the spell's work: the one that its first effect grows with, or else its element. */
export function leadingRune(recipe: Recipe): string | undefined {
  const runes = runesOf(recipe).filter((rune) => !isForm(rune));
  const scaled = recipe.effects.map(({ scalesWith }) => scalesWith).find((rune) => runes.includes(rune));
  return scaled ?? recipe.runes.find(isElement) ?? runes[0];
}

/** The strongest split that reaches the targets, is affordable, and has the chance of the weakest one. */
export function firstSplit(cast: RecipeCast, house: Partial<HouseRules> = {}): Split {
  const { spell: recipe, caster } = cast;
  const least = onePointEach(cast);
  const lead = leadingRune(recipe) ?? "";
  const growing = isElement(lead) ? recipe.runes.filter(isElement) : [lead];
  const planAt = (level: number): ReturnType<typeof planRuneCast> => {
    const wanted = growing.reduce((split, rune) => raisedTo(split, rune, rune ? level : 0), least);
    const [choices = wanted] = supportedSplits(recipe, wanted, rangeFor(cast, least, house), caster.runes);
    return planRuneCast({ ...cast, zone: cast.zone === "barren" ? "normal" : cast.zone, targets: [], choices }, house);
  };
  let best = planAt(1);
  const grows = recipe.effects.length > 0 || recipe.kind === "wall";
  for (let level = 2; grows && level <= Math.min(POINT_LIMIT, caster.runes[lead]?.level ?? 0); level++) {
    const next = planAt(level);
    if (next.refusals.length > 0 || next.chance < best.chance || next.cost === caster.magicPoints) break;
    best = next;
  }
  return best.sorcery.split;
}

/** The same split, with the range and the victims that these targets call for. */
export function splitForTargets(cast: RecipeCast, split: Split, house: Partial<HouseRules> = {}): Split {
  const { spell: recipe, targets = [] } = cast;
  if (targets.length === 0) return split;
  const form = Object.keys(split).find((rune) => isSubjectForm(recipe, rune));
  const covered = form && recipe.kind === "nightmare" ? raisedTo(split, form, targets.length) : split;
  const carrier = CONTROLLING_RUNES.find((rune) => rune in split);
  const short = rangeFor(cast, split, house) - pointsFor(split, "range");
  return carrier && short > 0 ? withPoints(covered, carrier, "range", short) : covered;
}

function rangeFor({ spell, targets }: RecipeCast, split: Split, house: Partial<HouseRules>): number {
  if (reachWith(spell, split) !== "ranged") return 0;
  /* An area is centred on the first target. */
  return pointsToReach(farthestOf(spell.areaMeters > 0 ? targets?.slice(0, 1) : targets), (points) =>
    runeRange(points, house),
  );
}

function onePointEach({ spell: recipe, caster, targets = [] }: RecipeCast): Split {
  const subject = recipe.kind === "spiritBinding" ? undefined : targets[0]?.form;
  const form = [subject, caster.form, ...Object.keys(caster.runes)].find(
    (rune) => rune && hasRune(caster.runes, rune) && fillsAnyForm(recipe, rune),
  );
  let split: Split = {};
  for (const listed of recipe.runes) {
    const rune = listed === ANY_FORM ? form : listed;
    if (!rune || isOneOf(CONTROLLING_RUNES, rune)) continue;
    const victims = recipe.kind === "nightmare" && isForm(rune) ? targets.length : 0;
    split = raisedTo(split, rune, Math.max(1, victims));
  }
  return split;
}
