import { allActors, actorAt } from "../../foundry/documents.ts";
import type { Operation } from "../../foundry/v14.ts";
import { joinOutcomes, type Change, type Outcome, type ActorChange } from "../../rules/core/change.ts";
import { Draft } from "./draft.ts";
import { TokenMoves } from "./token-moves.ts";

/** Gives the writes that bring other documents, such as token icons, into line with an actor as it is about to be. */
export type Mirror = (after: Actor, live: Actor) => Operation[];

const mirrors: Mirror[] = [];

export function registerMirror(mirror: Mirror): void {
  mirrors.push(mirror);
}

export function mirrorOperations(after: Actor, live: Actor = after): Operation[] {
  return mirrors.flatMap((mirror) => {
    try {
      return mirror(after, live);
    } catch (error) {
      // What only shows a change must never hold it back.
      console.error(error);
      return [];
    }
  });
}

/** Changes to any number of actors, gathered for one all-or-nothing write. */
export class Batch {
  readonly #drafts = new Map<string, Draft>();
  readonly #moves = new TokenMoves();

  /** The actor with the changes gathered so far. */
  preview(actor: Actor): Actor {
    return this.#drafts.get(actor.uuid)?.preview ?? actor;
  }

  apply(actor: Actor, changes: readonly Change[], at?: number): Change[] {
    const own = changes.filter((change): change is ActorChange => !("move" in change) && !("other" in change));
    const applied = this.#applyOwn(actor, own, at);
    for (const change of changes) {
      if ("move" in change) applied.push(...this.#moves.apply(change));
      const other = "other" in change && actorAt(change.other);
      if (!other) continue;
      const made = change.onlyRecorded ? change.changes : this.apply(other, change.changes, at);
      applied.push({ other: change.other, changes: made });
    }
    return applied;
  }

  #applyOwn(actor: Actor, changes: readonly ActorChange[], at?: number): Change[] {
    if (changes.length === 0) return [];
    const draft = this.#drafts.get(actor.uuid) ?? new Draft(actor);
    this.#drafts.set(actor.uuid, draft);
    return draft.apply(changes, at);
  }

  operations(): Operation[] {
    const drafts = [...this.#drafts.values()];
    return joinActorUpdates([
      ...drafts.flatMap((draft) => [
        ...draft.operations(),
        ...(draft.shown ? mirrorOperations(draft.shown, draft.actor) : []),
      ]),
      ...this.#moves.operations(),
    ]);
  }
}

/** The writes that make these changes to one actor. */
export function changeActor(actor: Actor, changes: readonly Change[]): Operation[] {
  const batch = new Batch();
  batch.apply(actor, changes);
  return batch.operations();
}

/** The actor as these changes would leave it. Nothing is saved. */
export function previewWith(actor: Actor, changes: readonly Change[]): Actor {
  const batch = new Batch();
  batch.apply(actor, changes);
  return batch.preview(actor);
}

/** The writes that make these changes to every actor in play. */
export function changeAllActors(changesFor: (actor: Actor) => readonly Change[]): Operation[] {
  const batch = new Batch();
  for (const actor of allActors()) batch.apply(actor, changesFor(actor));
  return batch.operations();
}

/**
 * Foundry pays for each operation, so the world's actors share one. Unlinked tokens go before it: one that inherits a
 * value would otherwise be compared with its base actor's new one.
 */
export function joinActorUpdates(operations: readonly Operation[]): Operation[] {
  const ofTokens: Operation[] = [];
  const updates: object[] = [];
  const others: Operation[] = [];
  for (const each of operations) {
    if (each.action !== "update" || each.documentName !== "Actor") others.push(each);
    else if (each.parent) ofTokens.push(each);
    else updates.push(...each.updates);
  }
  const ofWorld: Operation[] = updates.length > 0 ? [{ action: "update", documentName: "Actor", updates }] : [];
  return [...ofTokens, ...ofWorld, ...others];
}

/** Joins outcomes that each need to see the actor as the ones before left it. */
export function inSequence(actor: Actor, parts: readonly ((actor: Actor) => Outcome)[]): Required<Outcome> {
  const scratch = new Batch();
  const outcomes = parts.map((part, index) => {
    const outcome = part(scratch.preview(actor));
    if (index < parts.length - 1) scratch.apply(actor, outcome.changes);
    return outcome;
  });
  return joinOutcomes(outcomes);
}
