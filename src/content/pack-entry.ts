import manifest from "../../system.json" with { type: "json" };

/** A document as a pack source writes it. */
export interface PackEntry {
  _id: string;
  name: string;
  [field: string]: unknown;
}

/** The same 16 characters in every build (64-bit FNV-1a), so that links to an entry outlive an update. */
export function packId(pack: string, key: string): string {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(`${pack}/${key}`)) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  }
  return hash.toString(16).padStart(16, "0");
}

export function packUuid(pack: string, documentName: string, key: string): string {
  return `Compendium.${manifest.id}.${pack}.${documentName}.${packId(pack, key)}`;
}

export function iconPath(id: string): string {
  return `systems/${manifest.id}/assets/icons/${id}.svg`;
}

/** A folder of a pack. Its `_id` goes in the `folder` field of what it holds. */
export function packFolder(pack: string, name: string, parent?: PackEntry): PackEntry {
  return { _id: packId(pack, `${parent?._id ?? "folder"}/${name}`), name, folder: parent?._id ?? null, sorting: "a" };
}

/** Our own prose as HTML, a paragraph for each text that isn't empty. */
export function paragraphs(...texts: string[]): string {
  return texts.map((text) => (text ? `<p>${text}</p>` : "")).join("");
}
