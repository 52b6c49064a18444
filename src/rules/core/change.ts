import type { HitPointEntry, MagicPointEntry } from "./entries.ts";
import type { Note } from "./note.ts";

export type Json = string | number | boolean | null | object;

interface Place {
  /** Below `system`. */
  path: string;
  /** The id of one of the actor's items; without it, the actor itself. */
  item?: string;
}

export interface ItemSource {
  _id: string;
  name: string;
  type: string;
}

/** An entry for an actor's hit points or MP, under a key that is unique in the world. */
export type EntryChange = { key: string; undo?: true; keep?: true } & (
  { hitPoints: HitPointEntry } | { magicPoints: Omit<MagicPointEntry, "at"> }
);

/** An experience tick, by the path of its mark. Each is counted, so that undoing one of two leaves the mark. */
export interface TickChange {
  tick: string;
  item?: string;
  undo?: true;
}

/**
 * One reversible change to an actor. `set: null` on an entry of a keyed record removes the entry.
 * `was` is filled in when the change is applied. `keep` marks mere groundwork, which an undo leaves in place.
 * `inOrder` marks a value that later cards build on, so that they must be undone first.
 * `losesAtZero` marks an item's figure that it is nothing without: an undo that leaves it at 0 takes the item away.
 */
export type ActorChange =
  | (Place & { add: number; losesAtZero?: true })
  | (Place & { set: Json; was?: Json; keep?: true; inOrder?: true })
  | EntryChange
  | TickChange
  | { gain: ItemSource; keep?: true }
  | { lose: ItemSource };

/** Moves the token with this UUID by so many pixels. With `once`, not if the same write has moved it already. */
export interface TokenMove {
  move: string;
  x: number;
  y: number;
  once?: true;
  /** It goes as far as there is room, from wherever earlier changes have left the token. */
  pushed?: true;
  /** It is going back the way that it came: for an Undo, or because a spell wall has kept it out. */
  back?: "undone" | "repelled";
}

/** Changes to the `other` actor with this UUID, which stand and fall with those beside them. */
interface OtherChanges {
  other: string;
  changes: Change[];
  /** This user may not write them, so a job will. They only go on record, with their `was`, for an Undo. */
  onlyRecorded?: true;
}

export type Change = ActorChange | TokenMove | OtherChanges;

/** What happened to one actor. Only those who may see the actor's sheet are shown `secrets`. */
export interface Outcome {
  changes: Change[];
  notes?: Note[];
  secrets?: Note[];
}

export const NOTHING: Outcome = { changes: [] };

export function joinOutcomes(outcomes: readonly Outcome[]): Required<Outcome> {
  return {
    changes: outcomes.flatMap((outcome) => outcome.changes),
    notes: outcomes.flatMap((outcome) => outcome.notes ?? []),
    secrets: outcomes.flatMap((outcome) => outcome.secrets ?? []),
  };
}

/** The changes that take these back: differences, never old totals. */
export function opposite(changes: readonly Change[]): Change[] {
  return changes
    .filter((change) => !("keep" in change))
    .reverse()
    .map((change): Change => {
      if ("move" in change) return { move: change.move, x: -change.x, y: -change.y, back: "undone" };
      if ("other" in change) return { ...change, changes: opposite(change.changes) };
      if ("gain" in change) return { lose: change.gain };
      if ("lose" in change) return { gain: change.lose };
      if (!("path" in change)) return { ...change, undo: true };
      if ("add" in change) return { ...change, add: -change.add };
      return { ...change, set: change.was ?? null, was: change.set };
    });
}

/** The entries of a keyed record, less those that an unlinked token has marked as removed. */
export function present<T>(record: Readonly<Record<string, T | null | undefined>>): [string, T][] {
  return Object.entries(record).filter((entry): entry is [string, T] => entry[1] != null);
}

/** A line in a character's log of permanent changes. */
export function logChange(key: string, at: number, note: Note): Change {
  return { path: `log.${key}`, set: { at, note } };
}

/** MP gained, or below 0 spent. */
export function changeMagicPoints(key: string, amount: number): Change[] {
  return amount === 0 ? [] : [{ key, magicPoints: { amount } }];
}

/** Kills with no wound. */
export function death(key: string): ActorChange {
  return { key: `${key}death`, hitPoints: { kind: "death" } };
}

export function isDeath(change: Change): boolean {
  return "hitPoints" in change && change.hitPoints.kind === "death";
}

/** Takes a death back. Somebody whose wounds are mortal stays dead. */
export function revival(key: string): Change {
  return { key: `${key}revival`, hitPoints: { kind: "revival" } };
}
