/* A band's card marks it on its base actor as standing. Undo takes the mark off, and a job then clears the map. */

import { actorAt } from "../../foundry/documents.ts";
import { present } from "../../rules/core/change.ts";
import { tokenRemovals } from "../actor/remove-tokens.ts";
import { registerJob } from "../engine/jobs.ts";

export const USUAL_BAND = 6;
export const LARGEST_BAND = 30;

function undoneTokens(actor: Actor | null): string[] {
  if (!actor || actor.isToken || actor.pack) return [];
  return present(actor.system.bands).flatMap(([, { tokens, standing }]) => (standing ? [] : tokens));
}

export function registerBands(): void {
  registerJob<string>({
    on: { updateActor: (actor: Actor) => (undoneTokens(actor).length > 0 ? [actor.uuid] : []) },
    plan: (uuid) => tokenRemovals(undoneTokens(actorAt(uuid))),
  });
}
