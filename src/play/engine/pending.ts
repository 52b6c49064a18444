/* An unfinished card is kept whole on an actor, under `pending.<card id>`, so that nothing is lost with the chat. */

import type { PendingCard } from "../../data/actor/play-fields.ts";
import type { CardState } from "../../data/cards/card-model.ts";
import { present, type Change } from "../../rules/core/change.ts";
import { actorsWhere } from "./actor-index.ts";

export interface Kept {
  actor: Actor;
  /** The card's author owned the actor when it was first kept there. That still counts if they have gone since. */
  byOwner: boolean;
  /** An unsaved copy of the card's message. */
  copy: ChatMessage;
}

const copies = new WeakMap<PendingCard, ChatMessage | null>();

function hasPending({ system }: Actor): boolean {
  return present(system.pending).length > 0;
}

function copyIn(id: string, record: PendingCard): ChatMessage | null {
  try {
    return new ChatMessage.implementation({ ...(JSON.parse(record.message) as object), _id: id });
  } catch (error) {
    console.warn(error);
    return null;
  }
}

/** The cards that an actor keeps and has not set aside, oldest first. */
export function keptIdsOn({ system }: Actor): string[] {
  return present(system.pending).flatMap(([id, { setAside }]) => (setAside ? [] : id));
}

export function keptIds(): string[] {
  return actorsWhere(hasPending).flatMap(keptIdsOn);
}

export function findKept(id: string): Kept | null {
  const actor = actorsWhere(hasPending).find(({ system }) => system.pending[id]);
  const record = actor?.system.pending[id];
  if (!actor || !record) return null;
  if (!copies.has(record)) copies.set(record, copyIn(id, record));
  const copy = copies.get(record);
  return copy ? { actor, byOwner: record.byOwner, copy } : null;
}

/** All that is needed to post a card again. */
export function messageSource(message: ChatMessage, system: CardState): object {
  const { type, author, speaker, whisper, blind, rolls, flags } = message.toObject();
  return { type, author, speaker, whisper, blind, rolls, flags, system };
}

export function keeping(id: string, source: object, byOwner: boolean, setAside = false): Change {
  return { path: `pending.${id}`, set: { message: JSON.stringify(source), byOwner, setAside } };
}

export function forgetting(id: string): Change {
  return { path: `pending.${id}`, set: null };
}
