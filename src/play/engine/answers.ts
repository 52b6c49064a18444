/*
 * A user writes only what they own, so an answer to a card (parry, release, undo) is a flag on their own User.
 * The settling client knows who answered from whose flag it is.
 */

import { storedValue } from "../../data/actor/play-state.ts";
import type { Entry } from "../../data/cards/card-model.ts";
import { actorAt } from "../../foundry/documents.ts";
import { flagOf, saveFlag } from "../../foundry/flags.ts";
import { Refusal } from "../../foundry/refusal.ts";
import { sameValue } from "../../foundry/v14.ts";
import { kindOf, tooLate, type AnswerRule, type Card, cardById } from "./card.ts";
import { owns, requireGm } from "./ownership.ts";
import { waitingOf, openSteps, isUnfinished, hasUnsaved } from "./step-state.ts";

export interface Answer {
  id: string;
  card: string;
  name: string;
  data: object;
}

/** What may be said to any card. An undo takes back one step, or with no key the whole card. */
export interface CommonAnswers {
  undo: { key?: string };
  confirm: object;
  /** Ends whatever the card is waiting for. What it has done stands. */
  cancel: object;
  retry: object;
  /** Posts a deleted card again. */
  repost: object;
}

/** Answers given on this client that their cards may not have taken yet. */
let given: Answer[] = [];

function isAnswer(value: unknown): value is Answer {
  const { id, card, name, data } = (value ?? {}) as Partial<Answer>;
  return [id, card, name].every((text) => typeof text === "string") && typeof data === "object" && data !== null;
}

function storedAnswers(user: User): Answer[] {
  const stored = flagOf(user, "answers");
  return Array.isArray(stored) ? stored.filter(isAnswer) : [];
}

export function answersOf(user: User): Answer[] {
  const all = [...storedAnswers(user), ...(user.isSelf ? given : [])];
  const waiting = all.filter(({ id, card }) => cardById(card)?.taken.includes(id) === false);
  return [...new Map(waiting.map((answer) => [answer.id, answer])).values()];
}

export function remember(answer: Answer): void {
  given = [...answersOf(game.user), answer];
}

export async function publishAnswers(): Promise<void> {
  await saveFlag(game.user, "answers", answersOf(game.user));
}

function isBuiltOn(entry: Entry | undefined): boolean {
  const actor = entry?.state === "done" ? actorAt(entry.actor ?? "") : null;
  return (entry?.changes ?? []).some((change) => {
    const now: unknown = actor && "inOrder" in change ? storedValue(actor, change.path) : null;
    return now != null && "set" in change && !sameValue(now, change.set);
  });
}

/** A player may cancel their own card, but not to escape what it has yet to do to their own actors. */
export function mayCancel(card: Card, user: User): boolean {
  const [waiting, steps] = [waitingOf(card), openSteps(card)];
  if (!waiting && steps.length === 0) return false;
  const theirs = waiting ? !waiting.gmOnly && owns(user, actorAt(waiting.actor)) : card.message.author === user;
  return user.isGM || (theirs && !steps.some(({ actor }) => owns(user, actorAt(actor))));
}

function undo(card: Card, key?: string): string[] {
  if ((key ? [card.ledger[key]] : Object.values(card.ledger)).some(isBuiltOn))
    throw new Refusal({ code: "undoLaterFirst" });
  const objection = kindOf(card.message.type)?.whyNotUndo?.(card);
  if (objection) throw new Refusal(objection);
  card.undone = !key;
  return key ? [key] : Object.keys(card.ledger).reverse();
}

function cancel(card: Card, user: User): string[] {
  if (!mayCancel(card, user)) throw isUnfinished(card) ? new Refusal({ code: "gmOnly" }) : tooLate();
  const facts = waitingOf(card) ? kindOf(card.message.type)?.cancel?.(card) : card.facts;
  if (!facts) return undo(card);
  for (const { key } of openSteps(card)) card.ledger[key] = { state: "skipped" };
  card.facts = facts;
  return [];
}

/** Changes the card's state as the answer asks, or throws a `Refusal`. Returns the keys of the steps to take back. */
export function takeAnswer(card: Card, user: User, { name, data }: Answer): string[] {
  if (name === "retry" && hasUnsaved(card)) return [];
  if (card.undone) throw new Refusal({ code: "cardUndone" });
  if (name === "repost") return [];
  if (name === "cancel") return cancel(card, user);
  if (name === "undo" || name === "confirm") requireGm(user);
  if (name === "undo") return undo(card, (data as CommonAnswers["undo"]).key);
  if (name === "confirm") {
    card.confirmed = true;
    return [];
  }
  const rules = new Map(Object.entries(kindOf(card.message.type)?.answers ?? {}));
  const rule = rules.get(name) as AnswerRule<object, object> | undefined;
  if (!rule) throw tooLate();
  card.facts = rule(card, user, data);
  return [];
}
