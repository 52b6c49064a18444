import type { RollDie } from "../../core/dice.ts";

/** Up to `count` different options, at random. */
export function pickSome<T>(options: readonly T[], count: number, rollDie: RollDie): T[] {
  const left = [...options];
  return Array.from({ length: Math.min(count, left.length) }, () => left.splice(rollDie(left.length) - 1, 1)).flat();
}
