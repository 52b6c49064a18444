/*
 * A card may begin what the clock goes on with: a poison, a disease, a wound that bleeds, a spell that acts each round.
 * The clock counts on the actor how often each has hurt or healed, and undoing the clock's card takes that count back.
 */

import type { Change } from "../../rules/core/change.ts";
import { sum } from "../../rules/core/numbers.ts";

export const countPath = (cause: string): string => `clockMarks.${cause}.count`;

/** The key of the wound, affliction or spell that a change begins, or whose strength it alters. */
function causeOf(change: Change): string | undefined {
  if ("hitPoints" in change) return change.hitPoints.kind === "wound" ? change.key : undefined;
  if (!("path" in change) || "keep" in change) return undefined;
  const [, key, field] = /^(?:afflictions|running)\.([^.]+)(\..+)?$/.exec(change.path) ?? [];
  return "add" in change || (!field && change.set !== null) ? key : undefined;
}

/** Whether the clock has gone on with any of these changes, other than in the changes themselves. */
export function clockHasActedOn({ system }: Actor, changes: readonly Change[]): boolean {
  const ownCount = (cause: string): number =>
    sum(changes.map((change) => ("add" in change && change.path === countPath(cause) ? change.add : 0)));
  return changes
    .flatMap((change) => causeOf(change) ?? [])
    .some((cause) => (system.clockMarks[cause]?.count ?? 0) > ownCount(cause));
}
