import { type Entry, CardModel } from "../../data/cards/card-model.ts";
import { showDice } from "../../foundry/dice-so-nice.ts";
import { actorAt, updateOperation } from "../../foundry/documents.ts";
import { uuidIn } from "../../foundry/receipts.ts";
import { Refusal } from "../../foundry/refusal.ts";
import { type Operation, sameValue } from "../../foundry/v14.ts";
import { type Change, opposite, isDeath } from "../../rules/core/change.ts";
import { derivedId } from "../../rules/core/derived-id.ts";
import type { Note } from "../../rules/core/note.ts";
import { answersOf, takeAnswer } from "./answers.ts";
import { Batch, mirrorOperations } from "./batch.ts";
import { stateOf, messageOperations, isKeptAsIs, keepCard } from "./card-writes.ts";
import { type Card, type Step, cardById, kindOf, progressOf } from "./card.ts";
import type { Planned } from "./delivery.ts";
import { DiceCup } from "./dice-cup.ts";
import { journalOf, intentsOf, journalOperation, needsJournal, leftUndone } from "./journal.ts";
import { audienceOfMessage, postOperations } from "./message-data.ts";
import { isDeleted, isOnOffer } from "./offers.ts";
import { owns } from "./ownership.ts";
import { findKept } from "./pending.ts";
import { isUnfinished, moveOf, openSteps, waitOf } from "./step-state.ts";
import { changesIn } from "./unsaved.ts";

/** What one pass did to one actor, under one step's key. */
interface Applied {
  key: string;
  actor: string;
  changes: Change[];
  /** The changes as they took effect. */
  made: Change[];
}

/** One pass over a card: it takes the answers that wait, and does the steps that are due. */
class Settlement {
  readonly #card: Card;
  readonly #batch = new Batch();
  readonly #posts: Operation[] = [];
  readonly #applied: Applied[] = [];
  readonly #cup = new DiceCup();

  constructor(card: Card) {
    this.#card = card;
  }

