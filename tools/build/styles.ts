import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import path from "node:path";
import { transform } from "lightningcss";
import { listFiles, outputFile } from "../files.ts";
import { installFonts } from "./fonts.ts";

/** Minifies one stylesheet. Its addresses are relative to system.css, and each must lead to a built file. */
function compile(filename: string, css: string, outDir: string): string {
  const options = { filename, code: Buffer.from(css), minify: true };
  for (const [, url = ""] of css.matchAll(/url\(\s*["']?(?!data:|#|%23)([^"')]+)/g)) {
    if (url.startsWith("/") || !existsSync(path.join(outDir, url))) {
      throw new Error(`${filename} points at ${url}, which is not built. Write it as "assets/glyphs/fire.svg".`);
    }
  }
  return transform(options).code.toString();
}

/** Joins the fonts, then base/, then every other stylesheet in name order, as system.css. */
export async function buildStyles(stylesDir: string, outDir: string): Promise<void> {
  const isBase = (file: string): number => Number(file.startsWith("base/"));
  const files = (await listFiles(stylesDir, ".css")).sort((a, b) => isBase(b) - isBase(a));
  const sheets = [compile("fonts", await installFonts(outDir), outDir)];
  for (const file of files) sheets.push(compile(file, await readFile(path.join(stylesDir, file), "utf8"), outDir));
  await outputFile(path.join(outDir, "system.css"), sheets.join("\n"));
}
