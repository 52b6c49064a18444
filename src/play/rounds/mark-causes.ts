import { countPath } from "../../data/actor/clock-marks.ts";
import { type Change, present } from "../../rules/core/change.ts";

/** How many causes an actor remembers. */
const MARKS_KEPT = 30;

/** The changes that count so many more turns for each cause, by the key of its wound, affliction or spell. */
export function markChanges({ system }: Actor, counts: ReadonlyMap<string, number>): Change[] {
  if (counts.size === 0) return [];
  const marks = present(system.clockMarks).sort(([, a], [, b]) => b.order - a.order);
  const order = (marks[0]?.[1].order ?? 0) + 1;
  const forgotten = marks.filter(([cause]) => !counts.has(cause)).slice(Math.max(0, MARKS_KEPT - counts.size));
  return [
    ...forgotten.map(([cause]): Change => ({ path: `clockMarks.${cause}`, set: null, keep: true })),
    ...[...counts].flatMap(([cause, add]): Change[] => {
      const first: Change = { path: `clockMarks.${cause}`, set: { count: 0, order }, keep: true };
      return [...(system.clockMarks[cause] ? [] : [first]), { path: countPath(cause), add }];
    }),
  ];
}
