import { CardModel, type CardState } from "../../data/cards/card-model.ts";
import type { CardType } from "../../data/cards/card-types.ts";
import { Refusal } from "../../foundry/refusal.ts";
import type { Outcome } from "../../rules/core/change.ts";
import type { Note } from "../../rules/core/note.ts";
import { DiceCup } from "./dice-cup.ts";
import { owns } from "./ownership.ts";
import { type Kept, findKept, keptIds } from "./pending.ts";

export interface Card<Facts extends object = object> extends CardState<Facts> {
  id: string;
  /** An unsaved copy, if the card has been deleted while it waits. */
  message: ChatMessage;
  /** Where it is kept while it is unfinished. */
  kept: Kept | null;
  /** A GM has just confirmed it. This is never stored, as a card's author can write to what is. */
  confirmed?: boolean;
}

/** A card that has yet to be posted. */
export interface NewCard<Facts extends object = object> {
  type: CardType;
  facts: Facts;
  speaker?: Actor | null;
  /** For a card whose changes are made in the write that posts it. */
  ledger?: CardState["ledger"];
}

export interface StepOutcome extends Outcome {
  /** Cards that follow from this step, posted with it to the same audience. */
  posts?: NewCard[];
  /** Stored on the step's entry, for later steps to read. */
  result?: number;
}

export type StepResult = StepOutcome | { refusals: Note[] };

/** One thing that a card does to one actor, once. */
export interface Step {
  /** Letters and digits, unique on the card. */
  key: string;
  /** The actor's UUID. */
  actor: string;
  /** The UUIDs of further actors that it may change. With no GM online, it waits unless all can be written. */
  others?: string[];
  /** Refused unless the card's author owns the actor. */
  own?: boolean;
  /** Waits for the step with this key, and is skipped if that one doesn't happen. */
  after?: string;
  /** Waits for a GM's confirmation: always, or where the world asks for it. */
  confirm?: "always" | "bySetting";
  /** Happens while the card is blind, as it gives nothing away. */
  evenBlind?: boolean;
  /** Waits until the card is public, as its change would tell the actor's owner how a private roll went. */
  telltale?: boolean;
  /**
   * Rolls nothing and writes nothing. `key` is unique in the world, for naming what the step adds to the actor.
   * `preview` gives any other actor as the earlier steps have left it.
   */
  resolve(actor: Actor, key: string, preview?: (other: Actor) => Actor): StepResult;
  /** Secrets that follow from how its changes have left the actor. */
  secretsAfter?(before: Actor, after: Actor): Note[];
}

/** Gives the card's facts once an answer is taken, or throws a `Refusal`. `user` is who really sent it. */
export type AnswerRule<Facts extends object, Data> = (card: Card<Facts>, user: User, data: Data) => Facts;

/** What a card is waiting for, besides its steps. */
export interface Waiting {
  /** The UUID of the actor that the card belongs to, and is kept on. */
  actor: string;
  /** Other actors whose sheets list it, such as one who has yet to answer. */
  others?: string[];
  /** What a sheet calls it, and says of it. */
  name: string;
  note: Note;
  /** Its actor's owner may not cancel it. */
  gmOnly?: boolean;
}

/** Gives a card's next facts. */
export type Move<Facts extends object> = (cup: DiceCup) => Facts | Promise<Facts>;

