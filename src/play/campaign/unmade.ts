import { flagOf } from "../../foundry/flags.ts";
import { present } from "../../rules/core/change.ts";
import { isOneOf } from "../../rules/core/records.ts";
import { speciesRules } from "../../rules/species/species.ts";

/** The key of the log entry that finishing a character writes. */
export const MADE = "made";

function isBlank({ items, itemTypes, system }: Actor): boolean {
  const usual = (stat: string): unknown => system.schema.getField(`characteristics.${stat}`)?.initial;
  return (
    items.size ===
      itemTypes.weapon.filter(
        (weapon) =>
          weapon.system.kind === "natural" && isOneOf(speciesRules(system.species).weapons ?? [], weapon.system.key),
      ).length &&
    present(system.skills).every(([, { points }]) => points === null) &&
    Object.entries(system.characteristics).every(([stat, value]) => value === usual(stat))
  );
}

/** A blank actor, or one whose making has begun. A sheet that somebody has filled in by hand is neither. */
export function isUnmade(actor: Actor): boolean {
  return !actor.system.log[MADE] && (!!flagOf(actor, "draft") || isBlank(actor));
}
