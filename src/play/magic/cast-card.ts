import { actorAt } from "../../foundry/documents.ts";
import { Refusal } from "../../foundry/refusal.ts";
import type { GradedRoll } from "../../rules/core/d100.ts";
import { playsItself } from "../../rules/effects/spell-effect.ts";
import { bonusCeiling } from "../../rules/temple/magic-bonus.ts";
import { mayDodgeBolt } from "../actor/actions.ts";
import { tooLate, type CardKind } from "../engine/card.ts";
import { ownedActor, requireGm, requireSayOver } from "../engine/ownership.ts";
import { dodgeChance } from "./cast-dice.ts";
import { gradeOfCast, type CastFacts, type CastTarget, type Stage } from "./cast-facts.ts";
import { castWaits, castMovesOn, cancelled } from "./cast-moves.ts";
import { castSteps } from "./cast-steps.ts";

export interface CastAnswers {
  /** Moves the cast on from the stage that the answering client saw, to the facts that it rolled. */
  advance: { from: Stage; facts: CastFacts };
  dodge: { index: number; attempt: GradedRoll | null };
  /** Gives targets to a spell that was cast with none. */
  aim: { targets: CastTarget[] };
  bonusPoint: object;
  /** The caster lets their partner on this combination's card give the signal for both. */
  combine: { combination: string };
}

/** A critical temple cast may raise the Magic Bonus once, up to its ceiling. */
export function mayRaiseBonus(facts: CastFacts): boolean {
  const system = actorAt(facts.caster.actor)?.system;
  const critical = facts.spell.source === "temple" && facts.stage === "over" && gradeOfCast(facts) === "critical";
  return (
    critical &&
    !facts.bonusPoint &&
    !!system &&
    system.earnedBonus < bonusCeiling(system.characteristics.int, system.characteristics.pow)
  );
}

/** Whether a spell that was cast at nobody can still be given targets. An area on the map can't: it took those inside. */
export function mayBeAimed({ loose, area }: CastFacts): boolean {
  return playsItself(loose?.effects ?? []) && !area;
}

export const castCard: CardKind<CastFacts, CastAnswers> = {
  type: "cast",
  steps: castSteps,
  waits: castWaits,
  movesOn: castMovesOn,
  cancel: cancelled,
  offers: ({ facts, ledger }) => ledger.pay?.state === "done" && (mayBeAimed(facts) || mayRaiseBonus(facts)),
  answers: {
    combine({ facts }, user, { combination }) {
      ownedActor(facts.caster.actor, user);
      if (facts.stage !== "held") throw tooLate();
      return { ...facts, combination };
    },

    advance({ facts }, user, { from, facts: next }) {
      requireSayOver(facts.caster.actor, user);
      if (facts.stage !== from || from === "over" || from === "dropped") throw tooLate();
      const { caster, spell, choices, modifier, anyway, roll = next.roll, grade = next.grade } = facts;
      return { ...next, caster, spell, choices, modifier, anyway, ...(roll !== undefined && { roll, grade }) };
    },

    aim({ facts }, user, { targets }) {
      requireSayOver(facts.caster.actor, user);
      if (!mayBeAimed(facts)) throw tooLate();
      const { loose: _loose, ...aimed } = facts;
      return { ...aimed, targets, aimedLater: true };
    },

    dodge({ facts }, user, { index, attempt }) {
      const { dodge, ...target } = facts.targets[index] ?? {};
      if (dodge !== "asked" || !("actor" in target)) throw tooLate();
      requireSayOver(target.actor, user);
      const defender = actorAt(target.actor);
      if (
        attempt &&
        !(defender && dodgeChance(defender) > 0 && mayDodgeBolt(defender, facts.caster.actor, target.fight))
      )
        throw new Refusal({ code: "defenceGone" });
      return { ...facts, targets: facts.targets.with(index, attempt ? { ...target, dodge: attempt } : target) };
    },

    bonusPoint({ facts }, user) {
      requireGm(user);
      if (!mayRaiseBonus(facts)) throw tooLate();
      return { ...facts, bonusPoint: true };
    },
  },
};
