import { readFile } from "node:fs/promises";
import path from "node:path";
import lacquers from "../../assets/lacquers.json" with { type: "json" };
import { listFiles, outputFile } from "../files.ts";

/** A glyph in parchment on a lacquer disc, in a beaded bronze rim. Foundry's canvas needs the stated size. */
function medallion(glyph: string, lacquer: string): string {
  const inlay = glyph
    .trim()
    .replace("<svg ", '<svg id="glyph" x="26" y="26" width="76" height="76" overflow="visible" ');
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 128 128" width="256" height="256">
<defs>
<linearGradient id="bronze" x2=".7" y2="1"><stop stop-color="#f6dfa0"/><stop offset=".4" stop-color="#c08f42"/><stop offset=".75" stop-color="#75491d"/><stop offset="1" stop-color="#b5853d"/></linearGradient>
<radialGradient id="gloss" cx=".38" cy=".26" r=".85"><stop stop-color="#fff" stop-opacity=".2"/><stop offset=".45" stop-color="#fff" stop-opacity="0"/><stop offset=".46" stop-opacity="0"/><stop offset="1" stop-opacity=".55"/></radialGradient>
${inlay}
</defs>
<circle cx="64" cy="64" r="62.5" fill="url(#bronze)" stroke="#2c1a0b" stroke-width="1.5"/>
<circle cx="64" cy="64" r="57.7" fill="none" stroke="#3d2410" stroke-opacity=".7" stroke-width="2.4" stroke-linecap="round" stroke-dasharray="0 10.07"/>
<circle cx="64" cy="64" r="53" fill="${lacquer}" stroke="#2c1a0b" stroke-width="1.5"/>
<circle cx="64" cy="64" r="53" fill="url(#gloss)"/>
<circle cx="64" cy="64" r="49" fill="none" stroke="#e9c77c" stroke-opacity=".45" stroke-width=".8"/>
<use href="#glyph" y="2" color="#000" opacity=".45"/>
<use href="#glyph" color="#fbebc3"/>
</svg>
`;
}

/** Writes icons/<id>.svg for each glyphs/<id>.svg of an assets folder, in the colour that lacquers.json gives it. */
export async function buildMedallions(assetsDir: string): Promise<void> {
  const files = await listFiles(path.join(assetsDir, "glyphs"), ".svg");
  await Promise.all(
    files.map(async (file) => {
      const id = path.basename(file, ".svg");
      const lacquer = Object.entries(lacquers).find(([, ids]) => ids.includes(id))?.[0];
      if (!lacquer) throw new Error(`assets/lacquers.json gives no colour to the glyph ${id}.`);
      const glyph = await readFile(path.join(assetsDir, "glyphs", file), "utf8");
      await outputFile(path.join(assetsDir, "icons", file), medallion(glyph, lacquer));
    }),
  );
}
