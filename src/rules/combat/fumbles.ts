import type { Reach } from "./body-plans.ts";

/** What a fumble does by itself. The rest of each row is for the table to play out. */
export interface FumbleEffects {
  falls?: true;
  /** The weapon leaves the hand. */
  drops?: true;
  /** Armour points that the weapon loses. */
  wear?: number;
  /** Damage to the fumbler, in a rolled location, which armour doesn't stop. */
  hurt?: number;
}

export interface CombatFumble extends FumbleEffects {
  id: string;
  /** A GM's own words. Ours are `TR.CombatFumble.<id>`. */
  text?: string;
  /** The highest d100 roll that gives it. */
  upTo: number;
}

/** Our own tables. A fumbled parry uses the melee one. */
export const COMBAT_FUMBLES: Readonly<Record<Reach, readonly CombatFumble[]>> = {
  melee: [
    { upTo: 14, id: "overreach" },
    { upTo: 28, id: "wrongFoot" },
    { upTo: 38, id: "sweat" },
    { upTo: 52, id: "sprawl", falls: true },
    { upTo: 66, id: "numbFingers", drops: true },
    { upTo: 76, id: "notched", wear: 2 },
    { upTo: 83, id: "strap" },
    { upTo: 89, id: "wrenched", hurt: 1 },
    { upTo: 94, id: "backswing" },
    { upTo: 98, id: "split", wear: 6 },
    { upTo: 100, id: "disaster", falls: true, drops: true, hurt: 3 },
  ],
  missile: [
    { upTo: 18, id: "lostMark" },
    { upTo: 34, id: "spilled" },
    { upTo: 46, id: "grit" },
    { upTo: 60, id: "slipped", drops: true },
    { upTo: 70, id: "backStep", falls: true },
    { upTo: 80, id: "strained", wear: 2 },
    { upTo: 88, id: "stung", hurt: 1 },
    { upTo: 96, id: "stray" },
    { upTo: 100, id: "snapped", wear: 6, hurt: 2 },
  ],
};

export function combatFumble(reach: Reach, roll: number): CombatFumble {
  const row = COMBAT_FUMBLES[reach].find(({ upTo }) => roll <= upTo);
  if (!row) throw new RangeError(`Not a d100 roll: ${roll}`);
  return row;
}
