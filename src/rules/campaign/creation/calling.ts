import type { HeldRune } from "../../sorcery/sacrifice.ts";
import type { OpenSkill } from "./skill-points.ts";

/** What a magician's path adds to a character. */
export interface Calling {
  /** POW spent on spells or rune levels. */
  spent: number;
  earnedBonus: number;
  /** Its spells or runes, as things to spend skill points on. */
  skills: OpenSkill[];
  runes: Record<string, HeldRune>;
  /** The native element, unless another has been raised above it. */
  alignment: string;
  recipes: string[];
}

export const NO_CALLING: Calling = { spent: 0, earnedBonus: 0, skills: [], runes: {}, alignment: "", recipes: [] };
