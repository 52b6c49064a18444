import { findLocation } from "../../rules/combat/body.ts";
import { healBody, healLocation, type Healing } from "../../rules/combat/healing.ts";
import { openDamage, type Wound } from "../../rules/combat/wounds.ts";
import type { Change } from "../../rules/core/change.ts";

/** How many closed wounds an actor keeps, so that the healing of each can still be undone. */
const CLOSED_WOUNDS_KEPT = 30;

export function woundChanges(actor: Actor, key: string, wound: Wound): Change[] {
  if (wound.damage <= 0) return [];
  const closed = Object.entries(actor.system.body.wounds).filter(([, each]) => openDamage(each) === 0);
  const forgotten = closed
    .slice(0, -CLOSED_WOUNDS_KEPT)
    .map(([old]): Change => ({ path: `wounds.${old}`, set: null, keep: true }));
  return [...forgotten, { path: `wounds.${key}`, set: wound }];
}

export function healingChanges({ shares }: Healing): Change[] {
  return Object.entries(shares).map(([key, add]) => ({ path: `wounds.${key}.healed`, add }));
}

/**
 * The update, below `system.wounds`, for hit points that have been typed in: a lower figure is a new wound, and a higher
 * one is healing. With no location they are the total.
 */
export function woundsForPoints(
  { system: { body } }: Actor,
  points: number,
  location = "",
): Record<string, Partial<Wound>> {
  const damage = (findLocation(body, location)?.current ?? body.hitPoints.value) - Math.round(points);
  if (damage > 0) return { [foundry.utils.randomID()]: { location, damage, healed: 0, treated: false } };
  const shares = Object.entries((location ? healLocation(body, -damage, location) : healBody(body, -damage)).shares);
  return Object.fromEntries(shares.map(([key, share]) => [key, { healed: (body.wounds[key]?.healed ?? 0) + share }]));
}
