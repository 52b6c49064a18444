import { flagOf } from "../../foundry/flags.ts";
import { present } from "../../rules/core/change.ts";

/** The key of the log entry that finishing a character writes. */
export const MADE = "made";

function isBlank({ items, system }: Actor): boolean {
  const usual = (stat: string): unknown => system.schema.getField(`characteristics.${stat}`)?.initial;
  return (
    items.size === 0 &&
    present(system.skills).every(([, { points }]) => points === null) &&
    Object.entries(system.characteristics).every(([stat, value]) => value === usual(stat))
  );
}

/** A blank actor, or one whose making has begun. A sheet that somebody has filled in by hand is neither. */
export function isUnmade(actor: Actor): boolean {
  return !actor.system.log[MADE] && (!!flagOf(actor, "draft") || isBlank(actor));
}
