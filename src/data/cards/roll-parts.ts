/* The parts that the facts of roll cards are made of. */

import type { GradedRoll } from "../../rules/core/d100.ts";
import type { Note } from "../../rules/core/note.ts";
import type { Party } from "./common-fields.ts";

export const ADJUSTMENTS = ["damage", "generalDamage", "healing"] as const;
export type Adjustment = (typeof ADJUSTMENTS)[number];

export interface RequestRow {
  who: Party;
  /** They are on the other side of an opposed roll. */
  opposes?: true;
  result?: GradedRoll & { working: Note[] };
  /** Why they couldn't roll. */
  refusals?: Note[];
}

export interface SpiritSide {
  who: Party;
  points: number;
  roll: number;
  /** The MP that it takes from the other; 0 if it fails. */
  takes: number;
}
