import type { HouseRules } from "../../core/house-rules.ts";
import { isOneOf } from "../../core/records.ts";
import { effectTraits } from "../../effects/kinds.ts";
import { POINT_LIMIT } from "../../magic/cast-plan.ts";
import { priceInZone } from "../../magic/zones.ts";
import { reachWith } from "../check-split.ts";
import { leadingRune, type RecipeCast } from "../first-split.ts";
import { raisedTo, supportedSplits } from "../least-split.ts";
import {
  DAMAGE_A_POINT,
  FORM_CHANCE_A_POINT,
  formBonus,
  formFactor,
  pointsToReach,
  runeRange,
  stasisDuration,
} from "../measures.ts";
import { ANY_FORM, fillsAnyForm, isSubjectForm, runesOf } from "../recipe.ts";
import { elementDivisor, finalChance, skillAt, greatestOverreach } from "../rune-chance.ts";
import { averageHit } from "../rune-power.ts";
import { CONTROLLING_RUNES, hasRune } from "../runes.ts";
import { levelIn, pointsIn, totalPoints, usesIn, withPoints, type Split } from "../split.ts";
import { isBetter, meanAt, measuredEffect, type Goal, type Score } from "./goal.ts";

/** A split that is legal as it stands, with the figures that further points would change. */
interface Base {
  split: Split;
  points: number;
  /** The lowest of its runes' skills, and what its elements divide that by. */
  skill: number;
  divisor: number;
  amount: number;
  /** Whether a Form's amount and a missile's speed add to `amount`. */
  grows: boolean;
}

/**
 * Finds the best split exactly. A point that is not needed never helps, except in four uses: the leading rune's level,
 * a Form's chance and amount, and a missile's damage. So those are tried in full, and the rest take their least.
 */
export class SplitSearch {
  #best: Score | null = null;
  #split: Split | null = null;
  readonly #cast: RecipeCast;
  readonly #goal: Goal;
  readonly #house: Partial<HouseRules>;
  readonly #mostPoints: number;
  readonly #forms: string[];

