/* What a GM does with the clock. */

import { touchedActors } from "../../foundry/documents.ts";
import { secondsUntilDawn } from "../../rules/core/calendar.ts";
import type { Change } from "../../rules/core/change.ts";
import { changeAllActors } from "../engine/batch.ts";
import { queue } from "../engine/one-at-a-time.ts";
import { requireGm } from "../engine/ownership.ts";
import { write } from "../engine/writer.ts";

/** Foundry adds to the time that this client last heard of, so each move waits for the one before. */
const inTurn = queue();

export async function advanceClock(seconds: number): Promise<void> {
  requireGm();
  await inTurn(() => game.time.advance(seconds));
}

export function secondsToDawn(): number {
  const { calendar, components } = game.time;
  const { hour, minute, second } = components;
  return secondsUntilDawn(calendar.componentsToTime({ hour, minute, second }), calendar.componentsToTime({ day: 1 }));
}

export function hasRegainedAhead(actor: Actor): boolean {
  const { tradition, magicPointPool, paidUpTo } = actor.system;
  return tradition !== "none" && Math.max(magicPointPool.regainedAt, paidUpTo) > game.time.worldTime;
}

/** Whether the clock has gone back past a time for which somebody has had their MP. It looks at every actor. */
export function isPaidAhead(): boolean {
  return touchedActors().some(hasRegainedAhead);
}

/** After a mistyped jump: everyone keeps what they have, and regains from now on. */
export async function resumeFromNow(): Promise<void> {
  requireGm();
  const resuming: Change = { key: foundry.utils.randomID(), magicPoints: { resumes: true } };
  await write(() => changeAllActors((actor) => (hasRegainedAhead(actor) ? [resuming] : [])));
}
