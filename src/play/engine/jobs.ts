/* All background work is a job: hooks say what it may have to see to, and one client plans and writes that. */

import { whenWorldIsOpen } from "../../data/format-version.ts";
import { actorAt, actorUnder, touchedActors } from "../../foundry/documents.ts";
import { onHook } from "../../foundry/hooks.ts";
import type { Operation } from "../../foundry/v14.ts";
import { joinActorUpdates } from "./batch.ts";
import { owns } from "./ownership.ts";
import { writeInBackground, type Planned } from "./writer.ts";

/** For each hook, a function from its arguments to what it concerns. */
export type Triggers<Subject> = Record<string, (...args: never[]) => readonly Subject[]>;

export interface Job<Subject> {
  on: Triggers<Subject>;
  /** What may have been left undone. It is asked on joining, and when the active GM changes. */
  backlog?(): readonly Subject[];
  /** Who does the work, if not the active GM. */
  worker?(subject: Subject): User | null | undefined;
  /** Gives the writes that are still needed, and nothing once they are made. It changes nothing, and may be asked twice. */
  plan(subject: Subject): Planned | Promise<Planned>;
}

function onHandover(listener: () => void): void {
  let gm = game.users.activeGM;
  onHook("userConnected", () => {
    const unchanged = gm && gm === game.users.activeGM;
    gm = game.users.activeGM;
    if (!unchanged) listener();
  });
}

/** Starts a job once the game is ready. Returns a way to ask for it by hand, which resolves when it is done. */
export function registerJob<Subject>(job: Job<Subject>): (subject: Subject) => Promise<unknown> {
  const queued = new Map<Subject, Promise<unknown>>();
  const isMine = (subject: Subject): boolean => !!(job.worker ? job.worker(subject) : game.users.activeGM)?.isSelf;

  async function ask(subject: Subject): Promise<unknown> {
    if (!isMine(subject)) return;
    const work =
      queued.get(subject) ??
      writeInBackground(
        () => (isMine(subject) ? job.plan(subject) : []),
        () => queued.delete(subject),
      ).catch(console.error);
    queued.set(subject, work);
    return work;
  }

  const askAll = (subjects: readonly Subject[] = []): void => subjects.forEach((subject) => void ask(subject));
  whenWorldIsOpen(() => {
    for (const [hook, concerned] of Object.entries(job.on)) onHook(hook, (...args) => askAll(concerned(...args)));
    onHandover(() => askAll(job.backlog?.()));
    askAll(job.backlog?.());
  });
  return ask;
}

/** The active GM's job about the world as a whole. It is asked after each of these hooks, and on joining. */
export function registerWorldJob(hooks: readonly string[], plan: () => Planned | Promise<Planned>): void {
  const always = (): string[] => ["world"];
  registerJob({ on: Object.fromEntries(hooks.map((hook) => [hook, always])), backlog: always, plan });
}

const ACTOR_CHANGES: Triggers<Actor | null> = {
  createActor: (actor: Actor) => [actor],
  updateActor: (actor: Actor) => [actor],
  createItem: (item: Item) => [item.actor],
  updateItem: (item: Item) => [item.actor],
  deleteItem: (item: Item) => [item.actor],
};

const effectsActor = (effect: ActiveEffect): (Actor | null)[] => [actorUnder(effect)];

export const ACTOR_AND_EFFECT_CHANGES: Triggers<Actor | null> = {
  ...ACTOR_CHANGES,
  createActiveEffect: effectsActor,
  updateActiveEffect: effectsActor,
  deleteActiveEffect: effectsActor,
};

/** Who writes for an actor: the active GM, or with none online one of its owners. */
export function keeperOf(actor: Actor | null): User | undefined {
  return game.users.activeGM ?? game.users.find((user) => user.active && owns(user, actor));
}

/** The same hooks, with what each concerns passed through `convert`. */
function converted<From, To>(on: Triggers<From>, convert: (subjects: readonly From[]) => To[]): Triggers<To> {
  return Object.fromEntries(Object.entries(on).map(([hook, named]) => [hook, (...args) => convert(named(...args))]));
}

/** This client's job about any number of subjects at once. Those that come up together share one write. */
export function registerBulkJob<Subject>(
  job: Omit<Job<Subject>, "worker" | "plan">,
  plan: (subjects: Subject[]) => Planned,
): void {
  let gathered = new Set<Subject>();
  const gather = (subjects: readonly Subject[] = []): Set<Subject>[] => {
    for (const subject of subjects) gathered.add(subject);
    return subjects.length > 0 ? [gathered] : [];
  };
  registerJob<Set<Subject>>({
    on: converted(job.on, gather),
    backlog: () => gather(job.backlog?.()),
    worker: () => game.user,
    plan(subjects) {
      if (subjects === gathered) gathered = new Set();
      return plan([...subjects]);
    },
  });
}

/**
 * A job about one actor at a time, asked of those whom the hooks name, and on joining of those in `backlog`. With no GM online
 * an owner does it, so it writes only to the actor and the chat.
 */
export function registerActorJob(
  plan: (actor: Actor) => Operation[],
  on = ACTOR_CHANGES,
  backlog = touchedActors,
): void {
  const mine = (actors: readonly (Actor | null)[]): string[] =>
    actors.flatMap((actor) => (actor && !actor.pack && keeperOf(actor)?.isSelf ? actor.uuid : []));
  registerBulkJob<string>({ on: converted(on, mine), backlog: () => mine(backlog()) }, (uuids) =>
    joinActorUpdates(uuids.flatMap((uuid) => actorAt(uuid) ?? []).flatMap((actor) => plan(actor))),
  );
}
