import { sum } from "../core/numbers.ts";
import { BlockText, type TextSpan } from "./block-text.ts";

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

export function isFigureLabel(word: string): boolean {
  return /^(?:DB|bonus)$/i.test(word) || LABELLED.some(([, pattern]) => pattern.test(word));
}

/** A number, or a range such as `10-11`. */
export const AVERAGE = "\\d{1,9}(?:(?: ?- ?| to )\\d{1,9}(?![\\dd]))?";

const POINTS = "(?: ?(?:pts?|points?)\\b)?";
const TERM = `${AVERAGE}(?![\\d%]|d\\d)`;
const ARMOR_SUM =
  `(?<!\\b(?:[RL]|right|left)\\.? )\\b(?:armou?r|ARM)\\b[:=.]?\\s{0,9}` +
  `(?<armor>(?:(?!${LABEL})[^=,;.%]){1,120}= ?\\d{1,9}|(?:[a-z(][a-z ()]{0,30})?${TERM}(?:[a-z ]{0,20}\\+[a-z ]{0,20}${TERM}){0,9}|none)` +
  `${POINTS}(?<perDie> (?:per|for each) 1?d6 (?:of )?damage (?:bonus|modifier))?`;
const BONUS =
  "\\b(?:(?:damage|dmg|dam)\\.? )?(?:bonus|modifier|mod|DB)\\b[:=.]? {0,9}(?<bonus>[+-]? ?\\d{1,2}d\\d{1,3}|none|[+-]?0\\b)";
const FIGURE = new RegExp(
  [
    ARMOR_SUM,
    BONUS,
    // A strike rank is matched only so that the next label doesn't take its number.
    "\\bSR[:=]? {0,9}\\d{1,2}\\b",
    `\\b(?<label>${LABEL})[:=.]? {0,9}(?<after>${AVERAGE})(?![\\dd%])${POINTS}`,
    `(?<![\\w+/])(?<before>${AVERAGE}) ?(?<labelAfter>${LABEL})(?! ?:)`,
  ].join("|"),
  "gi",
);

const boundsOf = (text: string): number[] => text.split(/-|to/i).map(Number);

/** The midpoint of a range, rounded up. */
export function readAverage(text: string): number {
  const numbers = boundsOf(text);
  return Math.ceil(sum(numbers) / numbers.length);
}

/** `10-11` is the average of some dice. A wider range is of creatures that differ. */
export function isWideRange(text: string): boolean {
  const [low = 0, high = low] = boundsOf(text);
  return Math.abs(high - low) > 1;
}

export function withoutFigures(text: string): string {
  return text.replace(FIGURE, ",");
}

/** `heals 3 HP a round` gives nobody's hit points. */
function isInProse({ 0: found, index, input }: RegExpExecArray): boolean {
  return (
    !/^\p{Lu}/u.test(found) && /\b(?!(?:and|has|with) $)\p{Ll}+ $/u.test(input.slice(Math.max(0, index - 12), index))
  );
}

/**
 * Reads `15 HP`, `Hit Pts: 15`, `Bonus +1D4`, `Armor: hide 3 + crust 2 = 5 pts` and the like. The first of each
 * counts. `bonusDice` is how many d6 the creature's damage modifier has.
 */
export function readFigures(block: BlockText, bonusDice: number): Figures {
  const figures: Figures = {
    hitPoints: null,
    magicPoints: null,
    fatiguePoints: null,
    armorPoints: null,
    move: null,
    damageModifier: null,
  };
  const used: TextSpan[] = [];
  for (const match of block.rest.matchAll(FIGURE)) {
    const { armor, perDie, bonus, label, after, before, labelAfter } = match.groups ?? {};
    const labelled = LABELLED.find(([, pattern]) => pattern.test(label ?? labelAfter ?? ""))?.[0];
    const field = armor ? "armorPoints" : bonus ? "damageModifier" : labelled;
    if (!field || figures[field] !== null || isInProse(match)) continue;
    const end = match.index + match[0].length;
    used.push([match.index, end]);
    if (field === "damageModifier") {
      figures[field] = /d\d/i.test(bonus ?? "") ? signed(bonus ?? "") : "";
      continue;
    }
    const terms = (armor?.replace(/^[^]*=/, "") ?? after ?? before)?.match(new RegExp(AVERAGE, "gi")) ?? [];
    // `Fatigue 29-18` is the whole figure less the load, and no range.
    const [whole = 0, load = whole] = field === "fatiguePoints" ? boundsOf(terms[0] ?? "") : [];
    const lessLoad = load < whole;
    const value = lessLoad
      ? whole
      : sum(terms.map((term, at) => readAverage(term) * (perDie && at === terms.length - 1 ? bonusDice : 1)));
    figures[field] = value;
    const formula = /^(?: ?[x×*+] ?\d| per |\/\d+ ?m\b)[^,\n]{0,30}/.exec(block.rest.slice(end, end + 40))?.[0] ?? "";
    const guess = perDie || formula || lessLoad ? "formula" : terms.some(isWideRange) && "midpoint";
    if (guess) block.report(guess, match.index, match[0] + formula, String(value));
  }
  block.use(used);
  return figures;
}

function signed(dice: string): string {
  return dice
    .toLowerCase()
    .replace(" ", "")
    .replace(/^(?=\d)/, "+");
}
