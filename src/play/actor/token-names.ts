import { updateOperation } from "../../foundry/documents.ts";
import { onHook } from "../../foundry/hooks.ts";
import { modifyBatch } from "../../foundry/v14.ts";

/** The names that actors had before this client renamed them, by UUID. */
const formerNames = new Map<string, string>();

function rememberName(actor: Actor, changes: { name?: string }): void {
  if (!changes.name || changes.name === actor.name) return;
  formerNames.set(actor.uuid, actor.name);
  const follows = !actor.isToken && actor.prototypeToken.name === actor.name;
  if (follows && !foundry.utils.hasProperty(changes, "prototypeToken.name"))
    foundry.utils.setProperty(changes, "prototypeToken.name", changes.name);
}

function ownTokens({ token, id }: Actor): TokenDocument[] {
  if (token) return [token];
  return game.scenes.contents.flatMap(({ tokens }) => tokens.filter((each) => each.actorLink && each.actorId === id));
}

function renameTokens(actor: Actor): void {
  const former = formerNames.get(actor.uuid);
  if (former === undefined || former === actor.name) return;
  formerNames.delete(actor.uuid);
  const tokens = actor.pack ? [] : ownTokens(actor).filter(({ name, isOwner }) => name === former && isOwner);
  if (tokens.length > 0) void modifyBatch(tokens.map((token) => updateOperation(token, { name: actor.name })));
}

/** Tokens that bore an actor's name take its new one. A token with a name of its own, such as a disguise, keeps it. */
export function followRenaming(): void {
  onHook("preUpdateActor", rememberName);
  onHook("updateActor", renameTokens);
}
