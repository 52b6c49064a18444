import type { Action, Defence } from "../../rules/combat/defence.ts";
import {
  nextRoll,
  resolveExchange,
  type Exchange,
  type ExchangeResult,
  type Rolls,
} from "../../rules/combat/exchange.ts";
import type { Moment } from "../../rules/combat/strike-ranks.ts";
import type { WeaponKind } from "../../rules/combat/weapon.ts";
import type { Note } from "../../rules/core/note.ts";
import { cardIn, type Card } from "../cards/card.ts";
import type { CastFacts } from "../magic/cast-facts.ts";
import type { Party, Target } from "../targets.ts";

/** `id` is `none`, `dodge`, or the id of the parrying weapon. */
export type DefenceOption = Defence & { id: string; name: string; skill: string };

export const NO_DEFENCE: DefenceOption = { kind: "none", id: "none", name: "", skill: "" };

export interface AttackFacts extends Exchange {
  attacker: Party;
  target: Target | null;
  weapon: { id: string; name: string; img: string; kind: WeaponKind; skill: string };
  working: Note[];
  warnings: Note[];
  defence: DefenceOption | null;
  rolls: Rolls;
  /** The fight and round that it was made in. */
  fight?: { id: string; round: number };
  /** Until its weapon is readied, when it is to strike. */
  moment?: Moment;
  /** The chance that the hit breaks armour made brittle by cold, and once it has hit the d100 for that. */
  brittle?: { chance: number; roll?: number };
  /** How many times a GM has overruled it. */
  version: number;
}

export type AttackCard = Card<AttackFacts>;

/** Null until the dice are rolled. */
export function resultOf(facts: AttackFacts): ExchangeResult | null {
  return nextRoll(facts, facts.rolls) ? null : resolveExchange(facts, (name) => facts.rolls[name] ?? 0);
}

/** No round of a fight runs to more messages than this. */
const RECENT_MESSAGES = 300;

export function recentAttacks(fight: Combat): AttackCard[] {
  return game.messages.contents
    .slice(-RECENT_MESSAGES)
    .filter(({ type, system }) => type === "attack" && foundry.utils.getProperty(system, "facts.fight.id") === fight.id)
    .map((message) => cardIn(message) as AttackCard)
    .filter(({ undone }) => !undone);
}

function boltsDodged(actor: Actor, fight: Combat): Action[] {
  const casts = game.messages.contents.slice(-RECENT_MESSAGES).filter(({ type, timestamp }) => {
    return type === "cast" && timestamp >= (fight._stats.createdTime ?? 0);
  });
  return casts.flatMap((message): Action[] => {
    const { facts, undone } = cardIn(message) as Card<CastFacts>;
    const dodged = facts.targets.some((each) => each.actor === actor.uuid && typeof each.dodge === "object");
    return dodged && !undone && facts.moment?.round === fight.round ? [{ kind: "dodge", foe: facts.caster.actor }] : [];
  });
}

/** The attacks and defences that an actor has made in the present round, but for those on one card. */
export function actionsOf(actor: Actor, fight: Combat | undefined, exceptCard = ""): Action[] {
  const cards = fight ? recentAttacks(fight).filter(({ id }) => id !== exceptCard) : [];
  const actions = cards.flatMap(({ facts: { attacker, target, defence, fight: made, moment } }): Action[] => {
    if ((moment ?? made)?.round !== fight?.round) return [];
    if (attacker.actor === actor.uuid) return [{ kind: "attack", foe: target?.actor ?? "" }];
    return target?.actor === actor.uuid && defence && defence.kind !== "none"
      ? [{ kind: defence.kind, foe: attacker.actor }]
      : [];
  });
  return fight ? [...actions, ...boltsDodged(actor, fight)] : actions;
}
