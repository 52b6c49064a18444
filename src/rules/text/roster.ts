/* A roster is a table with a column for each characteristic, and a row for each creature. */

import { skillIdOf } from "./skill-list.ts";
import { type Skipped, skip } from "./skipped.ts";
import { isFigureLabel } from "./stat-figures.ts";
import { LEAST_STATS, statNamed } from "./stat-runs.ts";

const BLANK = /^(?:-*|n\/a|none)$/i;
const FIGURE = /^(?:[+-]?\d[\dd+%/-]*|-+|n\/a|none)$/i;
const THREE_FIGURES = /(?:(?<!\S)\d+(?: +|$)(?:-+ +)*){3}/;
const NAME_TITLE = /^(?:name|npc|creature|character)$/i;
const TEXT_TITLE = /^(?:weapons?|attacks?|skills?|spells|magic|notes?|special)$/i;
const LONGEST_ROW = 400;

interface Heading {
  /** What parts the cells, where spaces don't. */
  separator: string | undefined;
  /** The first is the name's, unless another column is headed Name. */
  titles: string[];
}

const isLabel = (title: string): boolean => !!statNamed(title) || isFigureLabel(title);

function cellsOf(line: string, separator: string | undefined): string[] {
  if (!separator) return line.trim().split(/ {2,}/);
  const outsideQuotes = new RegExp(`${separator}(?=(?:[^"]*"[^"]*")*[^"]*$)`);
  return line.split(outsideQuotes).map((cell) => cell.replaceAll('"', "").trim() || "-");
}

function readHeading(line: string): Heading | undefined {
  if (line.length > LONGEST_ROW || /\d|:|\b(?:and|or)\b/.test(line)) return undefined;
  const separator = [";", ","].find((each) => line.includes(each));
  const titles = cellsOf(line, separator).flatMap((cell) =>
    cell.split(" ").some(statNamed) ? (cell.match(/(?:hit|magic) p\w+|\S+/gi) ?? []) : cell,
  );
  if (titles.filter(statNamed).length < LEAST_STATS) return undefined;
  const untitledName = isLabel(titles[0] ?? "") && !titles.some((title) => NAME_TITLE.test(title));
  return { separator, titles: untitledName ? ["Name", ...titles] : titles };
}

/**
 * Parts a row whose figures stand only a space apart. They must fill the columns from the name to the first that holds
 * words, which takes the rest of the row.
 */
function closeSetCells([first = "", ...later]: string[], titles: string[]): string[] | undefined {
  const firstText = titles.findIndex((title, at) => at > 0 && TEXT_TITLE.test(title));
  const count = (firstText < 0 ? titles.length : firstText) - 1;
  // A name may end in a number, which only a wider gap tells from the first figure.
  const nameEnd = FIGURE.test(first) ? 0 : (THREE_FIGURES.exec(first)?.index ?? first.length);
  const words = [first.slice(nameEnd), ...later].join("  ").match(/\S+ */g) ?? [];
  const figures = words.slice(0, count).map((word) => word.trim());
  const fits =
    figures.filter((word) => FIGURE.test(word)).length === count && !FIGURE.test(words[count]?.trim() ?? "x");
  if (!fits) return undefined;
  const rest = cellsOf(words.slice(count).join(""), undefined);
  const others = rest.length === titles.length - count - 1 ? rest : [rest.join(" ")];
  return [first.slice(0, nameEnd).trim(), ...figures, ...others];
}

/** A cell as a one-liner would have it. A weapon's chance and damage follow its name, with no comma between. */
function phraseOf(title: string, cell: string): string {
  const percent = cell.replace(/%?$/, "%");
  if (BLANK.test(cell)) return "";
  if (isLabel(title)) return `, ${title} ${cell}`;
  if (!FIGURE.test(cell)) return TEXT_TITLE.test(title) ? `, ${cell}` : `, (${title} ${cell})`;
  if (/^(?:att(?:ac)?k?|atk|skill|chance)? ?%?$/i.test(title)) return ` ${percent}`;
  if (/^(?:dam(?:age)?|dmg)$/i.test(title)) return ` ${cell}`;
  const skill = title.replace(/ ?%$/, "").replace(/^parr$/i, "Parry");
  const isSkill = skill !== title || cell === percent || /^parry$/i.test(skill) || skillIdOf(skill);
  return isSkill ? `, ${skill} ${percent}` : `, (${title} ${cell})`;
}

/** A row's name, and the rest of its one-liner; undefined if its cells don't match the columns. */
function readRow(printed: string[], { titles }: Heading): { name: string; sentence: string } | undefined {
  const cells = printed.length === titles.length ? printed : closeSetCells(printed, titles);
  const columns = titles.map((title, at) => ({ title, cell: cells?.[at] ?? "" }));
  const name = columns.find(({ title }) => NAME_TITLE.test(title)) ?? columns[0];
  const stats = columns.filter(({ title }) => statNamed(title));
  if (!cells || stats.some(({ cell }) => !/^\d+$/.test(cell) && !BLANK.test(cell))) return undefined;
  const others = columns.filter((column) => column !== name && !stats.includes(column));
  // A strike rank or the like may stand between a weapon and its chance, and is moved out of their way.
  const phrases = [...stats, ...others].map(({ title, cell }) => phraseOf(title, cell));
  const remarks = phrases.filter((phrase) => phrase.startsWith(", ("));
  const sentence = [...phrases.filter((phrase) => !remarks.includes(phrase)), ...remarks].join("");
  return { name: name?.cell.replace(BLANK, "") ?? "", sentence: sentence.slice(2).replace(/\.?$/, ".") };
}

/**
 * Writes each row of a roster as a one-liner, on its own line. `named` holds the line numbers of the rows that have a
 * name, each of which is a whole stat block. A lone row may have its name above and its skills below.
 */
export function unfoldRosters(lines: readonly string[], skipped: Skipped[]): { lines: string[]; named: Set<number> } {
  const named = new Set<number>();
  let heading: Heading | undefined;
  let rowCount = 0;
  const isRow = (line = ""): boolean =>
    !!heading && line.length <= LONGEST_ROW && THREE_FIGURES.test(cellsOf(line, heading.separator).join(" "));
  const unfolded = lines.map((line, at) => {
    if (!/[\p{L}\d]/u.test(line)) return heading ? "" : line;
    const rowFollows = (): boolean => lines.slice(at + 1, at + 4).some(isRow);
    if (!heading || !isRow(line)) {
      const next = readHeading(line);
      // The rows go on past a line that breaks them up, such as the name of a squad.
      if (next || !rowFollows()) [heading, rowCount] = [next, 0];
      return next && rowFollows() ? "" : line;
    }
    const row = readRow(cellsOf(line, heading.separator), heading);
    const alone = ++rowCount === 1 && !rowFollows();
    const isSum = /^(?:totals?|sum)$/i.test(row?.name ?? "");
    if (!row || isSum || !(row.name || alone)) {
      skipped.push(skip(!row ? "badRow" : isSum ? "notAStatBlock" : "noName", at + 1, line));
      return "";
    }
    if (row.name) named.add(at + 1);
    return `${row.name} ${row.sentence}`.trim();
  });
  return { lines: unfolded, named };
}
