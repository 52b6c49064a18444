import { mkdir, readdir, writeFile } from "node:fs/promises";
import path from "node:path";

/** Every file under a folder, as sorted paths relative to it with forward slashes. */
export async function listFiles(dir: string, extension = ""): Promise<string[]> {
  const entries = await readdir(dir, { recursive: true, withFileTypes: true });
  return entries
    .filter((entry) => entry.isFile() && entry.name.endsWith(extension))
    .map((entry) => path.relative(dir, path.join(entry.parentPath, entry.name)).replaceAll(path.sep, "/"))
    .sort();
}

/** Writes a file, making its folder first. */
export async function outputFile(file: string, content: string | Uint8Array): Promise<void> {
  await mkdir(path.dirname(file), { recursive: true });
  await writeFile(file, content);
}
