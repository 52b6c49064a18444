import { cp, readdir, readFile, symlink } from "node:fs/promises";
import path from "node:path";
import { outputFile } from "../../../tools/files.ts";
import { SYSTEM_DIR } from "../../../tools/paths.ts";
import { inPseudoLocale } from "./pseudo-locale.ts";
import { allTemplates, markTemplate } from "./template-marks.ts";

/** Fills a folder with the built system as an Inspector needs it: in the pseudo-locale, with its templates marked. */
export async function writeMarkedSystem(folder: string): Promise<void> {
  const rewrite = async (file: string, change: (text: string) => string) =>
    outputFile(path.join(folder, file), change(await readFile(path.join(SYSTEM_DIR, file), "utf8")));
  await rewrite("lang/en.json", inPseudoLocale);
  for (const name of await allTemplates()) await rewrite(`templates/${name}`, (source) => markTemplate(name, source));
  for (const entry of await readdir(SYSTEM_DIR, { withFileTypes: true })) {
    if (entry.name === "lang" || entry.name === "templates") continue;
    const [built, copy] = [SYSTEM_DIR, folder].map((root) => path.join(root, entry.name));
    await (entry.isDirectory() ? symlink(built, copy, "junction") : cp(built, copy));
  }
}
