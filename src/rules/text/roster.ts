import { skillIdOf } from "./skill-list.ts";
import { type Skipped, skip } from "./skipped.ts";
import { isFigureLabel } from "./stat-figures.ts";
import { statNamed, LEAST_STATS } from "./stat-runs.ts";

/** A roster is a table with a column for each characteristic, and a row for each creature. */

const CELL_GAP = / {2,}/;
const BLANK = /^(?:-+|n\/a|none)$/i;
const FIGURE = /^(?:[+-]?\d[\dd+%/-]*|-+|n\/a|none)$/i;
const NAME_HEADING = /^(?:name|npc|creature|character|who|#|no\.?)$/i;
const TEXT_HEADING = /^(?:weapons?|attacks?|skills?|spells|magic|notes?|special)$/i;
const LONGEST_ROW = 400;

interface Heading {
  /** What parts the cells, where spaces don't. */
  separator: RegExp | undefined;
  /** The columns after the name that each hold one figure. */
  figures: string[];
  /** The rest, from the first that holds words. */
  others: string[];
}

function readHeading(line: string): Heading | undefined {
  if (line.length > LONGEST_ROW || /\d|:/.test(line)) return undefined;
  const separator = [/;/g, /,/g].find((pattern) => line.search(pattern) >= 0);
  const titles = cellsOf(line, separator).flatMap((cell) =>
    cell.split(" ").some(statNamed) ? (cell.match(/(?:hit|magic) p\w+|\S+/gi) ?? []) : cell,
  );
  const first = titles.findIndex((title) => statNamed(title) ?? isFigureLabel(title));
  const columns = titles.slice(first);
  const firstText = columns.findIndex((title) => TEXT_HEADING.test(title));
  const figures = columns.slice(0, firstText < 0 ? undefined : firstText);
  const isHeading =
    figures.filter(statNamed).length >= LEAST_STATS &&
    (first <= 1 || titles.slice(0, first).every((title) => NAME_HEADING.test(title))) &&
    !figures.some((title) => /^(?:and|or)$/.test(title));
  return isHeading ? { separator, figures, others: columns.slice(figures.length) } : undefined;
}

function cellsOf(line: string, separator: RegExp | undefined): string[] {
  const spaced = separator ? line.replace(separator, "  ").replaceAll('"', "") : line;
  return spaced.trim().split(CELL_GAP);
}

function labelled(title: string, figure: string): string {
  if (BLANK.test(figure)) return "";
  if (statNamed(title) ?? isFigureLabel(title)) return `${title} ${figure}`;
  const skill = title.replace(/ ?%$/, "");
  const isSkill = skill !== title || figure.endsWith("%") || skillIdOf(skill);
  return isSkill ? `${skill} ${figure.replace(/%?$/, "%")}` : `(${title} ${figure})`;
}

/** A weapon's chance, damage and parry may each have a column. */
function otherCells(cells: string[], titles: string[]): string {
  const pieces = cells.map((cell, at) => {
    if (!FIGURE.test(cell)) return `, ${cell}`;
    const title = cells.length === titles.length ? (titles[at] ?? "") : "";
    if (!title || BLANK.test(cell)) return BLANK.test(cell) ? "" : ` ${cell}`;
    if (/^(?:att|atk|skill|chance|%)/i.test(title)) return ` ${cell.replace(/%?$/, "%")}`;
    return /^(?:dam|dmg)/i.test(title) ? ` ${cell}` : `, ${labelled(title.replace(/^parr.*/i, "Parry%"), cell)}`;
  });
  return pieces.join("");
}

/** A row as a one-liner; undefined if its figures don't match the columns one for one. */
function asOneLiner(cells: string[], { figures, others }: Heading): string | undefined {
  // A name may end in a number, which only a wider gap tells from the first figure.
  const [first = "", ...later] = cells;
  const [, name = "", run = ""] = /^(.*?) ?((?:(?<!\S)\d+(?: |$)){3}.*)?$/.exec(FIGURE.test(first) ? "" : first) ?? [];
  const words = [name ? run : first, ...later].join("  ").trim().split(/( +)/);
  const count = words.filter((_, at) => at % 2 === 0).findIndex((word) => !FIGURE.test(word));
  if ((count < 0 ? (words.length + 1) / 2 : count) !== figures.length) return undefined;
  const columns = figures.map((title, at) => ({ title, figure: words[at * 2] ?? "", isStat: !!statNamed(title) }));
  if (columns.some(({ figure, isStat }) => isStat && !/^\d+$/.test(figure) && !BLANK.test(figure))) return undefined;
  const listed = (stats: boolean): string[] =>
    columns.flatMap(({ title, figure, isStat }) => (isStat === stats && labelled(title, figure)) || []);
  const rest = words.slice(figures.length * 2).join("");
  const sentence = [[name, ...listed(true)].join(" "), ...listed(false)].join(", ");
  return `${sentence}${rest && otherCells(rest.split(CELL_GAP), others)}`.trim().replace(/\.?$/, ".");
}

/**
 * Writes each row of a roster as a one-liner, on its own line. `named` holds the numbers of the rows that have a name,
 * each of which is a whole stat block.
 */
export function unfoldRosters(lines: readonly string[], skipped: Skipped[]): { lines: string[]; named: Set<number> } {
  const named = new Set<number>();
  let heading: Heading | undefined;
  const cellsIn = (line = ""): string[] | undefined => {
    const cells = heading && line.length <= LONGEST_ROW ? cellsOf(line, heading.separator) : [];
    return /(?:(?<!\S)\d+(?: +|$)(?:-+ +)*){3}/.test(cells.join(" ")) ? cells : undefined;
  };
  const unfolded = lines.map((line, at) => {
    if (!line) return line;
    const cells = cellsIn(line);
    if (!cells || !heading) {
      heading = readHeading(line);
      return cellsIn(lines.slice(at + 1, at + 4).find(Boolean)) ? "" : line;
    }
    const oneLiner = asOneLiner(cells, heading);
    if (!oneLiner) skipped.push(skip("badRow", at + 1, line, String(heading.figures.length)));
    else if (/^\P{N}/u.test(cells[0] ?? "")) named.add(at + 1);
    return oneLiner ?? "";
  });
  return { lines: unfolded, named };
}
