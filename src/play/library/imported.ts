/* An imported document remembers what the import gave it, which is how the next import tells the GM's edits. */

import { creation } from "../../foundry/documents.ts";
import { flagOf } from "../../foundry/flags.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { sameValue, type Operation } from "../../foundry/v14.ts";
import { derivedId } from "../../rules/core/derived-id.ts";

/** What an import will do to one pasted spell or creature. */
export type ImportStatus = "new" | "fills" | "updates" | "unchanged";

/** Kept as text, so that an update replaces it whole. */
export function importFlags(imported: object): Record<string, { imported: string }> {
  return { [SYSTEM_ID]: { imported: JSON.stringify(imported) } };
}

export function lastImport<Data extends object>(document: object | undefined): Data | undefined {
  const text = flagOf(document, "imported");
  return typeof text === "string" ? (JSON.parse(text) as Data) : undefined;
}

/** The update that gives a document newly imported system data, wherever it still holds the old. Null if there is none. */
export function updateKeepingEdits(
  document: Actor | Item,
  old: object,
  imported: object,
): Record<string, unknown> | null {
  const { flattenObject, getProperty } = foundry.utils;
  const changed = Object.entries(flattenObject(imported)).filter(
    ([path, value]) => !sameValue(value, getProperty(old, path)),
  );
  if (changed.length === 0) return null;
  const unedited = changed.filter(([path]) => {
    const before: unknown = getProperty(old, path);
    return before === undefined || sameValue(getProperty(document._source, `system.${path}`), before);
  });
  return {
    ...Object.fromEntries(unedited.map(([path, value]) => [`system.${path}`, value])),
    flags: importFlags(imported),
  };
}

/** The folder for what is imported, with the write that makes it if it isn't there. */
export function importFolder(type: "Actor" | "Item", name: string): { id: string; operations: Operation[] } {
  const id = derivedId(`imported.${type}`);
  return { id, operations: game.folders.has(id) ? [] : creation("Folder", [{ _id: id, name, type }]) };
}
