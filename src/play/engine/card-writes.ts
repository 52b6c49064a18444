/* The writes that store a card's state: on its message, and while it is unfinished on an actor too. */

import { type CardState, CardModel } from "../../data/cards/card-model.ts";
import { creation, updateBetween, updateOperation, actorAt } from "../../foundry/documents.ts";
import { type Operation, sameValue } from "../../foundry/v14.ts";
import { Batch } from "./batch.ts";
import { type Card, kindOf, cardIn } from "./card.ts";
import { audienceOfMessage } from "./message-data.ts";
import { isOnOffer, roomForOffer, isDeleted } from "./offers.ts";
import { owns } from "./ownership.ts";
import { messageSource, keeping, forgetting } from "./pending.ts";
import { waitingOf } from "./step-state.ts";

export function stateOf({ facts, ledger, taken, turnedDown, undone, settled }: CardState): CardState {
  return { facts, ledger, taken, turnedDown, undone, settled };
}

/** The write that brings the chat into line with a card. A card that has been deleted is posted again. */
export function messageOperations(card: Card): Operation[] {
  const message = game.messages.get(card.id);
  if (!message) {
    const author = card.message.author?.id ?? game.user.id;
    return creation("ChatMessage", [{ ...messageSource(card.message, stateOf(card)), _id: card.id, author }]);
  }
  const update = updateBetween("system", stateOf(message.system as CardModel), stateOf(card));
  return Object.keys(update).length > 0 ? [updateOperation(message, update)] : [];
}

/** The actor that the card belongs to, or failing that any other that it concerns and that this user can write. */
function homeOf(card: Card, onOffer: boolean): Actor | null | undefined {
  const steps = kindOf(card.message.type)?.steps({ ...card }) ?? [];
  const uuids = [
    waitingOf(card)?.actor ?? "",
    ...[...steps.filter(({ own }) => own), ...steps].map(({ actor }) => actor),
  ];
  const lastResort = onOffer ? null : game.user.character;
  return [card.kept?.actor, ...uuids.map(actorAt), lastResort].find((actor) => actor?.isOwner);
}

/** Keeps a card on its actor, or with `wanted` false takes it off. */
export function keepCard(batch: Batch, card: Card, wanted: boolean): void {
  const { id, kept, message } = card;
  if (!wanted) {
    if (kept) batch.apply(kept.actor, [forgetting(id)]);
    return;
  }
  const onOffer = isOnOffer(card);
  const home = homeOf(card, onOffer);
  if (!home) return;
  const setAside = onOffer && !kept && isDeleted(card);
  if (onOffer && !setAside) batch.apply(home, roomForOffer(home, card));
  const byOwner = !!kept?.byOwner || owns(message.author, home);
  batch.apply(home, [keeping(id, messageSource(message, stateOf(card)), byOwner, setAside)]);
}

/** Whether what is kept on the actor already says all that the card does. */
export function isKeptAsIs(card: Card): boolean {
  const copy = card.kept?.copy;
  return (
    !!copy &&
    sameValue(stateOf(copy.system as CardModel), stateOf(card)) &&
    sameValue(audienceOfMessage(copy), audienceOfMessage(card.message))
  );
}

/** The writes that keep those of these deleted cards that still offer something. */
export function keepDeletedOffers(messages: readonly ChatMessage[]): Operation[] {
  const batch = new Batch();
  for (const card of messages.flatMap((message) => cardIn(message) ?? []))
    if (!card.kept && isDeleted(card) && isOnOffer(card)) keepCard(batch, card, true);
  return batch.operations();
}
