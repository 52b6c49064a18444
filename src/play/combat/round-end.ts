import type { Operation } from "../../foundry/v14.ts";
import { derivedId } from "../../rules/core/derived-id.ts";
import { inSequence } from "../batch.ts";
import type { CardKind } from "../cards/card.ts";
import { postOperations } from "../cards/message-data.ts";
import { postCard } from "../cards/post.ts";
import { partyOf, type Party } from "../targets.ts";
import { isDead } from "./fighter.ts";
import { roundTolls, tollOutcome, type Toll } from "./tolls.ts";

export interface RoundFacts {
  /** 0 outside a fight. */
  round: number;
  rows: { who: Party; tolls: Toll[] }[];
  /** For a move of the clock: the time that it came to, and the keys of the spells that it dealt with. */
  clock?: { time: number; spells: string[] };
}

export const roundCard: CardKind<RoundFacts> = {
  type: "round",
  steps: ({ facts }) =>
    facts.rows.map(({ who, tolls }, index) => ({
      key: `r${index}`,
      actor: who.actor,
      own: true,
      resolve: (target, key) =>
        inSequence(
          target,
          tolls.map((toll, at) => (actor: Actor) => tollOutcome(actor, `${key}t${at}`, toll)),
        ),
    })),
};

/** Those in a fight, and those on its scene. */
export function actorsAt(combat: Combat): Map<string, Actor> {
  const figures = [...combat.turns, ...(combat.scene?.tokens ?? [])];
  return new Map(figures.flatMap(({ actor }) => (actor ? [[actor.uuid, actor] as const] : [])));
}

/** Posts a card once for its occasion, if anybody living has anything to suffer. */
export function postTolls(
  occasion: string,
  actors: Actor[],
  tollsOf: (actor: Actor) => Toll[],
  facts: Omit<RoundFacts, "rows">,
): Operation[] {
  if (game.messages.has(derivedId(occasion))) return [];
  const rows = actors.flatMap((actor) => {
    const tolls = isDead(actor) ? [] : tollsOf(actor);
    return tolls.length > 0 ? [{ who: partyOf(actor), tolls }] : [];
  });
  return rows.length > 0 ? postOperations({ type: roundCard.type, facts: { ...facts, rows } }, { occasion }) : [];
}

export function endRound(combat: Combat, round: number): Operation[] {
  return postTolls(`round ${combat.id} ${round}`, [...actorsAt(combat).values()], roundTolls, { round });
}

/** One round's bleeding, burning and recovery for an actor who isn't in a fight. */
export async function passRound(actor: Actor): Promise<void> {
  await postCard(roundCard, { round: 0, rows: [{ who: partyOf(actor), tolls: roundTolls(actor) }] });
}
