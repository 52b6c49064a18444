import combatWords from "../../lang/en/combat-rules.json" with { type: "json" };
import runeWords from "../../lang/en/sorcery-fumbles.json" with { type: "json" };
import type { Reach } from "../rules/combat/body-plans.ts";
import { COMBAT_FUMBLES } from "../rules/combat/fumbles.ts";
import { RUNE_FUMBLES } from "../rules/sorcery/fumbles.ts";

const COMBAT_WORDS: Record<string, string> = combatWords.TR.CombatFumble;
const RUNE_WORDS: Record<string, Wording> = runeWords.TR.RuneFumble;

interface Wording {
  name: string;
  text: string;
}

/** A row of a built-in table, as a RollTable holds it. */
export interface FumbleRow extends Wording {
  id: string;
  range: readonly [number, number];
}

function rowsOf(table: readonly { id: string; upTo: number }[], wording: (id: string) => Wording): FumbleRow[] {
  return table.map(({ id, upTo }, at) => ({ id, range: [(table[at - 1]?.upTo ?? 0) + 1, upTo], ...wording(id) }));
}

export function combatFumbleRows(reach: Reach): FumbleRow[] {
  return rowsOf(COMBAT_FUMBLES[reach], (id) => ({ name: "", text: COMBAT_WORDS[id] ?? "" }));
}

export const FUMBLE_ROWS = rowsOf(RUNE_FUMBLES, (id) => RUNE_WORDS[id] ?? { name: id, text: "" });
