/*
 * Whenever the clock moves on, in a fight or out of one, the active GM plays the time out on one card. With no GM
 * online, each player does so for their own actors.
 */

import { derivedId } from "../../rules/core/derived-id.ts";
import { actorsWhere } from "../engine/actor-index.ts";
import { registerJob, keeperOf } from "../engine/jobs.ts";
import { notePlayingOut } from "./after-time-passes.ts";
import { missesTime, missedTime, forgetMissedTime, noteMissedTime } from "./missed-time.ts";
import { passTime } from "./passage-writes.ts";
import type { TimeSpan } from "./play-out.ts";
import { timedEffectsOn, dueAt } from "./timed-effects.ts";

export interface Passage extends TimeSpan {
  /** The UUIDs of those who had something due when the clock moved. */
  actors: string[];
  /** The id of the card that moved the clock, whose Undo takes all of this back and the clock with it. */
  forCard?: string;
  /** It is the last of the time that passed with no GM online. */
  catchesUp?: boolean;
}

/** The id of the card that played out the time which another card let pass. */
export function playedOutFor(card: string): string {
  return derivedId(`${card}clock`);
}

let isGoingBack = (): boolean => false;

/** An Undo that is about to turn the clock back restores spells first, and they must not run out again meanwhile. */
export function pauseTimeWhile(test: () => boolean): void {
  isGoingBack = test;
}

function hasTimedEffects(actor: Actor): boolean {
  return timedEffectsOn(actor).length > 0;
}

function isDue(actor: Actor, { from, to }: TimeSpan): boolean {
  return timedEffectsOn(actor).some((effect) => dueAt(effect, from) <= to);
}

/** Those to whom this span would do something. */
export function actorsDue(span: TimeSpan): Actor[] {
  return actorsWhere(hasTimedEffects).filter((actor) => isDue(actor, span));
}

function passageFor(span: TimeSpan, actors: () => Actor[] = () => actorsDue(span)): Passage[] {
  if (game.users.activeGM && !game.user.isActiveGM) return [];
  const mine = actors().filter((actor) => keeperOf(actor)?.isSelf && !missesTime(actor));
  return mine.length > 0 ? [{ ...span, actors: mine.map(({ uuid }) => uuid) }] : [];
}

/** Those who missed the same span share a card. */
function missedPassages(): Passage[] {
  const passages = new Map<string, Passage>();
  for (const { actor, from, to } of missedTime()) {
    const { actors = [] } = passages.get(`${from} ${to}`) ?? {};
    passages.set(`${from} ${to}`, { from, to: Math.min(to, game.time.worldTime), actors: [...actors, actor] });
  }
  return [...passages.values()].map((passage, at) => ({ ...passage, catchesUp: at === passages.size - 1 }));
}

/** With no GM online, the first player at the table notes whom a span has missed. */
function missedBy(span: TimeSpan): Passage[] {
  if (game.users.activeGM || !game.users.find(({ active }) => active)?.isSelf) return [];
  const actors = actorsDue(span).filter(missesTime);
  return actors.length > 0 ? [{ ...span, actors: actors.map(({ uuid }) => uuid) }] : [];
}

export function registerPassingTime(): void {
  const now = (): TimeSpan => ({ from: game.time.worldTime, to: game.time.worldTime });
  registerJob<Passage>({
    on: {
      updateWorldTime: (to: number, seconds: number, { forCard }: Pick<Passage, "forCard">) =>
        seconds > 0
          ? notePlayingOut(passageFor({ from: to - seconds, to })).map((passage) => ({ ...passage, forCard }))
          : [],
      // An Undo can bring back a spell whose time has run out meanwhile.
      updateActor: (actor: Actor) =>
        game.user.isActiveGM ? passageFor(now(), () => (isDue(actor, now()) ? [actor] : [])) : [],
    },
    backlog: () => (game.user.isActiveGM ? [...missedPassages(), ...passageFor(now())] : []),
    worker: () => game.user,
    plan: (passage) => [...(isGoingBack() ? [] : passTime(passage)), ...(passage.catchesUp ? forgetMissedTime() : [])],
  });
  registerJob<Passage>({
    on: { updateWorldTime: (to: number, seconds: number) => (seconds > 0 ? missedBy({ from: to - seconds, to }) : []) },
    worker: () => game.user,
    plan: (passage) => noteMissedTime(passage, passage.actors),
  });
}
