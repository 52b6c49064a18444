import { cleanHTML } from "../shared/clean-html.ts";
import { type DocumentName, KINDS, stepsOf } from "../shared/document-kinds.ts";
import type { Manifest, Operation, Source, World } from "../shared/protocol.ts";
import { type Data, deepClone, isPlainObject } from "../shared/utils.ts";
import { lineage } from "../shared/world.ts";

const CORE_HTML: Partial<Record<DocumentName, string[]>> = {
  ActiveEffect: ["description"],
  ChatMessage: ["content", "flavor"],
  JournalEntryPage: ["text.content"],
  RollTable: ["description"],
  TableResult: ["description"],
};

function cleanAt(holder: unknown, [key, ...rest]: string[]): void {
  if (key === undefined || typeof holder !== "object" || !holder) return;
  for (const each of key === "*" ? Object.keys(holder) : [key]) {
    const value = (holder as Data)[each];
    if (rest.length) cleanAt(value, rest);
    else if (typeof value === "string") (holder as Data)[each] = cleanHTML(value);
  }
}

function cleanDocument(manifest: Manifest, name: DocumentName, data: Data, type: unknown): void {
  const declared = manifest.documentTypes?.[name]?.[String(type)]?.htmlFields ?? [];
  for (const path of [...(CORE_HTML[name] ?? []), ...declared.map((field) => `system.${field}`)])
    cleanAt(data, path.split("."));
  for (const childName of KINDS[name].embedded ?? []) {
    const children = data[KINDS[childName].collection];
    if (!Array.isArray(children)) continue;
    for (const child of children.filter(isPlainObject)) cleanDocument(manifest, childName, child, child.type);
  }
}

/** Cleans core's HTML fields and those that the manifest declares. Every other string is stored as it came. */
export function sanitizeOperation(world: World, manifest: Manifest, operation: Operation): Operation {
  const { action, documentName, parentUuid } = operation;
  if (action === "delete") return operation;
  const stored = ({ _id }: Source): Source | undefined =>
    lineage(world, [...stepsOf(parentUuid), [documentName, _id]]).at(-1);
  const entries = deepClone(operation.entries);
  for (const entry of entries)
    cleanDocument(manifest, documentName, entry, (action === "create" ? entry : stored(entry))?.type);
  return { ...operation, entries };
}
