import type { PlayedSoFar } from "../../data/actor/condition-fields.ts";
import type { Outcome } from "../../rules/core/change.ts";
import { ROUND_SECONDS } from "../../rules/core/characteristics.ts";
import type { RollDie } from "../../rules/core/dice.ts";
import type { Note } from "../../rules/core/note.ts";
import { quietDie } from "../engine/dice-cup.ts";

/** A line that many rounds share. The card adds up the amounts of those that are otherwise alike. */
export interface RepeatedLine {
  kind: "condition" | "spell" | "heals" | "regenerates" | "stillUnder" | "holdsBreath" | "wastes" | "ails";
  amount: number;
  [field: string]: string | number;
}

export interface Instant {
  at: number;
  /** Names whatever it adds to the actor. */
  key: string;
  die: RollDie;
  progress: PlayedSoFar;
}

/** What one cause does at one instant. */
export interface Turn extends Outcome {
  repeated?: RepeatedLine;
  /** The card shows only each cause's last roll. */
  roll?: Note;
  breathless?: true;
}

/** Something that acts on an actor as time passes: again and again, or once when it ends. */
export interface TimedEffect {
  key: string;
  /** For one that repeats: its first instant after this world time. */
  next?: (after: number) => number;
  /** For one that acts once. */
  endsAt?: number;
  /** Names it, if it may do harm. */
  peril?: Note;
  act(actor: Actor, instant: Instant): Turn;
}

/** Rounds end on the clock's multiples of a round, so that a round of any fight holds exactly one such end. */
export function everyRound(startedAt = -Infinity): (after: number) => number {
  return (after) => (Math.floor(Math.max(after, startedAt) / ROUND_SECONDS) + 1) * ROUND_SECONDS;
}

/** The clock's dice. Each is asked for by its cause and time, so that they can be fixed by those. */
export const clockDice = {
  forCause: (_cause: string, _at: number): RollDie => quietDie,
};
