import type { Note } from "../core/note.ts";
import { sum, isWholeBetween } from "../core/numbers.ts";

/** The least skill that a part of a split attack may have. */
export const LEAST_PART = 50;

/** The skill that an attacker gives each blow of a split attack, in order. A blow may be left out, or be null. */
export type ChosenParts = readonly (number | null)[];

/** The skill of each blow. Those that were given none share the rest evenly, and odd points go to the first. */
export function splitSkill(skill: number, blows: number, chosen: ChosenParts = []): number[] {
  const parts = Array.from({ length: blows }, (_, blow) => chosen[blow] ?? null);
  const open = parts.flatMap((part, blow) => (part === null ? blow : []));
  const rest = Math.max(0, skill - sum(parts.map((part) => part ?? 0)));
  return parts.map(
    (part, blow) => part ?? Math.floor(rest / open.length) + Number(open.indexOf(blow) < rest % open.length),
  );
}

export function whyNotSplit(skill: number, blows: number, chosen: ChosenParts = []): Note[] {
  const isPart = (part: unknown): boolean => part == null || isWholeBetween(part, LEAST_PART, skill);
  const parts =
    Array.isArray(chosen) && chosen.length <= blows && chosen.every(isPart) && splitSkill(skill, blows, chosen);
  const fits = parts && sum(parts) === skill && parts.every(isPart);
  return fits ? [] : [{ code: "badSplit", skill, blows, least: LEAST_PART }];
}
