/* How much an NPC has seen, by a ruling of our own. A stat block, as written, is seasoned. */

import { keysOf } from "../core/records.ts";

export const VETERANCY = {
  green: { skill: -15, con: -2, pow: 0, magicBonus: 0 },
  seasoned: { skill: 0, con: 0, pow: 0, magicBonus: 0 },
  veteran: { skill: 20, con: 2, pow: 1, magicBonus: 1 },
  master: { skill: 40, con: 4, pow: 3, magicBonus: 3 },
} as const;
export type Veterancy = keyof typeof VETERANCY;
export const VETERANCIES = keysOf(VETERANCY);
