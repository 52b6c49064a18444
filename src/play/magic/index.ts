import { onHook, tellModules } from "../../foundry/hooks.ts";
import type { Operation } from "../../foundry/v14.ts";
import { allActors, updateOperation } from "../../foundry/documents.ts";
import { present } from "../../rules/core/change.ts";
import { Batch } from "../batch.ts";
import { cardIn, findCard } from "../cards/card.ts";
import { ownersOf, postOperations } from "../cards/message-data.ts";
import { partyOf } from "../targets.ts";
import { registerChore } from "../upkeep.ts";
import { keepUp, writeAsGm } from "../writer.ts";
import type { CastFacts } from "./cast-facts.ts";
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
  const audience = ownersOf([actor]);
  const notice =
    max > 0 ? postOperations({ type: "record", facts }, { occasion: foundry.utils.randomID(), audience }, true) : [];
  return [updateOperation(actor, { "system.magicPoints.value": value }), ...notice];
}

/** A cast whose card has been deleted, as when the chat is cleared, is lost with it. */
function forgetLostCasts(): Operation[] {
  const batch = new Batch();
  for (const actor of allActors()) {
    const lost = present(actor.system.casting).filter(([card]) => !game.messages.has(card));
    batch.apply(
      actor,
      lost.map(([card]) => ({ path: `casting.${card}`, set: null })),
    );
  }
  return batch.operations();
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
  keepUp(forgetLostCasts);
  onHook("deleteChatMessage", (message: ChatMessage) => {
    const stage = (cardIn(message)?.facts as Partial<CastFacts> | undefined)?.stage;
    if (stage === "declared" || stage === "held") void writeAsGm(forgetLostCasts);
  });
  watchRunningSpells();
}
