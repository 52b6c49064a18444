import { type DocumentName, KINDS } from "../shared/document-kinds.ts";
import type { Manifest } from "../shared/protocol.ts";
import { CONFIG } from "./config.ts";
import { HTMLField } from "./data/fields.ts";
import { game } from "./game.ts";

/** Foundry would let both of these mistakes pass, and then refuse the document or store its HTML uncleaned. */
export function checkSubtypes(manifest: Manifest): void {
  for (const name of Object.keys(KINDS) as DocumentName[]) {
    for (const [type, Model] of Object.entries(CONFIG[name].dataModels)) {
      if (!game.documentTypes[name].includes(type))
        throw new Error(`The manifest does not declare the ${name} subtype "${type}".`);
      const declared = manifest.documentTypes?.[name]?.[type]?.htmlFields ?? [];
      for (const [path, field] of Model.schema._walk()) {
        if (field instanceof HTMLField && !declared.includes(path.join("."))) {
          throw new Error(`The manifest does not list "${path.join(".")}" among the htmlFields of ${name}.${type}.`);
        }
      }
    }
  }
}
