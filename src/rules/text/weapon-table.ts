import { formatDice, parseDice, type Dice } from "../core/dice.ts";
import { sum } from "../core/numbers.ts";
import { keysOf } from "../core/records.ts";
import { BlockText, type TextSpan } from "./block-text.ts";
import { oneLine } from "./lines.ts";
import type { Skipped } from "./skipped.ts";

export interface ParsedWeapon {
  name: string;
  /** 100 for an attack printed as `Auto`; null where the weapon only parries. */
  attack: number | null;
  /** As printed, with the damage modifier in it. Empty where the damage is prose. */
  damage: string;
  parry: number | null;
  armorPoints: number | null;
  /** As printed. These ranks count the other way from ours, so it is only a note. */
  strikeRank: string;
  /** Whatever of the row isn't one of the above. */
  note: string;
}

const BLANK = "-+|n/a";
const NUMBER = `\\d{1,3}%?|${BLANK}`;

/** Each kind of column, with the patterns of its heading and of its cells. */
const COLUMNS = {
  rank: ["SR\\b", `\\d{1,2}(?:[/,+&-]\\d{1,2}){0,3}|\\d/\\w{1,5}|${BLANK}|var\\w*|spec\\w*`],
  attack: ["(?:att(?:ac)?k?|atk|skill|chance)\\b|A?%", `\\d{1,3}(?:\\+\\d{1,2})? ?%?|auto\\w*\\.?|${BLANK}`],
  damage: ["(?:dam(?:age)?|dmg)\\b", ""],
  parry: ["parr?y?\\b|P%", `\\d{1,3}\\+\\d{1,2}%?|${NUMBER}`],
  points: ["(?:pts|points|AP|HP)\\b", `\\d{1,3}(?:/\\d{1,3})?|${BLANK}`],
  other: ["(?:ENC|range)\\b", `\\d[\\d./]{0,7}m?|${BLANK}`],
} as const;
type Column = keyof typeof COLUMNS;
type Cells = Partial<Record<Column | "name", string>>;

const COLUMN = Object.values(COLUMNS)
  .map(([heading]) => `(${heading})`)
  .join("|");
export const WEAPON_HEADING = new RegExp(
  `\\b(?:weapons?|attacks?)((?:[ /]{1,40}(?:${COLUMN})%?){2,8})(?: +(?:notes|special)$)?`,
  "gim",
);

const FORMULA = "\\d{0,3}d\\d+(?: ?[+-] ?(?:\\d{0,3}d)?\\d+\\b)*";
const DAMAGE = new RegExp(`^(${FORMULA}|\\d+$)(?: to (${FORMULA}))?`, "i");
const LONGEST_ROW = 160;

