import type { DocumentName } from "./document-kinds.ts";
import type { Data } from "./utils.ts";
import type { Variants } from "./variants.ts";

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
  /** The name of the world's compendium that it writes to. */
  pack?: string;
  /** Set by the server when a creation may take the place of a document with the same id. */
  mayReplace?: boolean;
}

/** One request: a batch, or a single operation. */
export interface Write {
  userId: string;
  operations: Operation[];
  batch: boolean;
}

export interface Outcome {
  userId: string;
  /** Those that were applied, or that passed the dry run of a refused batch. */
  operations: Operation[];
  sideEffects: Operation[];
  errors: string[];
  /** The batch was refused, and nothing was written. Only its sender hears of it. */
  dryRun: boolean;
}

export interface PackMetadata {
  name: string;
  label: string;
  type: DocumentName;
  path: string;
  ownership?: Record<string, string>;
}

/** A compendium of the world's own, kept in its `packs`. Its `_id` is its name. */
export type WorldPack = Source & Omit<PackMetadata, "path"> & { documents: Source[] };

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
  variants: Variants;
  /** Each pack's index, by name. */
  indexes: Record<string, PackIndex>;
}

export interface ServerEvents {
  welcome(welcome: Welcome): void;
  /** Outcomes and requests travel as JSON text, so that the receiver can revive `_del` and `_replace`. */
  written(outcome: string): void;
  presence(userId: string, active: boolean): void;
  activity(userId: string, activity: Data): void;
}

export interface ClientEvents {
  write(request: string, reply: (outcome: string) => void): void;
  readPack(name: string, reply: (documents: Source[]) => void): void;
  readTemplate(path: string, reply: (source: string | null) => void): void;
  catchUp(reply: () => void): void;
  activity(activity: Data): void;
}

/** What a client knows of a compendium before it loads any of its documents. */
export interface PackIndex {
  entries: Source[];
  folders?: Source[];
}
