/* What a GM does with the clock. */

import { secondsUntilDawn } from "../../rules/core/calendar.ts";
import { queue } from "../engine/one-at-a-time.ts";
import { requireGm } from "../engine/ownership.ts";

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