/** The rules of one type of card. `Answers` maps each thing that users may say to it to the data that comes with it. */
export interface CardKind<Facts extends object, Answers extends object = object> {
  type: CardType;
  /** The steps that the facts so far call for. Later answers may add more. */
  steps(card: Card<Facts>): Step[];
  answers?: { [Name in keyof Answers]: AnswerRule<Facts, Answers[Name]> };
  /** While this gives anything, the card is kept on an actor and listed on sheets, and is posted again if deleted. */
  waits?(card: Card<Facts>): Waiting | null;
  /** Whether something more may be done with the finished card. Its actor then keeps it, in case it is deleted. */
  offers?(card: Card<Facts>): boolean;
  /** Its changes are all stored or none, as far as Foundry lets those that were stored be taken back. */
  whole?: true;
  /** What befalls a waiting card by itself, as the world stands. It is asked often, and must give null once done. */
  movesOn?(card: Card<Facts>): Move<Facts> | null;
  /** The facts of a waiting card once somebody has cancelled it. Without this, cancelling undoes the card. */
  cancel?(card: Card<Facts>): Facts;
  /** The keys of the steps that later facts have done away with, in the order that they are to be taken back. */
  superseded?(card: Card<Facts>): string[];
  /** Why the card can't be undone now, if there is a reason beyond its own changes. */
  whyNotUndo?(card: Card<Facts>): Note | null;
}

/** Any kind of card that has these facts, whatever its answers. */
export type KindWith<Facts extends object> = Pick<CardKind<Facts>, "type" | "steps">;

const kinds = new Map<string, CardKind<object>>();

export function registerCardKind<Facts extends object, Answers extends object>(kind: CardKind<Facts, Answers>): void {
  kinds.set(kind.type, kind);
}

export function kindOf(type: string): CardKind<object> | undefined {
  return kinds.get(type);
}

export function progressOf({ taken, ledger }: CardState): number {
  return taken.length + Object.keys(ledger).length;
}

/** A card is read from the actor that keeps it, unless a write has reached its message and not that actor. */
function cardFrom(id: string, posted: ChatMessage | undefined): Card | null {
  const kept = findKept(id);
  const states = [kept?.copy.system, posted?.system].filter(
    (system): system is CardModel => system instanceof CardModel && system.readable,
  );
  const [state, message] = [states.sort((a, b) => progressOf(b) - progressOf(a))[0], posted ?? kept?.copy];
  if (!state || !message) return null;
  const { facts, ledger, taken, turnedDown, undone, settled } = state;
  return { facts, ledger: { ...ledger }, taken: [...taken], turnedDown, undone, settled, id, message, kept };
}

/** The card in a message; null for any other message. Its facts and entries are shared: replace them, never alter them. */
export function cardIn(message: ChatMessage | null | undefined): Card | null {
  return message?.id && message.system instanceof CardModel ? cardFrom(message.id, message) : null;
}

export function cardById(id: string): Card | null {
  return cardFrom(id, game.messages.get(id));
}

/** The card with this id, if it is of this kind and is still in the chat or still waits. */
export function findCard<Facts extends object>(
  kind: KindWith<Facts>,
  id: string | null | undefined,
): Card<Facts> | null {
  const card = id ? cardById(id) : null;
  return card?.message.type === kind.type ? (card as Card<Facts>) : null;
}

/** The unfinished cards of one kind, read from the actors that keep them. */
export function pendingCards<Facts extends object>(kind: KindWith<Facts>): Card<Facts>[] {
  return keptIds().flatMap((id) => findCard(kind, id) ?? []);
}

export function requireCard<Facts extends object>(kind: KindWith<Facts>, id: string): Card<Facts> {
  const card = findCard(kind, id);
  if (!card) throw new Refusal({ code: "cardMissing" });
  return card;
}

/** Macros may name a card by its message or by its id. */
export function idOfCard(card: ChatMessage | string): string {
  return typeof card === "string" ? card : (card.id ?? "");
}

/** The one user who settles a card: the active GM, or with no GM online its author, if they can write where it is kept. */
export function settlerOf(message: ChatMessage): User | null {
  const { id, author } = message;
  if (game.users.activeGM) return game.users.activeGM;
  const home = findKept(id ?? "")?.actor;
  return author?.active && (!home || owns(author, home)) ? author : null;
}

/** What an answer is told when the card has moved on without it. */
export function tooLate(): Refusal {
  return new Refusal({ code: "tooLate" });
}
