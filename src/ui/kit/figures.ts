import { word } from "../../foundry/note-words.ts";
import { t } from "../../foundry/words.ts";
import { DAY } from "../../rules/core/calendar.ts";
import type { Note } from "../../rules/core/note.ts";

/** What the `tr-figure` partial draws: a number that opens to its arithmetic. */
export interface FigureView {
  label: string;
  value: string;
  lines: string[];
}

export function figure(label: string, value: string | number, working: readonly Note[] = []): FigureView {
  return {
    label,
    value: typeof value === "number" && value < 0 ? signed(value) : String(value),
    lines: working.map(word),
  };
}

export function percent(value: number): string {
  return t("Unit.percent", { value });
}

export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

/** A formula with true minus signs. */
export function diceText(formula: string): string {
  return formula.replaceAll("-", "−");
}

/** Making a format costs far more than using one. */
const unitFormats = new Map<string, Intl.NumberFormat>();

function inUnit(value: number, unit: string, unitDisplay: "short" | "long"): string {
  const key = `${game.i18n.lang} ${unit} ${unitDisplay}`;
  const format =
    unitFormats.get(key) ??
    new Intl.NumberFormat(game.i18n.lang, { style: "unit", unit, unitDisplay, maximumFractionDigits: 1 });
  unitFormats.set(key, format);
  return format.format(value);
}

export function distanceText(meters: number): string {
  return meters < 1000 ? inUnit(meters, "meter", "short") : inUnit(meters / 1000, "kilometer", "short");
}

export function weightText(kilograms: number): string {
  return t("Equipment.kg", { value: Math.round(kilograms * 100) / 100 });
}

/** Each unit, its length in seconds, and how many of it there must be for it to be used. */
const TIME_UNITS = [
  ["month", 30 * DAY, 3],
  ["day", DAY, 2],
  ["hour", 3600, 2],
  ["minute", 60, 1],
] as const;

export function durationText(seconds: number): string {
  const [unit, length] = TIME_UNITS.find(([, length, least]) => seconds >= length * least) ?? ["second", 1];
  const count = seconds / length;
  return inUnit(count >= 20 ? Math.round(count) : count, unit, "long");
}
