/** The requesting client's half of a write: `_pre` methods and hooks, validation, then one request. */
import type { DocumentName } from "../../shared/document-kinds.ts";
import type { Action, Operation, Source } from "../../shared/protocol.ts";
import { type Data, expandObject, isEmpty, randomID } from "../../shared/utils.ts";
import { getDocumentClass } from "../config.ts";
import { DataModel } from "../data/data-model.ts";
import { DataModelValidationError } from "../data/fields/data-field.ts";
import type { ClientDocument } from "../documents/client-document.ts";
import { game } from "../game.ts";
import { Hooks } from "../hooks.ts";
import { screen } from "../screen.ts";
import { connection } from "./connection.ts";
import { collectionOf, findTarget, receiveWrite } from "./responses.ts";

export interface WriteOptions extends Data {
  parent?: ClientDocument | null;
  pack?: string | null;
  keepId?: boolean;
  diff?: boolean;
  recursive?: boolean;
  noHook?: boolean;
}

export interface Request extends WriteOptions {
  action: Action;
  documentName: DocumentName;
  data?: object[];
  updates?: object[];
  ids?: string[];
}

const CANCELLED = Symbol("cancelled");
type Outcome = Source | typeof CANCELLED | undefined;

function hookAllows(hook: string, options: WriteOptions, ...args: unknown[]): boolean {
  return options.noHook === true || Hooks.call(hook, ...args, options, game.user.id);
}

function requireTarget(name: DocumentName, id: unknown, { parent = null }: WriteOptions): ClientDocument {
  const target = findTarget(name, String(id), parent);
  if (!target) throw new Error(`${name} "${String(id)}" does not exist!`);
  return target;
}

async function prepareCreate(name: DocumentName, input: object, options: WriteOptions): Promise<Outcome> {
  const data = input instanceof DataModel ? input.toObject() : expandObject(input);
  if (!options.keepId) delete data._id;
  const document = new (getDocumentClass(name))(data, { parent: options.parent });
  if ((await document._preCreate(data, options, game.user)) === false) return CANCELLED;
  if (!hookAllows(`preCreate${name}`, options, document, data)) return CANCELLED;
  return { ...document.toObject(), _id: document._id ?? randomID() };
}

async function prepareUpdate(name: DocumentName, input: object, options: WriteOptions): Promise<Outcome> {
  const changes = expandObject(input);
  const document = requireTarget(name, changes._id, options);
  if ((await document._preUpdate(changes, options, game.user)) === false) return CANCELLED;
  if (!hookAllows(`preUpdate${name}`, options, document, changes)) return CANCELLED;
  const difference = document.updateSource(changes, { dryRun: true, diff: options.diff, recursive: options.recursive });
  return isEmpty(difference) ? undefined : { ...difference, _id: document.id };
}

async function prepareDelete(name: DocumentName, id: string, options: WriteOptions): Promise<Outcome> {
  if (collectionOf(name, options.parent ?? null).invalidDocumentIds.has(id)) return { _id: id };
  const document = requireTarget(name, id, options);
  if ((await document._preDelete(options, game.user)) === false) return CANCELLED;
  return hookAllows(`preDelete${name}`, options, document) ? { _id: id } : CANCELLED;
}

/** Invalid data is reported and left out. As in Foundry, the caller's promise is not rejected. */
function reportInvalid(error: unknown): typeof CANCELLED {
  if (!(error instanceof DataModelValidationError)) throw error;
  console.error(error);
  screen.showError(error.message);
  return CANCELLED;
}

async function prepare(request: Request): Promise<{ operation: Operation; cancelled: boolean }> {
  const { action, documentName, data, updates, ids, ...options } = request;
  const pack = options.pack ?? options.parent?.pack;
  if (pack) throw new Error(`You may not ${action} documents in the locked compendium "${pack}".`);
  const inputs = { create: data, update: updates, delete: ids }[action];
  if (!Array.isArray(inputs))
    throw new Error(`This ${action} of ${documentName} has no array of data, updates or ids.`);
  const step = { create: prepareCreate, update: prepareUpdate, delete: prepareDelete }[action];
  const outcomes: Outcome[] = [];
  for (const input of inputs) outcomes.push(await step(documentName, input as never, options).catch(reportInvalid));
  const entries = outcomes.filter((outcome) => typeof outcome === "object");
  if (documentName === "Token") options._movementIds = Object.fromEntries(entries.map(({ _id }) => [_id, randomID()]));
  const { parent, ...sent } = options;
  return {
    operation: { action, documentName, parentUuid: parent?.uuid ?? null, entries, options: sent },
    cancelled: outcomes.includes(CANCELLED),
  };
}

async function send(operations: Operation[]): Promise<ClientDocument[][]> {
  const needed = operations.filter(({ entries }) => entries.length);
  try {
    return needed.length ? (await connection.write(needed, receiveWrite)).slice(0, needed.length) : [];
  } catch (error) {
    screen.showError((error as Error).message);
    throw error;
  }
}

export async function modify(request: Request): Promise<ClientDocument[]> {
  return (await send([(await prepare(request)).operation])).flat();
}

/**
 * One cancelled or failed operation cancels them all, and none sees another's result. As reported of Foundry 14.364,
 * a refused batch resolves, an operation with nothing to change has no result, and the requests can't be used again.
 */
export async function modifyBatch(requests: Request[]): Promise<ClientDocument[][]> {
  const operations: Operation[] = [];
  for (const request of requests) {
    const { operation, cancelled } = await prepare(request);
    delete request.parent;
    if (cancelled) return [];
    operations.push(operation);
  }
  return send(operations).catch((error: unknown) => {
    console.error(error);
    return [];
  });
}