  async plan(): Promise<Planned> {
    const card = this.#card;
    const before = foundry.utils.deepClone(stateOf(card));
    const interrupted = game.users.find((user) => journalOf(user)?.card === card.id);
    if (interrupted && !interrupted.isSelf && !game.user.isGM) return [];
    if (interrupted) this.#resume(interrupted);
    this.#doSteps();
    await this.#moveOn();
    this.#takeAnswers();
    const unchanged = sameValue(before, stateOf(card));
    const staysDeleted = unchanged && isDeleted(card) && !isUnfinished(card);
    const ofMessage = staysDeleted ? [] : messageOperations(card);
    // A finished card stays on its actor until the chat has caught up with it.
    const wanted = isUnfinished(card) || isOnOffer(card) || (ofMessage.length > 0 && unchanged);
    if (!wanted || !isKeptAsIs(card)) keepCard(this.#batch, card, wanted);
    const intents = this.#applied.flatMap(({ key, actor, changes }) => intentsOf(key, actor, changes));
    const isWhole = kindOf(card.message.type)?.whole && !interrupted && card.taken.length === before.taken.length;
    return {
      operations: [
        ...this.#batch.operations(),
        ...this.#posts,
        ...ofMessage,
        ...(interrupted ? [journalOperation(interrupted, null)] : []),
      ],
      ...(needsJournal(intents) && {
        journal: (open) => journalOperation(game.user, open ? { card: card.id, state: stateOf(card), intents } : null),
      }),
      ...(isWhole && { takeBack: (lost) => this.#takeBack(new Set(lost.map(uuidIn))) }),
      amend: (lost) => this.#amend(new Set(lost.map(uuidIn)), !!isWhole),
      afterwards: () => void showDice(this.#cup.rolls, card.message),
    };
  }

  /** Goes on from where a writer dropped out, unless it had got as far as the card itself. */
  #resume(user: User): void {
    const [card, journal] = [this.#card, journalOf(user)];
    if (!journal || (!isDeleted(card) && progressOf(card.message.system as CardModel) >= progressOf(journal.state)))
      return;
    Object.assign(card, stateOf(journal.state));
    for (const { key, actor, change } of leftUndone(user, journal)) this.#apply(key, actor, [change]);
  }

  /** The writes that take back what was stored, since the rest wasn't. */
  #takeBack(lost: ReadonlySet<string>): Operation[] {
    const batch = new Batch();
    const changesThat = (areLost: boolean, { actor, made }: Applied): Change[] =>
      changesIn(actor, made, (uuid) => lost.has(uuid) === areLost);
    if (!this.#applied.some((each) => changesThat(true, each).length > 0)) return [];
    for (const each of this.#applied.toReversed()) {
      const actor = actorAt(each.actor);
      if (actor) batch.apply(actor, opposite(changesThat(false, each)));
    }
    return batch.operations();
  }

  /** A card claims only what is stored. The rest is kept on its entries, for Retry. */
  #amend(lost: ReadonlySet<string>, isWhole: boolean): Operation[] {
    const card = { ...this.#card, kept: findKept(this.#card.id) };
    for (const { key, actor, changes } of this.#applied) {
      const [entry, unsaved] = [card.ledger[key], changesIn(actor, changes, (uuid) => lost.has(uuid))];
      if (!entry || unsaved.length === 0) continue;
      const stored = changesIn(actor, entry.changes ?? [], (uuid) => !lost.has(uuid));
      card.ledger[key] = {
        ...entry,
        unsaved: [...(entry.unsaved ?? []), ...unsaved],
        ...(entry.state === "done" && { state: "failed", changes: stored }),
      };
    }
    // What came to nothing is refused, since a later Retry might find the goods gone.
    if (isWhole && !Object.values(card.ledger).some(({ changes }) => changes?.length)) {
      for (const [key, { unsaved }] of Object.entries(card.ledger))
        if (unsaved) card.ledger[key] = { state: "refused", notes: [{ code: "notSaved" }] };
    }
    const batch = new Batch();
    if (isUnfinished(card) || lost.has(`ChatMessage.${card.id}`)) keepCard(batch, card, true);
    const actors = this.#applied.flatMap(({ actor }) => (lost.has(actor) ? (actorAt(actor) ?? []) : []));
    // An icon may have been stored for a change that wasn't.
    return [...messageOperations(card), ...batch.operations(), ...actors.flatMap((actor) => mirrorOperations(actor))];
  }

  /** Does what befalls the card by itself. It is counted among the answers, so that the card shows as further on. */
  async #moveOn(): Promise<void> {
    const card = this.#card;
    const move = moveOf(card);
    if (!move) return;
    card.facts = await move(this.#cup);
    card.taken.push(`move${card.taken.length}`);
    card.settled = false;
    this.#doSteps();
  }

  #takeAnswers(): void {
    const card = this.#card;
    for (const user of game.users) {
      for (const answer of answersOf(user).filter((answer) => answer.card === card.id)) {
        card.taken.push(answer.id);
        try {
          for (const key of takeAnswer(card, user, answer)) this.#undo(key);
          if (answer.name === "retry") this.#retry();
        } catch (error) {
          // An answer that comes too late, or from the wrong user, changes nothing, and its sender is told why.
          if (!(error instanceof Refusal)) console.error(error);
          const why: Note[] = error instanceof Refusal ? error.refusals : [{ code: "notSaved" }];
          card.turnedDown = [...card.turnedDown, { answer: answer.id, why }];
        }
        card.settled = false;
        this.#doSteps();
      }
    }
  }

  #apply(key: string, uuid: string, changes: Change[]): Change[] {
    const actor = actorAt(uuid);
    /* What a step did to others can still be undone once its own actor is gone, as a banished creature is. */
    const elsewhere = (change: Change): Change[] => {
      const other = "other" in change && actorAt(change.other);
      return other ? this.#batch.apply(other, [change]) : [];
    };
    const made = actor ? this.#batch.apply(actor, changes) : changes.flatMap(elsewhere);
    this.#applied.push({ key, actor: uuid, changes, made });
    return made;
  }

  #retry(): void {
    const { ledger } = this.#card;
    for (const [key, { unsaved, ...entry }] of Object.entries(ledger)) {
      if (!unsaved) continue;
      const changes = [...(entry.changes ?? []), ...this.#apply(key, entry.actor ?? "", unsaved)];
      ledger[key] = entry.state === "failed" ? { ...entry, state: "done", changes } : entry;
    }
  }

  #undo(key: string): void {
    const { id, ledger } = this.#card;
    const { unsaved: _unsaved, ...entry } = ledger[key] ?? { state: "done" };
    if (entry.state !== "done" && entry.state !== "failed") return;
    this.#apply(key, entry.actor ?? "", opposite(entry.changes ?? []));
    this.#apply(key, entry.actor ?? "", this.#emptied(entry));
    ledger[key] = { ...entry, state: "undone" };
    for (let at = 0, post; (post = game.messages.get(derivedId(`${id}${key}${at}`))); at++)
      this.#posts.push(updateOperation(post, { "system.undone": true }));
  }

  /** The items that an undo has left with nothing. */
  #emptied({ actor: uuid = "", changes = [] }: Entry): Change[] {
    const actor = actorAt(uuid);
    return changes.flatMap((change) => {
      if (!actor || !("losesAtZero" in change)) return [];
      const item = this.#batch.preview(actor).items.get(change.item ?? "");
      if (!item || foundry.utils.getProperty(item.system, change.path) !== 0) return [];
      return { lose: { _id: change.item ?? "", name: item.name, type: item.type } };
    });
  }

