/* Finds the few actors of which something is true, without looking through the whole world each time. */

import { actorAt, actorUnder, touchedActors } from "../../foundry/documents.ts";
import { onHook } from "../../foundry/hooks.ts";

/** For each test, the UUIDs of the actors that passed it or have changed since. */
const candidates = new Map<(actor: Actor) => boolean, Set<string>>();

/** The test must be one function that lasts, and must read only the actor's own data and items. */
export function actorsWhere(test: (actor: Actor) => boolean): Actor[] {
  const known = candidates.get(test);
  if (known?.size === 0) return [];
  const actors = (known ? [...known].flatMap((uuid) => actorAt(uuid) ?? []) : touchedActors()).filter(test);
  const unique = new Map(actors.map((actor) => [actor.uuid, actor]));
  candidates.set(test, new Set(unique.keys()));
  return [...unique.values()];
}

function changed(actor: Actor | null): void {
  if (actor && !actor.pack) for (const uuids of candidates.values()) uuids.add(actor.uuid);
}

/** Called before any other listener is added, so that those find the index up to date. */
export function watchActors(): void {
  for (const action of ["create", "update"]) {
    onHook(`${action}Actor`, changed);
    onHook(`${action}Item`, (item: Item) => changed(item.actor));
    onHook(`${action}ActiveEffect`, (effect: ActiveEffect) => changed(actorUnder(effect)));
    onHook(`${action}Token`, (token: TokenDocument) => changed(token.actor));
  }
  onHook("createScene", (scene: Scene) => scene.tokens.forEach((token) => changed(token.actor)));
}