/** Where the next row or the notes begin, in a table that has lost its line breaks. */
const NEXT_ROW = / (?=(?:\p{Lu}[\p{Ll}'-]{1,20} (?:& |and )?){1,4}(?:\d{1,2}|-+) (?:\d{1,3}%?|[Aa]uto|-+)(?: |$))/gu;
const WITHIN_NAME = /(?:^| )(?:(?!Auto$)\p{Lu}[\p{Ll}'-]+(?: &| and)?|[12]H)$/u;
const NOTES = / (?=(?:\p{Lu}[\p{L}]{1,20} )?\p{Lu}\p{L}{1,20}:)/u;

export function readWeaponTables(block: BlockText): ParsedWeapon[] {
  const text = block.rest;
  const headings = [...text.matchAll(WEAPON_HEADING)];
  const used: TextSpan[] = [];
  const weapons = headings.flatMap(({ 0: heading, 1: titles = "", index }, at) => {
    const start = index + heading.length;
    const rest = text.slice(start, headings[at + 1]?.index);
    const collapsed = !/^.{0,20}(?:\n|$)/.test(rest);
    if (collapsed) block.report("collapsedTable", index, heading);
    used.push([index, start]);
    const cellsOf = rowReader(columnsOf(titles));
    const rows: ParsedWeapon[] = [];
    for (const { 0: line, index: offset, input } of (collapsed ? unfold(rest) : rest).matchAll(/\S.*/g)) {
      const cells =
        line.length > LONGEST_ROW || line.includes(":") ? undefined : cellsOf(oneLine(line).replace(/ \/ /g, "/"));
      const apart = rows.length > 0 && /\n\n *$/.test(input.slice(Math.max(0, offset - 12), offset));
      if (cells) rows.push(toWeapon(cells, (code, detail) => block.report(code, start + offset, line, detail)));
      else if (apart || /[:.]/.test(line)) break;
      else if (/^[\p{L}\d][^%]{0,80}$/u.test(line)) block.report("badWeapon", start + offset, line);
      else continue;
      used.push([start + offset, start + offset + line.length]);
    }
    return rows;
  });
  block.use(used);
  return weapons;
}

function columnsOf(titles: string): Column[] {
  const kinds = keysOf(COLUMNS);
  const found = [...titles.replace(/(?<=[a-z]{2}) ?%/gi, "").matchAll(new RegExp(COLUMN, "gi"))];
  return [...new Set(found.map((groups) => kinds.find((_, at) => groups[at + 1]) ?? "other"))];
}

/** Damage may be prose, so the cells before it are read from the left and those after it from the right. */
function rowReader(columns: Column[]): (row: string) => Cells | undefined {
  const cells = (some: Column[]): string => some.map((column) => `(?<${column}>${COLUMNS[column][1]})`).join("[ /]");
  const middle = columns.includes("damage") ? columns.indexOf("damage") : columns.length;
  const [before, after] = [columns.slice(0, middle), columns.slice(middle + 1)];
  const first = before.length > 0 ? ` ${cells(before)}` : "(?= \\d{0,3}d\\d)";
  const start = new RegExp(`^(?<name>(?:[12]H )?\\p{L}.{0,40}?)${first}(?: (?<damage>.*))?$`, "iu");
  // A row that leaves its last cells empty is read only if its damage is plain dice.
  const ends = after.map((_, dropped) => {
    const lead = dropped > 0 || after.length === 1 ? "(?<=^\\S*d\\d\\S*) " : "(?:^| )";
    return new RegExp(`${lead}${cells(after.slice(0, after.length - dropped))}$`, "i");
  });
  return (row) => {
    const left = start.exec(row)?.groups;
    const right = ends.map((end) => end.exec(left?.damage ?? "")).find(Boolean);
    return left && { ...left, ...right?.groups, damage: (left.damage ?? "").slice(0, right?.index).trim() };
  };
}

/** Puts back the line breaks in place of spaces, so that every position stays the same. */
function unfold(text: string): string {
  const end = text.search(NOTES);
  const rows = end < 0 ? text : text.slice(0, end);
  const split = rows.replace(NEXT_ROW, (space, at: number) =>
    WITHIN_NAME.test(rows.slice(Math.max(0, at - 28), at)) ? space : "\n",
  );
  return end < 0 ? split : `${split}\n${text.slice(end + 1)}`;
}

function toWeapon(cells: Cells, report: (code: Skipped["code"], detail: string) => void): ParsedWeapon {
  const { name = "", rank = "", attack = "" } = cells;
  const printed = cells.damage?.replace(/^-+$/, "") ?? "";
  const [formula = "", lowest = "", highest] = DAMAGE.exec(printed) ?? [];
  const dice = formula ? midpointOfDice(lowest, highest ?? lowest) : null;
  const damage = dice ? formatDice(dice) : "";
  const automatic = /^auto/i.test(attack);
  const words = dice && formula === printed ? "" : printed;
  if (automatic) report("automatic", "");
  if (dice && highest) report("midpoint", damage);
  if (words.slice(dice ? formula.length : 0)) report("damageInWords", words.slice(dice ? formula.length : 0).trim());
  return {
    name,
    attack: automatic ? 100 : numberIn(attack),
    damage,
    parry: numberIn(cells.parry),
    armorPoints: numberIn(cells.points),
    strikeRank: rank,
    note: [automatic ? attack : "", highest ? printed : words].filter(Boolean).join("; "),
  };
}

/** Halfway from `2d6` to `8d6` is `5d6`. Dice of different sizes have no midpoint, and the first stand. */
function midpointOfDice(lowest: string, highest: string): Dice | null {
  const [low, high] = [parseDice(lowest), parseDice(highest)];
  if (!low || !high) return low;
  const half = (a: number, b: number): number => Math.ceil((a + b) / 2);
  const groups = low.groups.map(({ count, faces }, at) => {
    const other = high.groups[at];
    return { faces, count: other?.faces === faces ? half(count, other.count) : count };
  });
  return { groups, add: half(low.add, high.add) };
}

/** `25+5` is a base chance and its modifier. */
function numberIn(cell = ""): number | null {
  return /^\d/.test(cell) ? sum(cell.split("+").map((term) => parseInt(term))) : null;
}
