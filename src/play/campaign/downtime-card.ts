import { magicPointsAt } from "../../data/actor/magic-points.ts";
import { LONGEST_DOWNTIME_DAYS } from "../../rules/core/calendar.ts";
import { NOTHING, present, type Outcome } from "../../rules/core/change.ts";
import { outOfRange, type Note } from "../../rules/core/note.ts";
import { hasExpired } from "../../rules/running/running-spell.ts";
import { recordSteps, type RecordRow } from "../actor/records.ts";
import { inSequence } from "../engine/batch.ts";
import type { CardKind, Step } from "../engine/card.ts";
import { expiryChanges } from "../magic/ending-spells.ts";
import { roundEffectsOn } from "../rounds/round-effects.ts";
import { isBuiltOn, isOvertaken } from "./downtime-clock.ts";

export const OVERTAKEN: Note = { code: "downtime.overtaken" };

export interface DowntimeFacts {
  from: number;
  to: number;
  rows: RecordRow[];
  /** The UUIDs of those outside the party whose spells run out, so that Undo reaches them too. */
  bystanders: string[];
}

export function spanRefusals(days: number): Note[] {
  return outOfRange("days", days, 1, LONGEST_DOWNTIME_DAYS);
}

/** Ends the spells whose time is up. Where anything acts each round, the clock plays it all out in order instead. */
export function spellsRunOut(actor: Actor, to: number): Outcome {
  const changes = expiryChanges(actor, to);
  if (changes.length === 0 || roundEffectsOn(actor).length > 0) return NOTHING;
  const ended = present(actor.system.running).filter(([, spell]) => hasExpired(spell, to));
  return { changes, secrets: ended.map(([, { name }]) => ({ code: "downtime.expired", name })) };
}

/** MP follow the clock by themselves, so the card only tells what they come to. */
function magicReturned(before: Actor, after: Actor, to: number): Note[] {
  const values = { from: before.system.magicPoints.value, to: magicPointsAt(after, to) };
  if (values.from === values.to) return [];
  return [{ code: values.to > values.from ? "downtime.regained" : "downtime.spilled", ...values }];
}

function withSpellsRunOut(actor: Actor, own: Outcome, to: number): Outcome {
  // A sequence prepares the actor once more, which is too dear to do for every member of a large party.
  if (expiryChanges(actor, to).length === 0) return own;
  return inSequence(actor, [() => own, (each) => spellsRunOut(each, to)]);
}

export const downtimeCard: CardKind<DowntimeFacts> = {
  type: "downtime",
  steps({ facts }) {
    const { from, to, rows, bystanders } = facts;
    const idle = bystanders.map((actor, index): Step => ({
      key: `b${index}`,
      actor,
      own: true,
      evenBlind: true,
      resolve: () => NOTHING,
    }));
    const overtaken = isOvertaken(from);
    return [...recordSteps(rows), ...idle].map((step) => ({
      ...step,
      resolve(actor, key) {
        const own = overtaken ? { refusals: [OVERTAKEN] } : step.resolve(actor, key);
        return "refusals" in own ? own : withSpellsRunOut(actor, own, to);
      },
      secretsAfter: (before, after) => magicReturned(before, after, to),
    }));
  },
  whyNotUndo: ({ facts }) => (isBuiltOn(facts) ? { code: "downtime.builtOn" } : null),
};
