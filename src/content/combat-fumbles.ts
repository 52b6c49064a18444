import words from "../../lang/en/combat-rules.json" with { type: "json" };
import type { Reach } from "../rules/combat/body-plans.ts";
import { COMBAT_FUMBLES } from "../rules/combat/fumbles.ts";

const WORDS: Record<string, string> = words.TR.CombatFumble;

export interface FumbleRow {
  id: string;
  range: readonly [number, number];
  name: string;
  text: string;
}

export function combatFumbleRows(reach: Reach): FumbleRow[] {
  return COMBAT_FUMBLES[reach].map(({ id, upTo }, index, rows) => {
    return { id, range: [(rows[index - 1]?.upTo ?? 0) + 1, upTo], name: "", text: WORDS[id] ?? "" };
  });
}
