import { playStateOf } from "../../data/actor/play-state.ts";
import type { Operation } from "../../foundry/v14.ts";
import { death } from "../../rules/core/change.ts";
import { nextOrder } from "../../rules/core/entry-log.ts";
import { changeActor } from "../engine/batch.ts";

/** No card stands behind an Active Effect, so a death that one causes is put on record here, and outlasts it. */
export function recordDrainedDeath(actor: Actor): Operation[] {
  const { injuries, drained } = actor.system;
  if (injuries.dead || !drained.includes("dead")) return [];
  return changeActor(actor, [death(`at${nextOrder(playStateOf(actor).hitPointLog)}`)]);
}
