import { allActors, updateOperation } from "../../foundry/documents.ts";
import { onHook } from "../../foundry/hooks.ts";
import type { Operation } from "../../foundry/v14.ts";
import { secondsUntilDawn } from "../../rules/campaign/calendar.ts";
import { regainMagicPoints, type MagicPointPool } from "../../rules/campaign/regeneration.ts";
import { mirrorOperations } from "../batch.ts";
import { isDead } from "../combat/fighter.ts";
import { Draft } from "../draft.ts";
import { requireGm } from "../ownership.ts";
import { keepUp, write } from "../writer.ts";

/** An actor's MP once the clock has moved; null if there is nothing to store. The dead regain none. */
export function regained(actor: Actor, from: number, to: number): MagicPointPool | null {
  const { magicPoints, stats } = actor.system;
  if (isDead(actor)) return null;
  return regainMagicPoints(magicPoints, { pow: stats.pow, storage: magicPoints.max, from, to });
}

/** A magician at 0 MP is marked on their token, and the mark goes in the same write as the first point. */
function waking(actor: Actor, value: number): Operation[] {
  if (actor.effects.size === 0) return [];
  const draft = new Draft(actor);
  draft.apply([{ path: "magicPoints.value", set: value }]);
  return mirrorOperations(draft.preview, actor);
}

/** One operation for all of the world's actors, and one for each unlinked token. */
function poolOperations(poolOf: (actor: Actor) => Partial<MagicPointPool> | null): Operation[] {
  const updates: object[] = [];
  const ofTokens: Operation[] = [];
  const icons: Operation[] = [];
  for (const actor of allActors()) {
    const magicPoints = poolOf(actor);
    if (!magicPoints) continue;
    if (actor.isToken) ofTokens.push(updateOperation(actor, { system: { magicPoints } }));
    else updates.push({ _id: actor.id, system: { magicPoints } });
    if (magicPoints.value && actor.system.magicPoints.value === 0) icons.push(...waking(actor, magicPoints.value));
  }
  // Tokens go first: one that still inherits its MP would otherwise be compared with its base actor's new ones.
  const ofWorld: Operation[] = updates.length > 0 ? [{ action: "update", documentName: "Actor", updates }] : [];
  return [...ofTokens, ...ofWorld, ...icons];
}

/** A pool that has never been paid counts from before the clock's last move. */
export function startRegeneration(): void {
  let from = game.time.worldTime;
  onHook("updateWorldTime", (time: number, delta: number) => void (from = time - delta));
  keepUp(() => poolOperations((actor) => regained(actor, from, game.time.worldTime)), "updateWorldTime");
}

export async function advanceClock(seconds: number): Promise<void> {
  requireGm();
  await game.time.advance(seconds);
}

export async function toNextDawn(): Promise<void> {
  const { calendar, components } = game.time;
  const { hour, minute, second } = components;
  await advanceClock(
    secondsUntilDawn(calendar.componentsToTime({ hour, minute, second }), calendar.componentsToTime({ day: 1 })),
  );
}

function paidAhead({ system: { tradition, magicPoints } }: Actor): boolean {
  return tradition !== "none" && (magicPoints.regainedAt ?? -Infinity) > game.time.worldTime;
}

/** Whether the clock has gone back past a time for which somebody has had their MP. */
export function isPaidAhead(): boolean {
  return allActors().some(paidAhead);
}

/** After a mistyped jump: everyone keeps what they have, and regains from now on. */
export async function resumeFromNow(): Promise<void> {
  requireGm();
  await write(() => poolOperations((actor) => (paidAhead(actor) ? { regainedAt: game.time.worldTime } : null)));
}
