import { CAPITALS, readHeader } from "./entry-header.ts";
import { oneLine, type Line } from "./lines.ts";
import { isGameTerms, nameKey } from "./names.ts";
import { KNOWN_QUALIFIER } from "./qualifiers.ts";
import { skip, type Skipped } from "./skipped.ts";
import { templeHeading } from "./temple-names.ts";
import { unfoldIndex } from "./unfold-index.ts";

/** The lists are wrapped far short of this, so a longer line is several run together. */
const WRAPPED_LENGTH = 120;

/** A header with a sentence after it, or an index's heading with a row after it. */
const RUN_ON = /^\p{Lu}{2}.* \p{Lu}\p{Ll}.*[.!?]$|Spell Name .*[(,]/u;

const QUALIFIER = `(?:${KNOWN_QUALIFIER}|\\p{Ll}[\\p{Ll}\\d-]{0,30}(?: [\\p{Ll}\\d-]{1,30}){0,6})`;
const LANDMARK = new RegExp(
  "(?<![^ ])(?:(?<index>Spell Name(?: Temples?\\b)?)|(?<part>Part \\d:)|" +
    `(?<name>${CAPITALS})(?: ?\\([^()]{1,80}\\)){0,2}(?:[;,]? ${QUALIFIER}(?:[;,] ${QUALIFIER}){0,5})?)`,
  "gu",
);

/** Puts back the line breaks around headers and index rows, where a copy has turned them into spaces. */
export function unfoldSpellList(lines: Line[], skipped: Skipped[]): Line[] {
  const alone = lines.filter(({ text }) => text).length === 1;
  return lines.flatMap((line, at) => {
    const runOn = alone || line.text.length > WRAPPED_LENGTH || (!lines[at - 1]?.text && RUN_ON.test(line.text));
    return line.text && runOn ? unfold(line, skipped) : line;
  });
}

interface Piece {
  kind: "index" | "part" | "heading" | "header";
  text: string;
  start: number;
}

function unfold(line: Line, skipped: Skipped[]): Line[] {
  const text = oneLine(line.text);
  const pieces = findPieces(text);
  const [first] = pieces;
  if (!first || first.text === text) return [line];
  skipped.push(skip("collapsed", line.number, text));
  const entries = new Set(pieces.map((piece) => nameKey(readHeader(piece.text)?.name ?? "")));
  const unreadable = (run: string): number => skipped.push(skip("runTogether", line.number, run));
  const rows = pieces.flatMap((piece, at) => {
    const rest = text.slice(piece.start + piece.text.length, pieces[at + 1]?.start).trim();
    if (piece.kind === "index") return ["", piece.text, ...unfoldIndex(rest, entries, unreadable)];
    return piece.kind === "part" ? ["", `${piece.text} ${rest}`] : ["", piece.text, rest];
  });
  return [text.slice(0, first.start).trim(), ...rows].map((row) => ({ number: line.number, indent: 0, text: row }));
}

function findPieces(text: string): Piece[] {
  const pieces: Piece[] = [];
  const landmark = new RegExp(LANDMARK);
  for (let found = landmark.exec(text); found; found = landmark.exec(text)) {
    const piece = pieceAt(found, pieces.at(-1));
    if (piece) pieces.push(piece);
    landmark.lastIndex = found.index + (piece?.text ?? found.groups?.name ?? found[0]).length;
  }
  return pieces;
}

function pieceAt({ 0: text, groups = {}, index: start, input }: RegExpExecArray, last?: Piece): Piece | null {
  if (!groups.name) return { kind: groups.index ? "index" : "part", text, start };
  if (isGameTerms(groups.name)) return null;
  // The body's first word may be a capital too: `QUIET LANTERN A small light...`
  const name = groups.name.replace(/(?: (?:A|I|POW|STR|CON|SIZ|INT|DEX|APP|[^\p{L} ]+))+$/u, "");
  if (name === groups.name && readHeader(text)?.marked) return { kind: "header", text, start };
  const follows = input.slice(start + name.length, start + name.length + 2);
  if (!/^(?: [\p{Lu}\d(]|$)/u.test(follows)) return null;
  if (templeHeading(name)) return { kind: "heading", text: name, start };
  const opensSentence = start === 0 || last?.kind === "index" || /[.!?)"] $/.test(input.slice(start - 2, start));
  return opensSentence && readHeader(name) ? { kind: "header", text: name, start } : null;
}
