import { type Change, present, NOTHING, joinOutcomes } from "../../rules/core/change.ts";
import type { Note } from "../../rules/core/note.ts";
import { poisonStrikes } from "../actor/poison.ts";
import { courseInterval, diseaseTurn } from "./disease-course.ts";
import { roundEffectsOn } from "./round-effects.ts";
import type { TimedEffect } from "./timed-effect.ts";

/** No Undo takes back that something has run out, for its time would still be past. */
function runOut(path: string): Change {
  return { path, set: null, keep: true };
}

function ofAfflictions(actor: Actor): TimedEffect[] {
  const { afflictions, conditions } = actor.system;
  return present(afflictions).flatMap(([key, affliction]): TimedEffect[] => {
    const { condition, startedAt, endsAt, strength } = affliction;
    const counts = conditions.has(condition);
    const peril: Note = { code: "round.peril", condition };
    if (endsAt === null) {
      if (condition !== "diseased" || !counts) return [];
      const interval = courseInterval(affliction);
      const next = (after: number): number =>
        startedAt + (Math.max(0, Math.floor((after - startedAt) / interval)) + 1) * interval;
      return [{ key, next, peril, act: (now, instant) => diseaseTurn(now, [key, affliction], instant) }];
    }
    const strikes = condition === "poisoned" && counts && strength > 0;
    const act: TimedEffect["act"] = (now, instant) => {
      const onset = strikes ? poisonStrikes(now, instant.key, affliction, instant.die(100)) : NOTHING;
      return joinOutcomes([{ changes: [runOut(`afflictions.${key}`)] }, onset]);
    };
    return [{ key: `${key}-end`, endsAt, act, ...(strikes && { peril }) }];
  });
}

function ofExpiry({ system }: Actor): TimedEffect[] {
  return (["running", "sustained"] as const).flatMap((record) =>
    present<{ endsAt: number | null }>(system[record]).flatMap(([key, { endsAt }]): TimedEffect[] =>
      endsAt === null
        ? []
        : [{ key: `${record}-${key}`, endsAt, act: () => ({ changes: [runOut(`${record}.${key}`)] }) }],
    ),
  );
}

/** All that time does to an actor. At one instant they act in this order, so a spell does its last round's work. */
export function timedEffectsOn(actor: Actor): TimedEffect[] {
  return [...roundEffectsOn(actor), ...ofAfflictions(actor), ...ofExpiry(actor)];
}

/** When an effect first acts after this time. One that should have ended earlier acts now. */
export function dueAt({ next, endsAt = Infinity }: TimedEffect, after: number): number {
  return next ? next(after) : Math.max(endsAt, after);
}
