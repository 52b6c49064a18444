import type { Characteristic } from "../core/characteristics.ts";
import { meanOfDice, parseDice } from "../core/dice.ts";
import { AVERAGE, readAverage } from "./stat-figures.ts";
import type { StatRun } from "./stat-runs.ts";

export interface StatValues {
  characteristics: Partial<Record<Characteristic, number>>;
  /** What stood between and beside them, a line for each. */
  beside: string;
  end: number;
}

/** A remark such as `per 3m length`, then the average. A figure's label ends the search. */
const AVERAGE_COLUMN = new RegExp(
  `^((?:(?!\\b(?:move|armou?r|hit|HP|fatigue|FP|magic|MP)\\b).){0,60}?)(?<![\\w+/-]|\\b(?:per|x|each) )(${AVERAGE})(?![\\w%/])`,
  "i",
);
const RANGE_END = /^ ?- ?\d{1,9}\b/;

export function readStatValues(text: string, { marks, table, end: runEnd }: StatRun, limit: number): StatValues {
  const characteristics: StatValues["characteristics"] = {};
  const lastRow = table ? text.slice(runEnd, limit).search(/\n|\bweapons?\b|$/i) : 0;
  const end = runEnd + lastRow;
  const beside = marks.map((mark, at) => {
    const printed = text.slice(mark.valueStart, mark.end);
    const rest = text.slice(mark.end, marks[at + 1]?.start ?? end);
    const rolled = /d/i.test(printed);
    const range = rolled ? "" : (RANGE_END.exec(rest)?.[0] ?? "");
    const column = table && !range ? AVERAGE_COLUMN.exec(rest) : null;
    const average = column && (rolled || !column[1]?.trim()) ? column : null;
    if (average) characteristics[mark.stat] = readAverage(average[2] ?? "");
    else characteristics[mark.stat] = rolled ? averageOfDice(printed) : readAverage(printed + range);
    return rest.slice(average?.[0].length ?? range.length).trim();
  });
  return { characteristics, beside: beside.join("\n"), end };
}

/** Dice past the limits give a number that is past them too. */
function averageOfDice(formula: string): number {
  const dice = parseDice(formula);
  return dice ? Math.max(0, Math.ceil(meanOfDice(dice))) : Infinity;
}
