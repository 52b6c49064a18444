import { sum } from "./numbers.ts";

/** A sum of dice and a constant. A negative count subtracts its dice. */
export interface Dice {
  groups: { count: number; faces: number }[];
  add: number;
}

/** Rolls one die. The rules never roll for themselves: the caller brings the dice. */
export type RollDie = (faces: number) => number;

export const DICE_LIMITS = { length: 60, count: 100, faces: 1000, add: 10_000 } as const;

const TERM = /([+-]?)(?:(\d*)d(\d+)|(\d+))/g;
const FORMULA = /^[+-]?(\d*d\d+|\d+)([+-](\d*d\d+|\d+))*$/;

/** Reads `2d6+1`, `-1d4`, `3` or an empty text (zero). Anything else, or anything past the limits, gives null. */
export function parseDice(text: string): Dice | null {
  if (text.length > DICE_LIMITS.length || /\d\s+\d/.test(text)) return null;
  const formula = text.toLowerCase().replace(/\s/g, "").replaceAll("−", "-");
  if (formula && !FORMULA.test(formula)) return null;
  const dice = noDice();
  for (const [, minus, count, faces, constant] of formula.matchAll(TERM)) {
    const sign = minus === "-" ? -1 : 1;
    if (faces) dice.groups.push({ count: sign * (count ? Number(count) : 1), faces: Number(faces) });
    else dice.add += sign * Number(constant);
  }
  const fits = dice.groups.every(
    ({ count, faces }) => Math.abs(count) <= DICE_LIMITS.count && faces >= 1 && faces <= DICE_LIMITS.faces,
  );
  return fits && Math.abs(dice.add) <= DICE_LIMITS.add ? dice : null;
}

/** For formulas that are part of the rules or were checked when they were stored. */
export function dice(text: string): Dice {
  const parsed = parseDice(text);
  if (!parsed) throw new RangeError(`Not a dice formula: ${text}`);
  return parsed;
}

export function diceOf(count: number, faces: number, add = 0): Dice {
  return { groups: [{ count, faces }], add };
}

export function noDice(add = 0): Dice {
  return { groups: [], add };
}

export function countDice({ groups }: Dice): number {
  return sum(groups.map(({ count }) => Math.abs(count)));
}

export function formatDice({ groups, add }: Dice): string {
  const terms = groups.filter(({ count }) => count !== 0).map(({ count, faces }) => `${count}d${faces}`);
  if (add !== 0 || terms.length === 0) terms.push(String(add));
  return terms.join("+").replaceAll("+-", "-");
}

export function multiplyDice({ groups, add }: Dice, times: number): Dice {
  return { groups: groups.map(({ count, faces }) => ({ count: count * times, faces })), add: add * times };
}

export function addDice(...parts: Dice[]): Dice {
  return { groups: parts.flatMap((part) => part.groups), add: sum(parts.map((part) => part.add)) };
}

export function rollDice({ groups, add }: Dice, rollDie: RollDie): number {
  let total = add;
  for (const { count, faces } of groups) {
    for (let rolled = 0; rolled < Math.abs(count); rolled++) total += Math.sign(count) * rollDie(faces);
  }
  return total;
}

export function maxOfDice({ groups, add }: Dice): number {
  return add + sum(groups.map(({ count, faces }) => (count > 0 ? count * faces : count)));
}

export function meanOfDice({ groups, add }: Dice): number {
  return add + sum(groups.map(({ count, faces }) => (count * (faces + 1)) / 2));
}
