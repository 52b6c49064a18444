import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import lacquers from "../../assets/lacquers.json" with { type: "json" };
import { isOneOf } from "../../src/rules/core/records.ts";
import { pictureParts } from "../../src/rules/core/picture.ts";
import { COLOURS, TEMPLE_COLOURS, TEMPLES } from "../../src/rules/temple/temples.ts";

const PARCHMENT = "#fbebc3";
const INK = "#2c1a0b";

/** The drawings, by name. A glyph is a line drawing. A figure is a silhouette, whose black marks show the lacquer. */
export type Parts = Record<"glyphs" | "figures", ReadonlyMap<string, string>>;

export function readParts(assetsDir: string): Parts {
  const read = (folder: string): Map<string, string> =>
    new Map(
      readdirSync(path.join(assetsDir, folder)).map((file) => [
        path.basename(file, ".svg"),
        readFileSync(path.join(assetsDir, folder, file), "utf8").replace(/\n\s*| xmlns="[^"]*"/g, ""),
      ]),
    );
  return { glyphs: read("glyphs"), figures: read("figures") };
}

/** The field's colour, and a temple's second. There are none for a glyph that is only ever a part. */
export function coloursOf(id: string): string[] {
  if (isOneOf(TEMPLES, id)) return TEMPLE_COLOURS[id].map((colour) => COLOURS[colour]);
  const found = Object.entries(lacquers).find(([name, { glyphs }]) => name === id || glyphs.includes(id));
  return found ? [found[1].colour] : [];
}

function isPale(colour: string): boolean {
  const channel = (at: number): number => parseInt(colour.slice(at, at + 2), 16);
  return 0.3 * channel(1) + 0.59 * channel(3) + 0.11 * channel(5) > 135;
}

function placed(drawing: string, x: number, y: number, size: number): string {
  return drawing.replace("<svg ", `<svg x="${x}" y="${y}" width="${size}" height="${size}" overflow="visible" `);
}

/** On a pale field a glyph is drawn in ink, and a figure is outlined in it. */
function coats(pale: boolean, isFigure: boolean): string {
  const coat = (colour: string, more = ""): string => `<use href="#inlay" color="${colour}" ${more}/>`;
  if (!pale) return coat("#000", 'y="2" opacity=".45"') + coat(PARCHMENT);
  if (!isFigure) return coat(INK);
  return ['x="-2.5"', 'x="2.5"', 'y="-2.5"', 'y="2.5"'].map((shift) => coat(INK, shift)).join("") + coat(PARCHMENT);
}

function badgeOf(glyph: string): string {
  return `<circle cx="99" cy="99" r="26.5" fill="${PARCHMENT}" stroke="${INK}" stroke-width="3"/>
<g color="${INK}">${placed(glyph.replace('stroke-width="2.4"', 'stroke-width="3.2"'), 79, 79, 40)}</g>`;
}

/** A picture's parts on a lacquer disc, in a beaded bronze rim. Foundry's canvas needs the stated size. */
export function medallion(name: string, { glyphs, figures }: Parts): string {
  const [main = "", lacquer = main, badge] = pictureParts(name);
  const missing = (what: string): never => {
    throw new Error(`The picture ${name} needs ${what}, which assets/ doesn't have.`);
  };
  const glyph = (id: string): string => glyphs.get(id) ?? missing(`the drawing ${id}`);
  const [field = missing(`a lacquer for ${lacquer}`), trim] = coloursOf(lacquer);
  const pale = isPale(field);
  const figure = figures.get(main)?.replaceAll('"#000"', `"${pale ? INK : field}"`);
  const inlay = figure
    ? placed(figure, badge ? 15 : 18, 18, 92)
    : badge
      ? placed(glyph(main), 23, 23, 72)
      : placed(glyph(main), 26, 26, 76);
  const band = trim ? `stroke="${trim}" stroke-width="7"` : `stroke="#e9c77c" stroke-opacity=".45" stroke-width=".8"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 128 128" width="256" height="256">
<defs>
<linearGradient id="bronze" x2=".7" y2="1"><stop stop-color="#f6dfa0"/><stop offset=".4" stop-color="#c08f42"/><stop offset=".75" stop-color="#75491d"/><stop offset="1" stop-color="#b5853d"/></linearGradient>
<radialGradient id="gloss" cx=".38" cy=".26" r=".85"><stop stop-color="#fff" stop-opacity=".2"/><stop offset=".45" stop-color="#fff" stop-opacity="0"/><stop offset=".46" stop-opacity="0"/><stop offset="1" stop-opacity="${pale ? 0.3 : 0.55}"/></radialGradient>
<clipPath id="disc"><circle cx="64" cy="64" r="52.3"/></clipPath>
<g id="inlay">${inlay}</g>
</defs>
<circle cx="64" cy="64" r="62.5" fill="url(#bronze)" stroke="${INK}" stroke-width="1.5"/>
<circle cx="64" cy="64" r="57.7" fill="none" stroke="#3d2410" stroke-opacity=".7" stroke-width="2.4" stroke-linecap="round" stroke-dasharray="0 10.07"/>
<circle cx="64" cy="64" r="53" fill="${field}" stroke="${INK}" stroke-width="1.5"/>
<circle cx="64" cy="64" r="49" fill="none" ${band}/>
<circle cx="64" cy="64" r="53" fill="url(#gloss)"/>
<g clip-path="url(#disc)">${coats(pale, !!figure)}</g>
${badge ? badgeOf(glyph(badge)) : ""}</svg>
`;
}
