import { sum } from "../core/numbers.ts";
import { effectsOfKind, type RunningSpell } from "./running-spell.ts";

export interface WardResult {
  /** All the Countermagic and Shield that the spell met. */
  strength: number;
  stopped: boolean;
  /** Countermagic is knocked down by a spell that comes within a point of it, or beats it. A Shield never is. */
  knockedDown: boolean;
}

/** A spell gets through only if its points are at least 2 more than the wards on its target. */
export function meetWards(running: readonly RunningSpell[], points: number): WardResult {
  const total = (kind: "countermagic" | "shield"): number =>
    sum(effectsOfKind(running, kind).map(({ amount }) => amount));
  const strength = total("countermagic") + total("shield");
  return {
    strength,
    stopped: strength > 0 && points < strength + 2,
    knockedDown: total("countermagic") > 0 && points >= strength - 1,
  };
}
