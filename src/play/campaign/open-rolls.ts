/* The rolls of creation, each told to the table. */

import { iconPath } from "../../foundry/system.ts";
import {
  rollUntilMagician,
  STAT_DICE,
  type DiceSet,
  type Stats,
} from "../../rules/campaign/creation/roll-characteristics.ts";
import { AGE_DICE } from "../../rules/campaign/creation/years.ts";
import { CHARACTERISTICS } from "../../rules/core/characteristics.ts";
import { dice } from "../../rules/core/dice.ts";
import type { Note } from "../../rules/core/note.ts";
import { recordOf } from "../../rules/core/records.ts";
import { postRecord } from "../actor/records.ts";
import { partyOf } from "../actor/targets.ts";
import { DiceCup, quietDie } from "../engine/dice-cup.ts";

async function tell(actor: Actor, notes: Note[], cup?: DiceCup): Promise<void> {
  const facts = {
    title: { code: "creation.rolls" as const },
    img: iconPath("d100"),
    rows: [{ who: partyOf(actor), notes, changes: [] }],
  };
  await postRecord(facts, { speaker: actor, cup });
}

export async function rollStatsOpenly(actor: Actor, set: DiceSet): Promise<Stats> {
  const cup = new DiceCup();
  const stats = recordOf(CHARACTERISTICS, () => 0);
  for (const stat of CHARACTERISTICS) stats[stat] = Math.max(0, await cup.roll(dice(STAT_DICE[set][stat])));
  await tell(actor, [{ code: "creation.stats", ...stats }], cup);
  return stats;
}

export async function rollMagicianOpenly(actor: Actor, set: DiceSet): Promise<{ stats: Stats; tries: number }> {
  const { stats, tries } = rollUntilMagician(set, quietDie);
  await tell(actor, [
    { code: "creation.tries", tries },
    { code: "creation.stats", ...stats },
  ]);
  return { stats, tries };
}

export async function rollOpenly(actor: Actor, what: "age" | "kaitars"): Promise<number> {
  const cup = new DiceCup();
  const value = what === "age" ? await cup.roll(dice(AGE_DICE)) : (await cup.die(100)) * (await cup.die(100));
  await tell(actor, [{ code: `creation.${what}`, value }], cup);
  return value;
}
