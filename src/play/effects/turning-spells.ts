/* What a running spell can do to one that comes at its holder. */

import { actorAt } from "../../foundry/documents.ts";
import { type Outcome, changeMagicPoints, present } from "../../rules/core/change.ts";
import { type KindsThat, hasTrait } from "../../rules/effects/kinds.ts";
import { spellEnding } from "../actor/spell-ending.ts";
import type { Origin } from "./impact.ts";

export interface Incoming {
  target: Actor;
  key: string;
  origin: Origin;
  harms: boolean;
  /** What the spell would do to somebody else. */
  landOn: (actor: Actor, origin: Origin) => Outcome;
}

/** Gives what happens in the incoming spell's place, or null if it goes on. `own` is the key of the running spell. */
type Turning = (amount: number, own: string, incoming: Incoming) => Outcome | null;

const TURNINGS: Record<KindsThat<"turnsSpells">, Turning> = {
  absorb(amount, _own, { key, origin: { points, intensity = points } }) {
    if (intensity >= amount) return null;
    return { changes: changeMagicPoints(key, intensity), notes: [{ code: "absorbed" }] };
  },

  /** The caster's secrets are left out, as the target's owner would read them. */
  reflect(amount, own, { target, origin, harms, landOn }) {
    const caster = actorAt(origin.caster);
    if (!caster || !harms || origin.points > amount) return null;
    const { changes, notes = [] } = landOn(caster, { ...origin, caster: target.uuid });
    return {
      changes: [...spellEnding(own, target.system.running[own]), { other: caster.uuid, changes }],
      notes: [{ code: "reflected" }, ...notes],
    };
  },
};

/** What happens if one of the target's spells turns this one; null if none does. */
export function turnedBy(incoming: Incoming): Outcome | null {
  for (const [own, { effects }] of present(incoming.target.system.running)) {
    for (const { kind, amount } of effects) {
      const outcome = hasTrait(kind, "turnsSpells") && TURNINGS[kind](amount, own, incoming);
      if (outcome) return outcome;
    }
  }
  return null;
}
