import type { Operation } from "../../foundry/v14.ts";
import { present } from "../../rules/core/change.ts";
import { changeActor } from "../engine/batch.ts";
import { cardById } from "../engine/card.ts";

/** A world from before casts were kept on their casters may hold one whose card is gone. */
export function forgetLostCasts(actor: Actor): Operation[] {
  const lost = present(actor.system.pendingCasts).filter(([card]) => !cardById(card));
  return changeActor(
    actor,
    lost.map(([card]) => ({ path: `pendingCasts.${card}`, set: null })),
  );
}
