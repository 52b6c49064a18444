import { healingChanges, woundChanges } from "../data/actor/wound-changes.ts";
import { landBlow, type Blow } from "../rules/combat/blow.ts";
import { locationAt } from "../rules/combat/body-plans.ts";
import { findLocation } from "../rules/combat/body.ts";
import { healBody, healLocation } from "../rules/combat/healing.ts";
import type { Outcome } from "../rules/core/change.ts";
import { spellArmor } from "../rules/magic/running-spell.ts";

/** Where a d20 strikes on the column that missiles and spells use. */
export function struckAt({ system }: Actor, d20: number): string {
  return locationAt(system.body.locations, d20, "missile");
}

/** A location as a note names it: the GM's own word for it, or else its id. */
export function locationLabel({ system }: Actor, id: string): string {
  return findLocation(system.body, id)?.name || id || "general";
}

/**
 * Lands damage on an actor, through its armour. What gets through would give the armour away, so the amount is a
 * secret. `nature` brings in the spells that ward off heat or cold.
 */
export function harm(actor: Actor, key: string, blow: Blow & { nature?: string }): Outcome {
  const { body, spells } = actor.system;
  const extraArmor = (blow.extraArmor ?? 0) + (blow.nature ? spellArmor(spells, blow.nature) : 0);
  const { wound, working } = landBlow(body, { ...blow, extraArmor });
  const location = locationLabel(actor, wound.location);
  return {
    changes: woundChanges(actor, key, wound),
    notes: [{ code: wound.location ? "struck" : "struckGenerally", location, amount: blow.damage }],
    secrets: [{ code: "lost", amount: wound.damage, left: body.hitPoints.value - wound.damage }, ...working],
  };
}

/** Heals the whole body, or one location: the worst hurt if none is named. */
export function heal(actor: Actor, amount: number, where: { wholeBody?: boolean; location?: string } = {}): Outcome {
  const { body } = actor.system;
  const healing = where.wholeBody ? healBody(body, amount) : healLocation(body, amount, where.location);
  const location = locationLabel(actor, healing.location);
  return {
    changes: healingChanges(healing),
    notes: [{ code: healing.location ? "healed" : "healedGenerally", location, amount }],
    secrets: [{ code: "regained", amount: healing.total, left: body.hitPoints.value + healing.total }],
  };
}
