/* Plays a span of time out for one actor, an instant at a time. It writes nothing. */

import type { PlayedSoFar } from "../../data/actor/condition-fields.ts";
import { type Change, present } from "../../rules/core/change.ts";
import { ROUND_SECONDS } from "../../rules/core/characteristics.ts";
import { derivedId } from "../../rules/core/derived-id.ts";
import type { Note } from "../../rules/core/note.ts";
import { Batch } from "../engine/batch.ts";
import { type RepeatedLine, type Turn, type TimedEffect, clockDice } from "./timed-effect.ts";
import { timedEffectsOn, dueAt } from "./timed-effects.ts";

export interface TimeSpan {
  from: number;
  to: number;
}

export interface PlayedOut {
  /** In order, each with its world time. */
  steps: { at: number; changes: Change[] }[];
  /** What acted, in order. What became of the actor is not among them. */
  notes: Note[];
  secrets: Note[];
  /** The actor as the span leaves it. */
  after: Actor;
}

/** Only healing that keeps pace with a harm that never ends comes near this. */
const MOST_INSTANTS = 1000;

/** The lines of a card, in the order that each was first called for. */
class CardLines {
  readonly #lines = new Map<string | number, Note | (RepeatedLine & { rounds: number })>();
  readonly #rolls = new Map<string | number, Note>();

  add(cause: string, { repeated, notes = [], secrets = [], roll }: Turn): void {
    if (repeated) {
      const key = JSON.stringify({ ...repeated, amount: 0 });
      const { amount = 0, rounds = 0 } = this.#lines.get(key) ?? {};
      this.#lines.set(key, { ...repeated, amount: Number(amount) + repeated.amount, rounds: Number(rounds) + 1 });
    }
    for (const note of notes) this.#lines.set(this.#lines.size, note);
    for (const secret of secrets) this.#rolls.set(this.#rolls.size, secret);
    if (roll) this.#rolls.set(cause, roll);
  }

  get notes(): Note[] {
    return [...this.#lines].map(([key, line]): Note => {
      if (typeof key === "number") return line as Note;
      const { kind, ...fields } = line as RepeatedLine;
      return { ...fields, code: `round.${fields.rounds === 1 ? "once" : "often"}.${kind}` };
    });
  }

  get secrets(): Note[] {
    return [...this.#rolls.values()];
  }
}

/** How far each repeating effect has got, once an instant is over. Those that have gone are forgotten. */
function progressAfter(
  at: number,
  effects: readonly TimedEffect[],
  progress: Record<string, PlayedSoFar>,
): typeof progress {
  const fresh = { startedAt: Math.floor(at / ROUND_SECONDS) * ROUND_SECONDS, at, breathless: false };
  return Object.fromEntries(effects.flatMap(({ key, next }) => (next ? [[key, progress[key] ?? fresh]] : [])));
}

export function playOut(actor: Actor, { from, to }: TimeSpan): PlayedOut {
  const [scratch, lines] = [new Batch(), new CardLines()];
  const steps: PlayedOut["steps"] = [];
  let progress = Object.fromEntries(present(actor.system.played));
  let effects = timedEffectsOn(actor);

  function make(at: number, changes: Change[]): void {
    if (changes.length === 0) return;
    scratch.apply(actor, changes, at);
    steps.push({ at, changes });
    effects = timedEffectsOn(scratch.preview(actor));
  }

  function act(effect: TimedEffect, at: number): void {
    const { key } = effect;
    const before = progress[key] ?? { startedAt: at - ROUND_SECONDS, at, breathless: false };
    const instant = { at, key: derivedId(`${key} ${at}`), die: clockDice.forCause(key, at), progress: before };
    const turn = effect.act(scratch.preview(actor), instant);
    make(at, turn.changes);
    lines.add(key, turn);
    progress[key] = { ...before, at, breathless: !!turn.breathless };
  }

  // A clock that was turned back doesn't play again what it has played.
  let cursor = Math.max(from, ...Object.values(progress).flatMap(({ at }) => (at <= to ? at : [])));
  const nextOf = (effect: TimedEffect): number => dueAt(effect, Math.max(cursor, progress[effect.key]?.at ?? cursor));
  let instants = 0;
  for (; instants < 2 * MOST_INSTANTS; instants++) {
    const live = effects.filter(({ next }) => !next || instants < MOST_INSTANTS);
    const at = Math.min(...live.map(nextOf));
    if (at > to) break;
    // What begins at this instant first acts at the next, and what has just been ended doesn't act.
    for (const { key } of live.filter((effect) => nextOf(effect) === at)) {
      const effect = effects.find((each) => each.key === key);
      if (effect) act(effect, at);
    }
    progress = progressAfter(at, effects, progress);
    cursor = at;
  }
  const cutShort: Note[] = instants >= MOST_INSTANTS ? [{ code: "round.tooLong", rounds: MOST_INSTANTS }] : [];
  const keys = instants > 0 ? Object.keys({ ...actor.system.played, ...progress }) : [];
  make(
    to,
    keys.map((key) => ({ path: `played.${key}`, set: progress[key] ?? null })),
  );
  return { steps, notes: [...lines.notes, ...cutShort], secrets: lines.secrets, after: scratch.preview(actor) };
}
