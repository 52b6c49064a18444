import { actorAt } from "../foundry/documents.ts";
import { Refusal } from "../foundry/note-words.ts";

export function owns(user: User | null | undefined, actor: Actor | null): boolean {
  return !!user && !!actor?.testUserPermission(user, "OWNER");
}

/** The actor with this UUID, if it exists and is this user's to act for. */
export function ownedActor(uuid: string, user: User = game.user): Actor {
  const actor = actorAt(uuid);
  if (!actor) throw new Refusal({ code: "actorMissing" });
  if (!owns(user, actor)) throw new Refusal({ code: "notYours" });
  return actor;
}

export function requireGm(user: User = game.user): void {
  if (!user.isGM) throw new Refusal({ code: "gmOnly" });
}

/** Whether this user may read an actor's numbers. Those of an actor that is gone stay with the GM. */
export function mayObserve(uuid: string): boolean {
  return game.user.isGM || !!actorAt(uuid)?.testUserPermission(game.user, "OBSERVER");
}
