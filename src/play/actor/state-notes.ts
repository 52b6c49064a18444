import { findLocation, BODY_STATUSES } from "../../rules/combat/body.ts";
import { CONDITION_RULES } from "../../rules/conditions/conditions.ts";
import type { Note } from "../../rules/core/note.ts";
import { isOneOf } from "../../rules/core/records.ts";
import { locationLabel } from "./harm.ts";

/** What anybody can see has become of an actor between two states: limbs disabled, and conditions gained. */
export function stateNotes(before: Actor, after: Actor): Note[] {
  const [had, has] = [before.system.conditions, after.system.conditions];
  if (has.has("dead")) return had.has("dead") ? [] : [{ code: "isNow.dead" }];
  const disabled = after.system.body.locations.filter(
    ({ id, disabled }) => disabled && !findLocation(before.system.body, id)?.disabled,
  );
  return [
    ...disabled.map(({ id }): Note => ({ code: "locationDisabled", location: locationLabel(after, id) })),
    ...[...had]
      .filter((condition) => !has.has(condition) && CONDITION_RULES[condition].endsWhen === "hurt")
      .map((condition): Note => ({ code: "condition.loses", condition })),
    ...[...has]
      .filter((condition) => !had.has(condition))
      .map((condition): Note =>
        isOneOf(BODY_STATUSES, condition) ? { code: `isNow.${condition}` } : { code: "condition.gains", condition },
      ),
  ];
}
