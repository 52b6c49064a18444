import { type Operation, deletion, sameValue } from "./v14.ts";

type AnyDocument = foundry.abstract.Document.Any;

/** Updates by dotted path, which the types can't check. */
export async function updatePaths(document: AnyDocument, update: Record<string, unknown>): Promise<void> {
  await (document as unknown as { update(data: object): Promise<unknown> }).update(update);
}

export function updateOperation(document: AnyDocument, update: Record<string, unknown>): Operation {
  const { documentName, parent } = document as unknown as { documentName: string; parent: AnyDocument | null };
  return { action: "update", documentName, parent, updates: [{ ...update, _id: document.id }] };
}

/** The write that creates these documents under their own ids; none if there are none. */
export function creation(documentName: string, data: object[], parent: AnyDocument | null = null): Operation[] {
  return data.length > 0 ? [{ action: "create", documentName, parent, data, keepId: true }] : [];
}

export function removal(documentName: string, ids: string[], parent: AnyDocument): Operation[] {
  return ids.length > 0 ? [{ action: "delete", documentName, parent, ids }] : [];
}

/** An unsaved, prepared copy of an actor with other system data and items. */
export function actorWith(actor: Actor, data: { system: object; items: object[] }): Actor {
  const source = foundry.utils.deepClone({ ...actor._source, ...data }) as Actor.CreateData;
  return new Actor.implementation(source, { parent: actor.parent });
}

function inWorld(uuid: string): unknown {
  // A compendium's documents are not in play, and may not be loaded.
  if (!uuid || uuid.startsWith("Compendium.")) return null;
  // A token that has since been linked has no actor of its own, and Foundry throws if it is asked for one.
  const holder = /^(Scene\.\w+\.Token\.\w+)\./.exec(uuid)?.[1];
  return holder && tokenAt(holder)?.actorLink ? null : fromUuidSync(uuid);
}

/** The actor with this UUID, or a token's actor; null if it is gone. */
export function actorAt(uuid: string): Actor | null {
  const found = inWorld(uuid);
  if (found instanceof TokenDocument) return found.actor;
  return found instanceof Actor ? found : null;
}

export function tokenAt(uuid: string): TokenDocument | null {
  const found = inWorld(uuid);
  return found instanceof TokenDocument ? found : null;
}

export function itemAt(uuid: string): Item | null {
  const found = inWorld(uuid);
  return found instanceof Item ? found : null;
}

function actorsWithTokens(counts: (token: TokenDocument) => boolean): Actor[] {
  const tokens = game.scenes.contents.flatMap((scene) =>
    scene.tokens.filter((token) => !token.actorLink && counts(token)),
  );
  return [...game.actors.contents, ...tokens.flatMap((token) => token.actor ?? [])];
}

/** Every actor in play: those of the world and those of unlinked tokens, on any scene. */
export function allActors(): Actor[] {
  return actorsWithTokens(() => true);
}

/** What an unlinked token stores of its own. */
function deltaOf(token: TokenDocument): { system?: object; items?: { _id: string }[]; effects?: object[] } {
  return foundry.utils.getProperty(token._source, "delta") ?? {};
}

/**
 * The actors that may have something under way. Foundry builds a token's actor only when it is asked for, which is
 * costly, and nothing has happened to a token that stores nothing of its own and inherits no effect.
 */
export function touchedActors(): Actor[] {
  return actorsWithTokens((token) => {
    const { system, items, effects } = deltaOf(token);
    return [system, items, effects].some((part) => !foundry.utils.isEmpty(part)) || !!token.baseActor?.effects.size;
  });
}

/** Draws a message in the chat log again, though its data hasn't changed. */
export function redrawMessage(message: ChatMessage): void {
  void (ui.chat as unknown as { updateMessage(message: ChatMessage): Promise<void> } | undefined)?.updateMessage(
    message,
  );
}

/** A document's system data as it is stored, before any spell or effect. The pinned types leave it untyped. */
export function storedSystem(document: Actor | Item): object {
  return document._source.system as object;
}

/** Whether this user may change a document's data. */
export function isEditable(document: Actor | Item): boolean {
  return document.isOwner && !document.compendium?.locked;
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The plain update that turns one value at a path into another. Foundry merges objects, so keys that go are deleted. */
export function updateBetween(path: string, before: unknown, after: unknown): Record<string, unknown> {
  if (after === undefined) return before === undefined ? {} : { [path]: deletion() };
  if (!isRecord(before) || !isRecord(after))
    return before !== undefined && sameValue(before, after) ? {} : { [path]: after };
  const keys = Object.keys({ ...before, ...after });
  return Object.fromEntries(
    keys.flatMap((key) => Object.entries(updateBetween(`${path}.${key}`, before[key], after[key]))),
  );
}

/** The actor that an Active Effect is on, directly or through one of its items. */
export function actorUnder({ parent }: ActiveEffect): Actor | null {
  return parent instanceof Item ? parent.actor : parent instanceof Actor ? parent : null;
}

/** The system data that a new document of this type starts with. */
export function defaultSystem({ system }: Item): object {
  return (system.constructor as unknown as { cleanData(source: object): object }).cleanData({});
}

/** Updates documents of one kind, which share a parent or a compendium, in one request. */
export async function updateTogether(documents: readonly AnyDocument[], updates: readonly object[]): Promise<void> {
  const { constructor, parent, pack } = documents[0] as unknown as {
    constructor: { updateDocuments(updates: object[], options: object): Promise<unknown> };
    parent: AnyDocument | null;
    pack: string | null;
  };
  await constructor.updateDocuments(
    documents.map(({ id }, index) => ({ ...updates[index], _id: id })),
    { parent, pack },
  );
}

/** The name of a document that failed validation as it loaded, or failing that its id. */
export function invalidName(collection: object, id: string): string {
  const invalid = collection as { getInvalid(id: string, options: object): { name?: string } | undefined };
  try {
    return invalid.getInvalid(id, { strict: false })?.name ?? id;
  } catch {
    return id;
  }
}

/** An unlinked token inherits most of its items, and writing to one of those would part it from its base actor. */
export function ownItems(actor: Actor): Item[] {
  if (!actor.token) return actor.items.contents;
  const { items = [] } = deltaOf(actor.token);
  return actor.items.filter(({ id }) => items.some(({ _id }) => _id === id));
}

/** An item that belongs to nobody and is not saved, made from a copy of this data. */
export function unsavedItem(source: object): Item {
  return new Item.implementation(foundry.utils.deepClone(source) as Item.CreateData);
}
