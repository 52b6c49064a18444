import { actorAt } from "../../foundry/documents.ts";
import { Refusal } from "../../foundry/refusal.ts";
import { nextRoll } from "../../rules/combat/exchange.ts";
import type { Note } from "../../rules/core/note.ts";
import { presentRound } from "../actor/actions.ts";
import { type AnswerRule, tooLate, type Waiting, type CardKind } from "../engine/card.ts";
import { requireSayOver, ownedActor, requireGm } from "../engine/ownership.ts";
import { resolved } from "./attack-dice.ts";
import {
  type AttackBlow,
  type AttackFacts,
  stands,
  type AttackCard,
  awaitsDefence,
  awaitsRank,
} from "./attack-facts.ts";
import { attackSteps, supersededSteps, stepKey } from "./attack-steps.ts";
import { openDefences } from "./defences.ts";

/** What an answer brings: some of the card's blows by their places, with the dice that its sender has rolled. */
export interface RolledBlows {
  blows: { index: number; blow: AttackBlow }[];
}

export interface AttackAnswers {
  /** A blow that has waited is struck, or lapses. */
  strike: RolledBlows;
  /** A blow made at nobody is given its target. */
  aim: RolledBlows;
  defend: RolledBlows;
  overrule: RolledBlows;
  undoBlow: RolledBlows;
}

type BlowRule = (was: AttackBlow, rolled: AttackBlow, user: User, uncharged: readonly AttackBlow[]) => AttackBlow;

/** An answer is for a blow as it stood when its sender saw it. */
function eachBlow(rule: BlowRule): AnswerRule<AttackFacts, RolledBlows> {
  return ({ facts }, user, rolled) => {
    const blows = [...facts.blows];
    const uncharged: AttackBlow[] = [];
    for (const { index, blow } of rolled.blows) {
      const was = blows[index];
      if (!was || !stands(was) || blow.version !== was.version) throw tooLate();
      uncharged.push((blows[index] = rule(was, blow, user, uncharged)));
    }
    return { blows };
  };
}

/** No answer replaces a die that the blow already has. */
function withDice(was: AttackBlow, rolled: AttackBlow, next: AttackBlow): AttackBlow {
  const [drawn, rider] = [
    rolled.drawn && { ...rolled.drawn, ...was.drawn },
    rolled.rider && { ...rolled.rider, ...was.rider },
  ];
  const blow = resolved({
    ...next,
    attacker: was.attacker,
    rolls: { ...rolled.rolls, ...was.rolls },
    ...(drawn && { drawn }),
    ...(rider && { rider }),
    ...(next.brittle && { brittle: { ...next.brittle, roll: was.brittle?.roll ?? rolled.brittle?.roll } }),
  });
  if (nextRoll(blow, blow.rolls)) throw tooLate();
  return blow;
}

function waitingFor({ facts: { blows } }: AttackCard): Waiting | null {
  const [threats, readied] = [blows.filter(awaitsDefence), blows.filter(awaitsRank)];
  const first = threats[0] ?? readied[0];
  if (!first) return null;
  const others = [
    ...threats.map(({ target }) => target?.actor ?? ""),
    ...readied.map(({ attacker }) => attacker.actor),
  ];
  const note: Note = first.moment ? { code: "awaitsRank", ...first.moment } : { code: "awaitsDefence" };
  return { actor: first.attacker.actor, others, name: first.weapon.name, note, gmOnly: threats.length > 0 };
}

/** What is left of a blow whose fight has ended, or whose target is gone; null if it still has cause to wait. */
function outlived(blow: AttackBlow): AttackBlow | null {
  if (awaitsDefence(blow) && !actorAt(blow.target?.actor ?? "")) return { ...blow, lapsed: [{ code: "actorMissing" }] };
  const attacker = awaitsRank(blow) ? actorAt(blow.attacker.actor) : null;
  return attacker && presentRound(attacker)?.id !== blow.fight?.id
    ? { ...blow, lapsed: [{ code: "fightEnded" }] }
    : null;
}

export const attackCard: CardKind<AttackFacts, AttackAnswers> = {
  type: "attack",
  steps: attackSteps,
  superseded: supersededSteps,
  waits: waitingFor,
  offers: ({ facts, ledger }) =>
    facts.blows.some(
      (blow, index) => stands(blow) && !blow.target && ledger[stepKey("use", index, blow)]?.state === "done",
    ),
  movesOn: ({ facts: { blows } }) =>
    blows.some(outlived) ? () => ({ blows: blows.map((blow) => outlived(blow) ?? blow) }) : null,
  cancel: ({ facts }) => ({
    blows: facts.blows.map((blow) => (awaitsRank(blow) || awaitsDefence(blow) ? { ...blow, undone: true } : blow)),
  }),
  answers: {
    strike: eachBlow((was, rolled, user) => {
      requireSayOver(was.attacker.actor, user);
      if (!was.moment) throw tooLate();
      return rolled.lapsed ? { ...was, lapsed: rolled.lapsed } : withDice(was, rolled, rolled);
    }),
    aim: eachBlow((was, rolled, user) => {
      ownedActor(was.attacker.actor, user);
      if (was.target || was.moment) throw tooLate();
      return withDice(was, rolled, { ...rolled, version: was.version + 1 });
    }),
    defend: eachBlow((was, rolled, user, uncharged) => {
      const defender = ownedActor(was.target?.actor ?? "", user);
      if (was.defence || was.moment) throw tooLate();
      const defence = openDefences(defender, was, uncharged).find(({ id }) => id === rolled.defence?.id);
      if (!defence)
        throw new Refusal(
          uncharged.length > 0 ? { code: "tooManyDefences", name: defender.name } : { code: "defenceGone" },
        );
      return withDice(was, rolled, { ...was, defence });
    }),
    overrule: eachBlow((was, rolled, user) => {
      requireGm(user);
      return withDice(was, rolled, { ...rolled, overruled: true, version: was.version + 1 });
    }),
    undoBlow: eachBlow((was, _rolled, user) => {
      requireGm(user);
      return { ...was, undone: true };
    }),
  },
};
