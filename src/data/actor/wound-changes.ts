import { healBody, type Healing } from "../../rules/combat/healing.ts";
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

/** The update, below `system.wounds`, that brings total hit points to a figure: general damage, or healing. */
export function woundsForTotal(actor: Actor, total: number): Record<string, Partial<Wound>> {
  const { body } = actor.system;
  const damage = body.hitPoints.value - Math.round(total);
  if (damage > 0) return { [foundry.utils.randomID()]: { location: "", damage, healed: 0, treated: false } };
  const shares = Object.entries(healBody(body, -damage).shares);
  return Object.fromEntries(shares.map(([key, share]) => [key, { healed: (body.wounds[key]?.healed ?? 0) + share }]));
}