  #doSteps(): void {
    const card = this.#card;
    if (card.settled) return;
    for (const key of kindOf(card.message.type)?.superseded?.(card) ?? []) this.#undo(key);
    for (const step of openSteps(card)) {
      if (waitOf(card, step) === "due") card.ledger[step.key] = this.#entryFor(step);
    }
    card.settled = openSteps(card).length === 0;
  }

  #entryFor(step: Step): Entry {
    const { id, ledger, message, kept } = this.#card;
    if (step.after && ledger[step.after]?.state !== "done") return { state: "skipped" };
    const actor = actorAt(step.actor);
    if (!actor) return { state: "missing" };
    const vouched = kept?.byOwner && kept.actor.uuid === actor.uuid;
    if (step.own && !vouched && !owns(message.author, actor))
      return { state: "refused", notes: [{ code: "notYours" }] };
    const before = this.#batch.preview(actor);
    const outcome = step.resolve(before, `${id}${step.key}`, (other) => this.#batch.preview(other));
    if ("refusals" in outcome) return { state: "refused", notes: outcome.refusals };
    const { notes = [], posts = [], result } = outcome;
    const follow = { audience: audienceOfMessage(message), author: message.author?.id, follows: id };
    this.#posts.push(
      ...posts.flatMap((post, at) => postOperations(post, { ...follow, postKey: `${id}${step.key}${at}` }, true)),
    );
    const changes = this.#apply(step.key, step.actor, outcome.changes);
    const secrets = [...(outcome.secrets ?? []), ...(step.secretsAfter?.(before, this.#batch.preview(actor)) ?? [])];
    // A fall in CON can kill, and no step expects that.
    const told: Note[] =
      changes.some(isDeath) && !outcome.changes.some(isDeath) ? [...notes, { code: "isNow.dead" }] : notes;
    return {
      state: "done",
      actor: step.actor,
      ...(changes.length > 0 && { changes }),
      ...(told.length > 0 && { notes: told }),
      ...(secrets.length > 0 && { secrets }),
      ...(result !== undefined && { result }),
    };
  }
}

/** The one batch that brings a card and its actors up to date; empty if they are. */
export async function settlementOf(id: string): Promise<Planned> {
  const card = cardById(id);
  return card ? new Settlement(card).plan() : [];
}
