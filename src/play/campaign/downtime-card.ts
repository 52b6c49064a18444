import { LONGEST_DOWNTIME_DAYS } from "../../rules/campaign/calendar.ts";
import { NOTHING, present, type Outcome } from "../../rules/core/change.ts";
import type { Note } from "../../rules/core/note.ts";
import { isWholeBetween } from "../../rules/core/numbers.ts";
import { hasExpired } from "../../rules/magic/running-spell.ts";
import { inSequence } from "../batch.ts";
import { cardIn, type CardKind, type Step } from "../cards/card.ts";
import { expiryChanges } from "../magic/ending-spells.ts";
import { recordSteps, type RecordRow } from "../records.ts";
import { regained } from "./clock.ts";

export interface DowntimeFacts {
  from: number;
  to: number;
  rows: RecordRow[];
  /** The UUIDs of those outside the party whose MP or spells the time affects, so that Undo reaches them too. */
  bystanders: string[];
}

export function spanProblem(days: number): Note | null {
  const [min, max] = [1, LONGEST_DOWNTIME_DAYS];
  return isWholeBetween(days, min, max) ? null : { code: "badNumber", field: "days", min, max };
}

function spellsRunOut(actor: Actor, to: number): Outcome {
  const ended = present(actor.system.running).filter(([, spell]) => hasExpired(spell, to));
  return {
    changes: expiryChanges(actor, to),
    secrets: ended.map(([, { name }]) => ({ code: "downtime.expired", name })),
  };
}

/** POW that was spent, or a spell that ran out, may leave less room than there are MP. */
function spill({ system }: Actor): Outcome {
  const [from, to] = [system._source.magicPoints.value, system.magicPoints.value];
  if (from <= to) return NOTHING;
  return {
    changes: [{ path: "magicPoints.value", add: to - from }],
    secrets: [{ code: "downtime.spilled", from, to }],
  };
}

function magicReturns(actor: Actor, from: number, to: number): Outcome {
  const { value } = actor.system.magicPoints;
  const pool = regained(actor, from, to);
  if (!pool) return spill(actor);
  return {
    changes: [
      { path: "magicPoints.value", add: pool.value - value },
      { path: "magicPoints.regainedAt", set: pool.regainedAt },
    ],
    secrets: pool.value > value ? [{ code: "downtime.regained", from: value, to: pool.value }] : [],
  };
}

/** What the time does to anybody, whether or not they take part. */
export function passingTime(actor: Actor, from: number, to: number): Outcome {
  return inSequence(actor, [(each) => spellsRunOut(each, to), (each) => magicReturns(each, from, to)]);
}

export const downtimeCard: CardKind<DowntimeFacts> = {
  type: "downtime",
  steps({ facts: { from, to, rows, bystanders } }) {
    const time = { own: true, evenBlind: true, resolve: (actor: Actor) => passingTime(actor, from, to) };
    return [
      ...recordSteps(rows),
      ...rows.map(({ who }, index): Step => ({ ...time, key: `t${index}`, actor: who.actor, after: `r${index}` })),
      ...bystanders.map((actor, index): Step => ({ ...time, key: `b${index}`, actor })),
    ];
  },
};

/** Undoing downtime turns the clock back by as much. Each tab of the active GM works out the same time. */
export function rewindIfUndone(message: ChatMessage, changes: object): void {
  if (
    message.type !== downtimeCard.type ||
    !game.user.isActiveGM ||
    !foundry.utils.getProperty(changes, "system.undone")
  )
    return;
  const { from, to } = cardIn(message)?.facts as DowntimeFacts;
  if (game.time.worldTime >= to) void game.time.advance(from - to);
}
