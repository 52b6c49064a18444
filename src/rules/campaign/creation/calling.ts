import type { HeldRune } from "../../sorcery/sacrifice.ts";
import { HUMAN_MAXIMUM_POW } from "../experience.ts";
import type { Findings } from "./findings.ts";
import type { Stats } from "./roll-characteristics.ts";
import type { OpenSkill } from "./skill-points.ts";
import { powForMagic, powWithLeftovers } from "./years.ts";

/** Who takes up a path, and where what is wrong with their choices is noted. */
export interface Applicant {
  rolled: Stats;
  age: number;
  findings: Findings;
}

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

/** The POW of the years that is neither spent nor kept, since it would pass the human limit. */
export function powLost(pow: number, age: number, spent: number): number {
  return Math.max(0, pow + powForMagic(age) - spent - powWithLeftovers(pow, age, spent));
}

/** Names, beside the field where POW is spent, any that is overspent or would be lost. */
export function reviewPow(field: string, pow: number, age: number, spent: number, findings: Findings): void {
  const [over, lost] = [spent - powForMagic(age), powLost(pow, age, spent)];
  if (over > 0) findings.problem("skills", field, "overspentPow", { over });
  else if (lost > 0) findings.warn("skills", field, "powLost", { lost, max: HUMAN_MAXIMUM_POW });
}

/** A spell or rune, as a line to spend skill points on. */
export function magicSkill(kind: "spell" | "rune", key: string, base: number): OpenSkill {
  return { id: `${kind}-${key}`, kind, key, category: "magic", base, modifier: 0 };
}
