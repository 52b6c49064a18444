import { packId } from "../foundry/packs.ts";

/** A document as a pack source writes it. */
export interface PackEntry {
  _id: string;
  name: string;
  [field: string]: unknown;
}

/** A folder of a pack. Its `_id` goes in the `folder` field of what it holds. */
export function packFolder(pack: string, name: string, parent?: PackEntry): PackEntry {
  return { _id: packId(pack, `${parent?._id ?? "folder"}/${name}`), name, folder: parent?._id ?? null, sorting: "a" };
}

/** Our own prose as HTML, a paragraph for each text that isn't empty. */
export function paragraphs(...texts: string[]): string {
  return texts.map((text) => (text ? `<p>${text}</p>` : "")).join("");
}
