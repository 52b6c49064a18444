import { CHARACTERISTICS, type Characteristic } from "../core/characteristics.ts";
import { isOneOf } from "../core/records.ts";
import { endsWithName } from "./block-title.ts";
import { withoutFigures } from "./stat-figures.ts";

/** A characteristic's name, found with a number or dice after it. */
export interface StatMark {
  stat: Characteristic;
  start: number;
  /** Where its number or dice begin and end. */
  valueStart: number;
  end: number;
}

/** The characteristics of one creature, which is what a stat block is found by. */
export interface StatRun {
  marks: StatMark[];
  /** Where it begins, with its heading row if it has one. */
  start: number;
  end: number;
  /** Has a row for each characteristic, as a bestiary does. */
  table: boolean;
}

export const LEAST_STATS = 3;

const LONG_NAMES = new Map<string, Characteristic>([
  ["strength", "str"],
  ["constitution", "con"],
  ["size", "siz"],
  ["intelligence", "int"],
  ["power", "pow"],
  ["dexterity", "dex"],
  ["appearance", "app"],
  ["charisma", "app"],
  ["cha", "app"],
]);
const NAMES = [...CHARACTERISTICS, ...LONG_NAMES.keys()].join("|");

export function statNamed(word: string): Characteristic | undefined {
  const name = word.toLowerCase();
  return isOneOf(CHARACTERISTICS, name) ? name : LONG_NAMES.get(name);
}

const LANDMARK = new RegExp(
  `\\b(?:characteristics?:?\\s{1,40}(?:[a-z]{1,12}\\s{1,40}){0,3}?(?=(?:${NAMES})\\b|$)|` +
    `(${NAMES})[:=.]?\\s{0,40}(?=\\d)((?:\\d{1,4} ?d ?\\d{1,4}(?: ?[+-] ?\\d{1,4})?)|\\d{1,9}))`,
  "gi",
);
const LONGEST_ROW = 200;

export function findStatRuns(text: string): StatRun[] {
  const runs: StatRun[] = [];
  for (const { 0: found, 1: name = "", 2: value = "", index: start } of text.matchAll(LANDMARK)) {
    const stat = statNamed(name);
    const end = start + found.length;
    const run = runs.at(-1);
    if (!stat) runs.push({ marks: [], start, end, table: true });
    else {
      const mark = { stat, start, valueStart: end - value.length, end };
      if (run && continues(run, mark, text)) Object.assign(run, { marks: [...run.marks, mark], end });
      else runs.push({ marks: [mark], start, end, table: /d/i.test(value) });
    }
  }
  return runs.filter((run) => isBlock(run, text));
}

const beginsLine = (text: string, at: number): boolean => /\n *$/.test(text.slice(Math.max(0, at - 16), at));

function continues(run: StatRun, mark: StatMark, text: string): boolean {
  if (mark.start - run.end > LONGEST_ROW || run.marks.some(({ stat }) => stat === mark.stat)) return false;
  const gap = text.slice(run.end, mark.start);
  if (run.table) return !/\bweapons?\b/i.test(gap) && (!gap.includes("\n") || /\n *$/.test(gap));
  // In a column of characteristics, anything may stand to the right of each.
  if (beginsLine(text, run.marks.at(-1)?.start ?? 0) && /^.*\n+ *$/.test(gap)) return true;
  return !/\p{L}/u.test(withoutFigures(gap).replace(/\([^()]*\)|\b(?:INT|APP|POW|CON|none|n\/a|and|to)\b/gi, ""));
}

/**
 * Prose mentions a characteristic or two. A block with so few has a name straight before them, or it was cut short and
 * still has its heading or ends the text.
 */
function isBlock({ marks, start, end }: StatRun, text: string): boolean {
  const headed = marks[0]?.start !== start;
  if (marks.length >= LEAST_STATS || headed || (text.length - end < 8 && !text.endsWith("."))) return true;
  return endsWithName(text.slice(Math.max(0, start - LONGEST_ROW), start), marks.length > 1);
}
