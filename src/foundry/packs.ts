import { derivedId } from "../rules/core/derived-id.ts";
import { SYSTEM_ID } from "./system.ts";

/** The same 16 characters in every build, so that links to an entry outlive an update. */
export function packId(pack: string, key: string): string {
  return derivedId(`${pack}/${key}`);
}

export function packUuid(pack: string, documentName: string, key: string): string {
  return `Compendium.${SYSTEM_ID}.${pack}.${documentName}.${packId(pack, key)}`;
}
