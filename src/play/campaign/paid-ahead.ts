import { touchedActors } from "../../foundry/documents.ts";

export function hasRegainedAhead(actor: Actor): boolean {
  const { tradition, magicPointPool, paidUpTo } = actor.system;
  return tradition !== "none" && Math.max(magicPointPool.regainedAt, paidUpTo) > game.time.worldTime;
}

/** Whether the clock has gone back past a time for which somebody has had their MP. It looks at every actor. */
export function isPaidAhead(): boolean {
  return touchedActors().some(hasRegainedAhead);
}