  constructor(cast: RecipeCast, goal: Goal, house: Partial<HouseRules>) {
    this.#cast = cast;
    this.#goal = goal;
    this.#house = house;
    const purse = Math.min(cast.caster.magicPoints, goal.budget ?? Infinity);
    const zone = house.sorceryIgnoresLand ? "normal" : (cast.zone ?? "normal");
    this.#mostPoints = pointsToReach(purse + 1, (points) => priceInZone(points, zone)) - 1;
    const { spell: recipe, caster } = cast;
    const subject = recipe.kind === "spiritBinding" ? caster.form : cast.targets?.[0]?.form;
    const suits = (form: string): boolean => !subject || form === subject || !fillsAnyForm(recipe, form);
    this.#forms = Object.keys(caster.runes).filter(
      (rune) => hasRune(caster.runes, rune) && isSubjectForm(recipe, rune) && suits(rune),
    );
  }

  /** Null if no split meets the goal, or none beats the score given. */
  run(toBeat: Score | null): Split | null {
    this.#best = toBeat;
    const { spell: recipe, caster } = this.#cast;
    const lead = leadingRune(recipe) ?? "";
    const effect = measuredEffect(recipe);
    const wanted = this.#wanted();
    const range = pointsToReach(this.#goal.rangeMeters ?? 0, (points) => runeRange(points, this.#house));
    const from = Math.max(levelIn(wanted, lead), lead === "magic" || !recipe.runes.includes(lead) ? 0 : 1);
    const levels = Array.from({ length: this.#mostPoints + 1 }, (_, level) => level).filter(
      (level) => level >= from && (level === 0 || skillAt(caster.runes, lead, level) >= 1),
    );
    // The likeliest winners go first, so that more of the rest are ruled out unseen.
    for (const level of this.#goal.best === "amount" ? levels.toReversed() : levels) {
      for (const split of supportedSplits(recipe, raisedTo(wanted, lead, level), range, caster.runes)) {
        const mean = effect ? meanAt(effect, levelIn(split, lead)) : levelIn(split, lead);
        const figures = { points: totalPoints(split), skill: this.#lowestSkill(split), divisor: elementDivisor(split) };
        const base = { split, ...figures, amount: mean ?? 0, grows: !!effect && mean !== null };
        if (this.#mightImprove(base)) this.#tryForms(base, !!effect && effectTraits(effect).hitPoints === "lost");
      }
    }
    return this.#split;
  }

  /** The points that the goal and the recipe ask for outright. The subject's Form is placed later. */
  #wanted(): Split {
    const { spell: recipe, caster } = this.#cast;
    const { levels = {}, durationSeconds = 0, hit = 0 } = this.#goal;
    const lasting = recipe.kind === "spiritBinding" ? 0 : durationSeconds;
    const aim = (points: number): number => averageHit(caster.missileControl ?? 0, points, this.#house);
    let split = withPoints({}, "movement", "accuracy", recipe.missile ? pointsToReach(hit, aim) : 0);
    split = raisedTo(
      split,
      "stasis",
      pointsToReach(lasting, (points) => stasisDuration(points, this.#house)),
    );
    for (const rune of runesOf(recipe).filter((listed) => !isSubjectForm(recipe, listed))) {
      split = raisedTo(split, rune, levels[rune] ?? 0);
      const placedLater = isOneOf(CONTROLLING_RUNES, rune) || (rune === "movement" && recipe.missile);
      if (recipe.runes.includes(rune) && !placedLater && !split[rune]) split = raisedTo(split, rune, 1);
    }
    return split;
  }

  #tryForms(base: Base, damages: boolean): void {
    const { spell: recipe, caster } = this.#cast;
    const levels = this.#goal.levels ?? {};
    const listed = runesOf(recipe).find((rune) => isSubjectForm(recipe, rune));
    const coverage = Math.max(levels[ANY_FORM] ?? 0, levels[listed ?? ""] ?? 0);
    if (!listed || !(coverage > 0 || recipe.runes.includes(listed))) this.#trySpeed(base, damages);
    for (const form of this.#forms) {
      const covered = raisedTo(base.split, form, Math.max(1, coverage));
      if (!this.#goal.rangeMeters || reachWith(recipe, covered) === "ranged") {
        const held = pointsIn(covered, form);
        const skill = Math.min(base.skill, skillAt(caster.runes, form, held));
        this.#trySpeed({ ...base, split: covered, skill, points: base.points + held }, damages);
      }
      if (!this.#goal.rangeMeters && usesIn(recipe, form).includes("chance")) this.#tryTouch(base, form, coverage);
    }
  }

  /** A missile's Movement, spent on damage. */
  #trySpeed({ split, points, amount, grows, divisor, skill: others }: Base, damages: boolean): void {
    const { spell: recipe, caster, modifier = 0 } = this.#cast;
    const open = recipe.missile && runesOf(recipe).includes("movement") && hasRune(caster.runes, "movement");
    const held = pointsIn(split, "movement");
    const least = open && held === 0 && recipe.runes.includes("movement") ? 1 : 0;
    const gain = damages && grows ? DAMAGE_A_POINT : 0;
    for (let speed = least; speed <= (open && gain ? this.#mostPoints : least); speed++) {
      const skill = Math.min(others, speed ? skillAt(caster.runes, "movement", held + speed) : Infinity);
      const score = {
        chance: finalChance(skill / divisor, modifier),
        amount: amount + gain * speed,
        points: points + speed,
      };
      if (!this.#withinMeans(score)) break;
      if (this.#improves(score)) this.#keep(score, withPoints(split, "movement", "damage", speed));
    }
  }

  /** A Form, spent on chance and amount. */
  #tryTouch({ split, points, amount, grows, divisor, skill: others }: Base, form: string, coverage: number): void {
    const { caster, modifier = 0 } = this.#cast;
    const level = caster.runes[form]?.level ?? 0;
    const overreach = greatestOverreach(caster.runes, split);
    const mostChance = Math.min(level, this.#mostPoints - points);
    const forAmount = this.#goal.best === "amount";
    for (let chance = 0; chance <= mostChance; chance++) {
      const needed = Math.max(this.#goal.amount ?? 0, (forAmount && this.#best?.amount) || 0);
      const least = Math.max(chance ? 0 : 1, amount > 0 ? Math.ceil(2 * (needed / amount - 1) - 1e-9) : 0);
      const most = forAmount ? POINT_LIMIT : least;
      for (let more = least; more <= (grows ? most : 0); more++) {
        const held = coverage + chance + more;
        const skill = Math.min(others, skillAt(caster.runes, form, held));
        const odds = finalChance(
          skill / divisor,
          formBonus(chance, level, Math.max(overreach, held - level)) + modifier,
        );
        const score = { chance: odds, amount: amount * formFactor(more), points: points + held };
        if (!this.#withinMeans(score)) break;
        if (this.#improves(score)) this.#keep(score, { ...split, [form]: { coverage, chance, amount: more } });
      }
    }
  }

  #lowestSkill(split: Split): number {
    const { runes } = this.#cast.caster;
    return Math.min(
      ...Object.keys(split).map((rune) => (hasRune(runes, rune) ? skillAt(runes, rune, pointsIn(split, rune)) : 0)),
    );
  }

  /** Whether it could win if every point left bought both the most amount and the most chance that a point can. */
  #mightImprove({ points, skill, divisor, amount, grows }: Base): boolean {
    const { spell: recipe, modifier = 0 } = this.#cast;
    const left = this.#mostPoints - points;
    const touch = this.#forms.length > 0 ? left : 0;
    const most = recipe.missile ? amount + DAMAGE_A_POINT * left : Math.max(amount, amount * formFactor(touch));
    const chance = finalChance(skill / divisor, FORM_CHANCE_A_POINT * touch + modifier);
    const hope = { chance, points, amount: grows ? most : amount };
    return this.#withinMeans(hope) && this.#improves(hope);
  }

  #keep(score: Score, split: Split): void {
    this.#best = score;
    this.#split = split;
  }

  #withinMeans({ chance, points }: Score): boolean {
    return points <= this.#mostPoints && chance >= Math.max(1, this.#goal.chance ?? 0);
  }

  #improves(score: Score): boolean {
    return (
      score.amount >= (this.#goal.amount ?? -Infinity) && (!this.#best || isBetter(this.#goal.best, score, this.#best))
    );
  }
}
