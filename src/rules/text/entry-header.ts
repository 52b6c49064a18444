import { oneLine } from "./lines.ts";
import { isGameTerms } from "./names.ts";
import { isKnownQualifier, splitQualifiers } from "./qualifiers.ts";
import { readTemples, type TempleNames } from "./temple-names.ts";

/** `NAME IN CAPITALS (Temple & Temple) (N); qualifier; qualifier` */
export interface EntryHeader {
  name: string;
  temples: TempleNames | null;
  cost: number | null;
  qualifiers: string[];
  /** Has a temple, a number or a known qualifier, which a mere title would not. */
  marked: boolean;
}

const HEADER_LENGTH = 240;

/** The source of a pattern for a run of words in capitals. */
export const CAPITALS = "\\p{Lu}[^\\s\\p{Ll}(;:.]{0,40}(?: [^\\s\\p{Ll}(;:.]{1,40}){0,11}(?=[\\s(;]|$)";

const NAME = new RegExp(`^${CAPITALS}`, "u");
const BRACKET = /^[ ;,]*\(([^()]*)\)/;
const LONGEST_QUALIFIER = 7;

export function readHeader(line: string): EntryHeader | null {
  if (line.length > HEADER_LENGTH || !/^\p{Lu}\P{Ll}/u.test(line)) return null;
  const text = oneLine(line);
  const name = NAME.exec(text)?.[0];
  if (!name || isGameTerms(name) || /[.!?]$/.test(name)) return null;
  const header: EntryHeader = {
    name: name.replace(/[ ,-]+$/, ""),
    temples: null,
    cost: null,
    qualifiers: [],
    marked: false,
  };
  let rest = text.slice(name.length);
  for (let bracket = BRACKET.exec(rest); bracket; bracket = BRACKET.exec(rest)) {
    const inside = (bracket[1] ?? "").trim();
    const [cost, temples] = [readCost(inside), readTemples(inside)];
    if (cost !== null) header.cost = cost;
    else if (temples) header.temples = temples;
    else header.qualifiers.push(...splitQualifiers(inside));
    rest = rest.slice(bracket[0].length);
  }
  const qualifiers = splitQualifiers(rest);
  header.qualifiers.push(...qualifiers);
  header.marked = header.cost !== null || header.temples !== null || header.qualifiers.some(isKnownQualifier);
  const prose = /[.!?]$/.test(rest) || qualifiers.some((piece) => piece.split(" ").length > LONGEST_QUALIFIER);
  return !header.marked && (prose || /^ \p{Lu}/u.test(rest)) ? null : header;
}

/** The number of `(6)`, `(6+)` or `(6 points)`. */
export function readCost(inside: string): number | null {
  const number = /^(\d+)\+?(?: ?(?:MP|pts?\.?|points?))?$/i.exec(inside);
  return number && Number(number[1]);
}

export function hasOpenBracket(text: string): boolean {
  return text.lastIndexOf("(") > text.lastIndexOf(")");
}

/** Whether the next line is the rest of a header that was too long for its own. */
export function wrapsOnto(header: string, next: string): boolean {
  if (!next || header.length + next.length >= HEADER_LENGTH) return false;
  if (hasOpenBracket(header)) return next.includes(")");
  const rest = next.replace(/^(?:\([^()]*\) *)+/, (brackets) =>
    readHeader(`NAME ${brackets}`)?.marked ? "" : brackets,
  );
  if (!next.endsWith(".") && splitQualifiers(rest).every(isKnownQualifier)) return true;
  return /(?:[;,]|\b(?:duration|range|is|measured|in|self|1m))$/i.test(header) && /^[\p{Ll}\d][^.]{0,50}$/u.test(next);
}
