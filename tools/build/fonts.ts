import { cp, readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import path from "node:path";

const FONTS = [
  { id: "cinzel", family: "Cinzel", faces: ["400-normal", "700-normal"] },
  { id: "alegreya-sans", family: "Alegreya Sans", faces: ["400-normal", "400-italic", "700-normal"] },
];
const SUBSETS = ["latin-ext", "latin"] as const;

/** Copies the font files and their licences to fonts/, and returns the rules that declare them. */
export async function installFonts(outDir: string): Promise<string> {
  const rules: string[] = [];
  for (const { id, family, faces } of FONTS) {
    const source = path.dirname(createRequire(import.meta.url).resolve(`@fontsource/${id}`));
    const ranges = JSON.parse(await readFile(path.join(source, "unicode.json"), "utf8")) as Record<string, string>;
    await cp(path.join(source, "LICENSE"), path.join(outDir, "fonts", `${id}-LICENSE.txt`));
    for (const face of faces) {
      const [weight, style] = face.split("-");
      for (const subset of SUBSETS) {
        const file = `${id}-${subset}-${face}.woff2`;
        await cp(path.join(source, "files", file), path.join(outDir, "fonts", file));
        rules.push(`@font-face {
          font-family: "${family}"; font-weight: ${weight}; font-style: ${style}; font-display: swap;
          src: url("fonts/${file}") format("woff2"); unicode-range: ${ranges[subset]};
        }`);
      }
    }
  }
  return rules.join("\n");
}
