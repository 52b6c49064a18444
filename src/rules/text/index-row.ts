import { readCost } from "./entry-header.ts";
import { oneLine } from "./lines.ts";
import { isTempleList, readTemples, type TempleNames } from "./temple-names.ts";

/** `Name (N)`, then either the temples that teach it or `(shared with X)`. */
export interface IndexRow {
  name: string;
  cost: number | null;
  /** The temples column of a common spell. */
  taughtBy: TempleNames | null;
  /** The other temple of a temple spell. */
  sharedWith: TempleNames | null;
}

export const INDEX_HEADING = /^spell +names?\b/i;

const ROW_LENGTH = 300;
/** In words. */
export const LONGEST_NAME = 10;
const SHARED = /^(?:shared (?:with|by)|see(?: under)?) +(.*)/i;

/** `hasColumn`: the index has a temples column, so a single space may be all that is left of the tab before it. */
export function readIndexRow(text: string, hasColumn: boolean): IndexRow | null {
  if (text.length > ROW_LENGTH) return null;
  const nameEnd = endOfName(text, hasColumn);
  const row: IndexRow = { name: oneLine(text.slice(0, nameEnd)), cost: null, taughtBy: null, sharedWith: null };
  if (!looksLikeName(row.name)) return null;
  const column = text.slice(nameEnd).replace(/\(([^()]*)\)/g, (bracket, inside: string) => {
    const cost = readCost(inside.trim());
    const shared = SHARED.exec(inside.trim())?.[1];
    if (cost !== null) row.cost = cost;
    else if (shared) row.sharedWith = readTemples(shared) ?? { temples: [], unknown: [shared] };
    else return bracket;
    return "";
  });
  if (!column.trim()) return row;
  row.taughtBy = readTemples(oneLine(column)) ?? (hasColumn ? { temples: [], unknown: [oneLine(column)] } : null);
  return row.taughtBy && row;
}

function endOfName(text: string, hasColumn: boolean): number {
  const gap = text.search(/\(| {2}/);
  if (gap >= 0 || !(hasColumn || text.includes(","))) return gap < 0 ? text.length : gap;
  for (const { index } of text.matchAll(/(?<!\bof) /g)) if (isTempleList(text.slice(index + 1))) return index;
  return text.length;
}

/** A title, and not a sentence: most of its longer words begin with a capital. */
function looksLikeName(name: string): boolean {
  const words = name.split(" ");
  if (!/^\p{Lu}/u.test(name) || /[.:,;@]$|[:@]/.test(name) || words.length > LONGEST_NAME) return false;
  return words.filter((word) => /^\p{Ll}{5}/u.test(word)).length <= 1 || words.length <= 3;
}

/** A row's list of temples goes on in the next line. */
export function isUnfinishedRow(text: string): boolean {
  return /(?:,|&|\band|\ball but)$/i.test(text.slice(-10));
}
