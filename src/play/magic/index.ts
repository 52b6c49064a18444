import { onHook, tellModules } from "../../foundry/hooks.ts";
import type { Operation } from "../../foundry/v14.ts";
import { updateOperation } from "../../foundry/documents.ts";
import { findCard } from "../cards/card.ts";
import { postOperations } from "../cards/message-data.ts";
import { partyOf } from "../targets.ts";
import { registerChore } from "../upkeep.ts";
import { breakHeldSpells } from "./advance-cast.ts";
import { castCard } from "./cast-card.ts";
import { watchRunningSpells } from "./ending-spells.ts";
import { runeCraft } from "./rune-craft.ts";
import { registerSpellcraft } from "./spellcraft.ts";
import { templeCraft } from "./temple-craft.ts";

/** MP that no longer fit in storage are lost, and the owners are told. */
function trimMagicPoints(actor: Actor): Operation[] {
  const { value, max } = actor.system.magicPoints;
  const had = actor.system._source.magicPoints.value;
  if (had <= value) return [];
  const facts = {
    title: { code: "storageFell" },
    img: actor.img,
    rows: [{ who: partyOf(actor), notes: [{ code: "trimmed", had, max }], changes: [] }],
  };
  const audience = {
    whisper: game.users.filter((user) => actor.testUserPermission(user, "OWNER")).map(({ id }) => id),
    blind: false,
  };
  const notice =
    max > 0 ? postOperations({ type: "record", facts }, { occasion: foundry.utils.randomID(), audience }, true) : [];
  return [updateOperation(actor, { "system.magicPoints.value": value }), ...notice];
}

/** Tells modules, on every client that may see it, when a cast has come to its end. */
function announceCast(message: ChatMessage, changes: object): void {
  if (!foundry.utils.hasProperty(changes, "system.ledger")) return;
  const card = findCard(castCard, message.id ?? "");
  if (!card || announced.has(message) || card.ledger.close?.state !== "done") return;
  announced.add(message);
  if (message.isContentVisible) tellModules("cast", message, card.facts);
}

const announced = new WeakSet<ChatMessage>();

export function registerMagic(): void {
  registerSpellcraft("spell", templeCraft);
  registerSpellcraft("runeSpell", runeCraft);
  registerChore(breakHeldSpells);
  registerChore(trimMagicPoints);
  onHook("updateChatMessage", announceCast);
  watchRunningSpells();
}
