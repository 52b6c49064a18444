import { SYSTEM_ID } from "../foundry/system.ts";
import { derivedId } from "../rules/core/derived-id.ts";

export { iconPath } from "../foundry/system.ts";

/** A document as a pack source writes it. */
export interface PackEntry {
  _id: string;
  name: string;
  [field: string]: unknown;
}

/** The same 16 characters in every build, so that links to an entry outlive an update. */
export function packId(pack: string, key: string): string {
  return derivedId(`${pack}/${key}`);
}

export function packUuid(pack: string, documentName: string, key: string): string {
  return `Compendium.${SYSTEM_ID}.${pack}.${documentName}.${packId(pack, key)}`;
}

/** A folder of a pack. Its `_id` goes in the `folder` field of what it holds. */
export function packFolder(pack: string, name: string, parent?: PackEntry): PackEntry {
  return { _id: packId(pack, `${parent?._id ?? "folder"}/${name}`), name, folder: parent?._id ?? null, sorting: "a" };
}

/** Our own prose as HTML, a paragraph for each text that isn't empty. */
export function paragraphs(...texts: string[]): string {
  return texts.map((text) => (text ? `<p>${text}</p>` : "")).join("");
}
