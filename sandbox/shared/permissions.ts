import { asData, listAt } from "./changes.ts";
import { CONST } from "./constants.ts";
import type { DocumentName } from "./document-kinds.ts";
import type { Action } from "./protocol.ts";
import type { Data } from "./utils.ts";

const { PLAYER, TRUSTED, ASSISTANT, GAMEMASTER } = CONST.USER_ROLES;
const { INHERIT, NONE, OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;

/** The lowest role that has each permission in a new world. */
export const DEFAULT_ROLES: Record<string, number> = {
  ACTOR_CREATE: ASSISTANT,
  FILES_BROWSE: TRUSTED,
  FILES_UPLOAD: ASSISTANT,
  ITEM_CREATE: ASSISTANT,
  JOURNAL_CREATE: TRUSTED,
  MACRO_SCRIPT: PLAYER,
  MESSAGE_WHISPER: PLAYER,
  QUERY_USER: PLAYER,
  REGION_CREATE: PLAYER,
  SETTINGS_MODIFY: ASSISTANT,
  TOKEN_CONFIGURE: TRUSTED,
  TOKEN_CREATE: ASSISTANT,
  TOKEN_DELETE: ASSISTANT,
  WALL_DOORS: PLAYER,
};

/** The level that a document itself gives a user, or undefined if it leaves that to its parent. */
export function ownLevel(name: DocumentName, source: Data, userId: string, embedded: boolean): number | undefined {
  if ((name === "User" ? source._id : (source.author ?? source.user)) === userId) return OWNER;
  if (embedded && name === "Item") return undefined;
  const ownership = asData(source.ownership) as Record<string, number | undefined>;
  const level = ownership[userId] ?? ownership.default ?? (embedded ? INHERIT : NONE);
  return level === INHERIT ? undefined : level;
}

export interface WriteRequest {
  user: { _id: string; role: number };
  action: Action;
  name: DocumentName;
  /** The new document, or the changes. */
  data: Data;
  embedded: boolean;
  isOwner: boolean;
}

const only = (data: Data, ...keys: string[]): boolean =>
  Object.keys(data).every((key) => key === "_id" || keys.includes(key));

function playerMayCreate({ user, name, data, embedded, isOwner }: WriteRequest): boolean {
  if (name === "ChatMessage" || name === "Macro") return data.author === user._id;
  if (name === "Setting") return data.user === user._id;
  if (name === "Region") return listAt(data, "behaviors").length === 0;
  if (name === "JournalEntry") return user.role >= TRUSTED;
  return embedded && isOwner && name !== "Token" && name !== "RegionBehavior";
}

function playerMayUpdate({ name, data, isOwner }: WriteRequest): boolean {
  if (name === "Wall") return only(data, "ds") && data.ds !== CONST.WALL_DOOR_STATES.LOCKED;
  if (name === "Combat") return only(data, "round", "turn");
  if (name === "Combatant") return isOwner && only(data, "initiative", "flags", "defeated", "system");
  return isOwner && ["ownership", "author", "user", "key", "role", "behaviors"].every((key) => !(key in data));
}

export function permits(request: WriteRequest): boolean {
  const { user, action, name, data, isOwner } = request;
  if (name === "User" && (action !== "update" || "role" in data)) return user.role === GAMEMASTER;
  if (user.role >= ASSISTANT) return true;
  if (action === "create") return playerMayCreate(request);
  if (action === "update") return playerMayUpdate(request);
  return isOwner && name !== "Token" && name !== "Actor";
}
