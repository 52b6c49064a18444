import { sum } from "../core/numbers.ts";

/** The figures that a stat block prints beside its characteristics. Null where it prints none. */
export interface Figures {
  hitPoints: number | null;
  magicPoints: number | null;
  fatiguePoints: number | null;
  armorPoints: number | null;
  move: number | null;
  damageModifier: string | null;
}

type Counted = Exclude<keyof Figures, "damageModifier">;

const LABELS: [Counted, string][] = [
  ["hitPoints", "HPs?|hit ?(?:pts|points)"],
  ["magicPoints", "MPs?|magic ?(?:pts|points)"],
  ["fatiguePoints", "FPs?|fatigue(?: pts| points)?"],
  ["armorPoints", "armou?r|ARM|APs?"],
  ["move", "move(?:ment)?|MOV"],
];
const LABEL = `(${LABELS.map(([, pattern]) => pattern).join("|")})\\b`;
const LABELLED = LABELS.map(([field, pattern]) => [field, new RegExp(`^(?:${pattern})$`, "i")] as const);

/** A number, or a range such as `10-11`. */
export const AVERAGE = "\\d{1,9}(?: ?- ?\\d{1,9}(?![\\dd]))?";

const POINTS = "(?: ?(?:pts?|points?)\\b)?";
const ARMOR_SUM = `\\b(?:armou?r|ARM)\\b[:=.]?\\s{0,9}((?:(?!${LABEL})[^=,;.%]){1,120}= ?\\d{1,9}|(?:[a-z(][a-z ()]{0,30})?\\d{1,4}(?![\\d%])(?:[a-z ]{0,20}\\+[a-z ]{0,20}\\d{1,4}){0,9}|none)${POINTS}`;
const BONUS =
  "\\b(?:(?:damage|dmg|dam)\\.? )?(?:bonus|modifier|mod|DB)\\b[:=.]? {0,9}([+-]? ?\\d{1,2}d\\d{1,3}|none|[+-]?0\\b)";
const FIGURE = new RegExp(
  [
    ARMOR_SUM,
    BONUS,
    `\\b${LABEL}[:=.]? {0,9}(${AVERAGE})(?![\\dd%])${POINTS}`,
    `(?<![\\w+/])(${AVERAGE}) ?${LABEL}(?! ?:)`,
  ].join("|"),
  "gi",
);

/** The midpoint of a range, rounded up. */
export function readAverage(text: string): number {
  const numbers = text.split("-").map(Number);
  return Math.ceil(sum(numbers) / numbers.length);
}

export function withoutFigures(text: string): string {
  return text.replace(FIGURE, ",");
}

/** Reads `15 HP`, `Hit Pts: 15`, `Bonus +1D4`, `Armor: hide 3 + crust 2 = 5 pts` and the like. The first of each counts. */
export function readFigures(text: string): Figures {
  const figures: Figures = {
    hitPoints: null,
    magicPoints: null,
    fatiguePoints: null,
    armorPoints: null,
    move: null,
    damageModifier: null,
  };
  for (const [, armor, , bonus, label, after, before, labelAfter] of text.matchAll(FIGURE)) {
    const field = LABELLED.find(([, pattern]) => pattern.test(label ?? labelAfter ?? ""))?.[0];
    if (armor) figures.armorPoints ??= sum((armor.replace(/^[^]*=/, "").match(/\d+/g) ?? []).map(Number));
    else if (bonus) figures.damageModifier ??= /d\d/i.test(bonus) ? signed(bonus) : "";
    else if (field) figures[field] ??= readAverage(after ?? before ?? "");
  }
  return figures;
}

function signed(dice: string): string {
  return dice
    .toLowerCase()
    .replace(" ", "")
    .replace(/^(?=\d)/, "+");
}
