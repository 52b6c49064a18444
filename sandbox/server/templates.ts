import { readFile } from "node:fs/promises";
import path from "node:path";

/** A template of the system, by its address. Null for one that is missing, and for any other file. */
export async function readTemplate(systemDir: string, systemId: string, address: unknown): Promise<string | null> {
  const [root, id, ...steps] = path.posix.normalize(String(address).replaceAll("\\", "/")).split("/");
  if (root !== "systems" || id !== systemId || !/\.(hbs|handlebars|html)$/.test(steps.at(-1) ?? "")) return null;
  return readFile(path.join(systemDir, ...steps), "utf8").catch(() => null);
}
