import { onHook } from "../../foundry/hooks.ts";
import { cardIn } from "../cards/card.ts";
import { registerChore } from "../upkeep.ts";
import { keepUp, writeAsGm } from "../writer.ts";
import type { CastFacts } from "./cast-facts.ts";
import { breakHeldSpells } from "./advance-cast.ts";
import { watchRunningSpells } from "./ending-spells.ts";
import { runeCraft } from "./rune-craft.ts";
import { registerSpellcraft } from "./spellcraft.ts";
import { templeCraft } from "./temple-craft.ts";
import { announceCast } from "./announce-cast.ts";
import { forgetLostCasts, trimMagicPoints } from "./magic-chores.ts";

export function registerMagic(): void {
  registerSpellcraft("spell", templeCraft);
  registerSpellcraft("runeSpell", runeCraft);
  registerChore(breakHeldSpells);
  registerChore(trimMagicPoints);
  onHook("updateChatMessage", announceCast);
  keepUp(forgetLostCasts);
  onHook("deleteChatMessage", (message: ChatMessage) => {
    const stage = (cardIn(message)?.facts as Partial<CastFacts> | undefined)?.stage;
    if (stage === "declared" || stage === "held") void writeAsGm(forgetLostCasts);
  });
  watchRunningSpells();
}
