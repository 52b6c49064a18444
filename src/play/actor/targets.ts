import type { Party } from "../../data/cards/common-fields.ts";
import { actorAt, tokenAt } from "../../foundry/documents.ts";
import { Refusal } from "../../foundry/refusal.ts";
import { tokenOf } from "../../foundry/tokens.ts";
import { t } from "../../foundry/words.ts";
import { mayObserve } from "../engine/ownership.ts";
import { distanceBetween, areAdjacent } from "./distances.ts";

export type { Party };

export interface Target extends Party {
  /** In metres; null where there is no map to measure on. */
  distance: number | null;
  /** Next to the one who acts, and so within touch however large the squares are. */
  adjacent?: true;
}

export function partyOf(actor: Actor, token: TokenDocument | null = tokenOf(actor)): Party {
  return { actor: actor.uuid, name: token?.name ?? actor.name, ...(token?.hidden && { hidden: true }) };
}

/** A party's name as this user may know it. A character's follows a renaming; an NPC's stays, as it may be a disguise. */
export function nameOf(party: Party): string {
  if (!isSeen(party)) return t("Card.someone");
  const actor = actorAt(party.actor);
  return actor?.type === "character" && actor.hasPlayerOwner ? partyOf(actor).name : party.name;
}

/** The UUIDs of the tokens that this user has targeted. */
export function targetedTokens(): string[] {
  return [...game.user.targets].flatMap((token) => (token.actor ? [token.document.uuid] : []));
}

/** The user's targets, without those who are themselves to act. */
export function targetsBesides(tokens: readonly string[]): string[] {
  return targetedTokens().filter((uuid) => !tokens.includes(uuid));
}

/** Targets from the UUIDs of tokens or actors. Two linked tokens of one actor count once. */
export function targetsFrom(uuids: readonly string[], from: TokenDocument | null): Target[] {
  const targets = new Map<string, Target>();
  for (const uuid of uuids) {
    const actor = actorAt(uuid);
    if (!actor) throw new Refusal({ code: "targetMissing", uuid });
    const token = tokenAt(uuid) ?? tokenOf(actor);
    if (!targets.has(actor.uuid))
      targets.set(actor.uuid, {
        ...partyOf(actor, token),
        distance: distanceBetween(from, token),
        ...(areAdjacent(from, token) && { adjacent: true }),
      });
  }
  return [...targets.values()];
}

/** The same actors, for a card that measures no distances. */
export function partiesFrom(uuids: readonly string[]): Party[] {
  return targetsFrom(uuids, null).map(({ actor, name, hidden }) => ({ actor, name, ...(hidden && { hidden }) }));
}

/** Whether this user may know that a party is there at all. */
export function isSeen({ actor, hidden }: Party): boolean {
  return !hidden || mayObserve(actor);
}
