import { allActors } from "../../foundry/documents.ts";
import type { Operation } from "../../foundry/v14.ts";
import { present } from "../../rules/core/change.ts";
import { ROUND_SECONDS } from "../../rules/core/characteristics.ts";
import { derivedId } from "../../rules/core/derived-id.ts";
import type { RunningSpell } from "../../rules/magic/running-spell.ts";
import { inSequence } from "../batch.ts";
import { findCard, type CardKind } from "../cards/card.ts";
import { postOperations } from "../cards/message-data.ts";
import { postCard } from "../cards/post.ts";
import { partyOf, type Party } from "../targets.ts";
import { writeAsGm } from "../writer.ts";
import { isDead } from "./fighter.ts";
import { roundTolls, spellTolls, takesToll, tollOutcome, type Toll } from "./tolls.ts";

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
function actorsAt(combat: Combat): Map<string, Actor> {
  const figures = [...combat.turns, ...(combat.scene?.tokens ?? [])];
  return new Map(figures.flatMap(({ actor }) => (actor ? [[actor.uuid, actor] as const] : [])));
}

/** Posts a card once for its occasion, if anybody living has anything to suffer. */
function post(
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
  return post(`round ${combat.id} ${round}`, [...actorsAt(combat).values()], roundTolls, { round });
}

/** One round's bleeding, burning and recovery for an actor who isn't in a fight. */
export async function passRound(actor: Actor): Promise<void> {
  await postCard(roundCard, { round: 0, rows: [{ who: partyOf(actor), tolls: roundTolls(actor) }] });
}

/** The most rounds that one move of the clock plays out. */
const MOST_ROUNDS = 100;

/** Rounds that a clock, turned back and forward again, has already dealt with are left out. */
function roundsPassed(key: string, { startedAt, endsAt }: RunningSpell, from: number, to: number): number {
  const dealt = game.messages.contents.flatMap(({ id }) => {
    const clock = findCard(roundCard, id ?? "")?.facts.clock;
    return clock?.spells.includes(key) ? clock.time : [];
  });
  const roundAt = (time: number): number => Math.max(0, Math.floor((time - startedAt) / ROUND_SECONDS));
  return Math.min(MOST_ROUNDS, roundAt(Math.min(to, endsAt ?? to)) - roundAt(Math.max(from, ...dealt)));
}

/** Outside a fight, a spell that has an end does its rounds' work as the clock moves. */
export function passTime(time: number, seconds: number): void {
  if (seconds <= 0 || !game.user.isActiveGM) return;
  const fighting = new Set(
    game.combats.contents.flatMap((combat) => (combat.started ? [...actorsAt(combat).keys()] : [])),
  );
  // Read now, since by the time that the card is posted the spells may have run out.
  const suffering = new Map(
    allActors().map((actor) => {
      const spells = fighting.has(actor.uuid) ? [] : present(actor.system.running);
      return [actor, spells.filter(([, spell]) => spell.endsAt !== null && takesToll(spell))] as const;
    }),
  );
  const spells = [...suffering.values()].flat().map(([key]) => key);
  const tollsOf = (actor: Actor): Toll[] =>
    (suffering.get(actor) ?? []).flatMap(([key, spell]) => {
      const rounds = roundsPassed(key, spell, time - seconds, time);
      return rounds > 0 ? spellTolls(actor, key, spell, rounds) : [];
    });
  if (spells.length === 0) return;
  void writeAsGm(() =>
    post(`clock ${time} ${spells.join()}`, [...suffering.keys()], tollsOf, { round: 0, clock: { time, spells } }),
  );
}
