import { flagOf } from "../../foundry/flags.ts";
import { present } from "../../rules/core/change.ts";

/** The key of the log entry that finishing a character writes. */
export const MADE = "made";

/** A blank actor, or one whose making has begun. Finishing it overwrites nothing that anybody has worked on. */
export function isUnmade(actor: Actor): boolean {
  const { log, skills } = actor.system;
  if (log[MADE]) return false;
  return (
    !!flagOf(actor, "draft") || (actor.items.size === 0 && present(skills).every(([, { points }]) => points === null))
  );
}
