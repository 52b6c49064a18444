import type { Moment } from "../../rules/combat/strike-ranks.ts";

/** When a cast that is declared now goes off; null if it goes off at once. */
export function momentOfCast(_caster: Actor, _delay: number): Moment | null {
  return null;
}
