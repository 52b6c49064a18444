import type { DocumentName } from "./document-kinds.ts";
import type { Data } from "./utils.ts";

export type Source = Data & { _id: string };

/** Stored documents, by collection. */
export type World = Record<string, Source[]>;

export type Action = "create" | "update" | "delete";

export interface Operation {
  action: Action;
  documentName: DocumentName;
  parentUuid: string | null;
  /** Whole documents to create, changes to make, or bare ids to delete. */
  entries: Source[];
  options: Data;
}

/** One request: its operations all happen, or none does. */
export interface Write {
  userId: string;
  operations: Operation[];
}

/** Writes travel as JSON text, so that the receiver can revive `_del` and `_replace`. */
export type WriteReply = { write: string } | { error: string };

export interface PackMetadata {
  name: string;
  label: string;
  type: DocumentName;
  path: string;
  ownership?: Record<string, string>;
}

export interface Manifest {
  id: string;
  title: string;
  version: string;
  esmodules?: string[];
  styles?: { src: string; layer?: string }[];
  languages?: { lang: string; path: string }[];
  documentTypes?: Partial<Record<DocumentName, Record<string, { htmlFields?: string[] }>>>;
  packs?: PackMetadata[];
  grid?: { distance?: number; units?: string; diagonals?: number };
  initiative?: string;
  primaryTokenAttribute?: string;
  secondaryTokenAttribute?: string;
}

export interface Welcome {
  userId: string;
  activeUsers: string[];
  manifest: Manifest;
  world: World;
  /** Each pack's index, by name. */
  indexes: Record<string, Source[]>;
}

export interface ServerEvents {
  welcome(welcome: Welcome): void;
  written(write: string): void;
  presence(userId: string, active: boolean): void;
  activity(userId: string, activity: Data): void;
}

export interface ClientEvents {
  write(operations: string, reply: (reply: WriteReply) => void): void;
  readPack(name: string, reply: (documents: Source[]) => void): void;
  catchUp(reply: () => void): void;
  activity(activity: Data): void;
}
