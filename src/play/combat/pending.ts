import { flagOf } from "../../foundry/flags.ts";
import { unlessRefused } from "../../foundry/refusal.ts";
import { compareContenders, UNARMED_RANK, type Contender, type Moment } from "../../rules/combat/strike-ranks.ts";
import { present } from "../../rules/core/change.ts";
import { settlerOf, cardById, pendingCards } from "../engine/card.ts";
import { queue } from "../engine/one-at-a-time.ts";
import { afterWritingTab } from "../engine/writer.ts";
import { goOff } from "../magic/advance-cast.ts";
import { strike } from "./answer-attack.ts";
import { attackCard } from "./attack-card.ts";
import { awaitsRank, type AttackCard } from "./attack-facts.ts";

/** A cast or an attack that is waiting for its moment, or a spell that is being held. */
export interface Pending extends Moment {
  kind: "cast" | "held" | "attack";
  name: string;
  message: ChatMessage;
  combatant: Combatant;
  /** For an attack, the places of its card's blows that are struck together. */
  blows?: number[];
}

/** How a combatant stood when the round began. It is stored, so that every client sorts alike. */
export function standingOf(combatant: Combatant): Contender {
  return {
    rank: 0,
    weaponRank: UNARMED_RANK,
    dex: 0,
    ...(flagOf(combatant, "standing") as Partial<Contender> | undefined),
  };
}

export function placeOf(combatant: Combatant): Contender {
  return { ...standingOf(combatant), rank: combatant.initiative ?? 0 };
}

/** What is delayed gains nothing in a tie from a long weapon (our ruling). */
function placeOfPending({ combatant, rank }: Pending): Contender {
  return { ...standingOf(combatant), rank, weaponRank: UNARMED_RANK };
}

/** A group's blows at one rank go off as one, in the place of its slowest member. */
function pendingBlows({ facts, message }: AttackCard, byActor: Map<string | undefined, Combatant>): Pending[] {
  const byMoment = new Map<string, Pending>();
  for (const [index, blow] of facts.blows.entries()) {
    const own = byActor.get(blow.attacker.actor);
    if (!awaitsRank(blow) || !own) continue;
    const key = `${blow.moment.round} ${blow.moment.rank}`;
    const { blows = [], combatant: other = own } = byMoment.get(key) ?? {};
    const combatant = compareContenders(placeOf(own), placeOf(other)) > 0 ? own : other;
    byMoment.set(key, {
      kind: "attack",
      name: blow.weapon.name,
      ...blow.moment,
      message,
      combatant,
      blows: [...blows, index],
    });
  }
  return [...byMoment.values()];
}

/** In the order that they go off. */
export function pendingIn(combat: Combat): Pending[] {
  const byActor = new Map(combat.turns.map((combatant) => [combatant.actor?.uuid, combatant]));
  const casts = [...byActor.values()].flatMap((combatant) =>
    present(combatant.actor?.system.pendingCasts ?? {}).flatMap(([id, { name, held, round, rank }]): Pending[] => {
      const message = cardById(id)?.message;
      return message ? [{ kind: held ? "held" : "cast", name, round, rank, message, combatant }] : [];
    }),
  );
  const attacks = pendingCards(attackCard).flatMap((card) => (card.undone ? [] : pendingBlows(card, byActor)));
  return [...casts, ...attacks].sort(
    (a, b) => a.round - b.round || compareContenders(placeOfPending(a), placeOfPending(b)),
  );
}

/** Whether it goes off no later than this combatant's turn in a round; with none, by the end of that round. */
export function comesBy(pending: Pending, round: number, turn?: Combatant): boolean {
  if (pending.kind === "held" || pending.round !== round) return pending.kind !== "held" && pending.round < round;
  return !turn || compareContenders(placeOfPending(pending), placeOf(turn)) <= 0;
}

const inTurn = queue();

/** Sets off, one after another, all that is due and is this client's to settle. */
export function setOffDue(combat: Combat, round: number, turn?: Combatant): Promise<unknown> {
  const due = (): Pending[] =>
    pendingIn(combat).filter((each) => comesBy(each, round, turn) && settlerOf(each.message)?.isSelf);
  const setOff = async (): Promise<void> => {
    for (const { message, kind, round: dueRound, rank } of due()) {
      await afterWritingTab();
      const still = due().find(
        (each) => each.message.id === message.id && each.round === dueRound && each.rank === rank,
      );
      const id = message.id ?? "";
      if (still) await unlessRefused(() => (kind === "attack" ? strike(id, ...(still.blows ?? [])) : goOff(id)));
    }
  };
  return inTurn(setOff);
}
