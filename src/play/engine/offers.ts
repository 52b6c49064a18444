/*
 * A finished card may still offer something, as a cast at nobody offers its Apply. Nobody is waiting for that, so a
 * deleted one isn't posted again unasked: its actor keeps it, and the sheet lists it.
 */

import { type Change, present } from "../../rules/core/change.ts";
import { changeActor } from "./batch.ts";
import { type Card, kindOf, cardById } from "./card.ts";
import { keptIdsOn, forgetting } from "./pending.ts";
import { isUnfinished } from "./step-state.ts";
import { write } from "./writer.ts";

/** So many are kept from the start. An older one is set aside on its actor only if it is deleted. */
const KEPT_OFFERS = 3;

export function isOnOffer(card: Card): boolean {
  return !card.undone && !isUnfinished(card) && !!kindOf(card.message.type)?.offers?.(card);
}

export function isDeleted({ id }: Pick<Card, "id">): boolean {
  return !game.messages.has(id);
}

/** Oldest first. */
function keptOffers(actor: Actor): Card[] {
  return keptIdsOn(actor)
    .flatMap((id) => cardById(id) ?? [])
    .filter(isOnOffer);
}

/** The changes that make room on an actor for this offer. */
export function roomForOffer(actor: Actor, { id }: Card): Change[] {
  const offers = keptOffers(actor);
  if (offers.some((each) => each.id === id)) return [];
  return offers
    .slice(0, 1 - KEPT_OFFERS)
    .map((old) => (isDeleted(old) ? { path: `pending.${old.id}.setAside`, set: true } : forgetting(old.id)));
}

/** The ids of an actor's cards that were deleted with something still on offer, the latest first. */
export function deletedOffers(actor: Actor): string[] {
  const setAside = present(actor.system.pending).filter(([, card]) => card.setAside);
  return [...setAside.map(([id]) => id), ...keptOffers(actor).map(({ id }) => id)]
    .filter((id) => isDeleted({ id }))
    .reverse();
}

/** Gives up what these deleted cards offered. */
export function forgetOffers(actor: Actor, ids: readonly string[]): Promise<void> {
  const asked = new Set(ids);
  return write(() =>
    changeActor(
      actor,
      deletedOffers(actor)
        .filter((id) => asked.has(id))
        .map(forgetting),
    ),
  );
}
