import words from "../../lang/en/sorcery-fumbles.json" with { type: "json" };
import { RUNE_FUMBLES } from "../rules/sorcery/fumbles.ts";

const WORDS: Record<string, { name: string; text: string }> = words.TR.RuneFumble;

/** The built-in table as a RollTable's rows. */
export const FUMBLE_ROWS = RUNE_FUMBLES.map(({ id, upTo }, index) => ({
  id,
  range: [(RUNE_FUMBLES[index - 1]?.upTo ?? 0) + 1, upTo] as const,
  name: WORDS[id]?.name ?? id,
  text: WORDS[id]?.text ?? "",
}));
