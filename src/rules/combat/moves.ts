import { keysOf } from "../core/records.ts";
import type { ActionKind } from "./actions.ts";

/** What a fighter may do in place of an attack. Each is also a kind of action. */
export interface Move {
  possible(fighter: { fighting: boolean; prone: boolean }): boolean;
  /** The condition that it ends. */
  ends?: "prone";
}

export const MOVES = {
  standUp: { possible: ({ prone }) => prone, ends: "prone" },
  disengage: { possible: ({ fighting }) => fighting },
  flee: { possible: ({ fighting }) => fighting },
} as const satisfies Partial<Record<ActionKind, Move>>;

export type MoveId = keyof typeof MOVES;
export const MOVE_IDS = keysOf(MOVES);
