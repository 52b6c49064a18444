/* All that a table needs only once somebody holds a spell. Loading this sets it going. */

import { redrawMessage } from "../../foundry/documents.ts";
import { onHook, whenReady } from "../../foundry/hooks.ts";
import { findCard, settlerOf } from "../../play/cards/card.ts";
import { combinationCard, isPartner, isReady } from "../../play/combining/combination-card.ts";
import { spendStrands } from "../../play/combining/combine.ts";
import { allowPartners, castCard } from "../../play/magic/cast-card.ts";
import { unlessUnderWay } from "../../play/one-at-a-time.ts";
import { registerCard } from "../cards/card-view.ts";
import { registerCastExtra } from "../cast/cast-card-view.ts";
import { redrawCastsAt } from "../cast/redraw-casts.ts";
import { attempt } from "../kit/actions.ts";
import { registerPartials } from "../kit/templates.ts";
import { combinationView } from "./combination-view.ts";
import { WAYS_TO_COMBINE } from "./ways.ts";

const wasOpen = new WeakSet<ChatMessage>();

/** An open card shows who is holding what, which changes with no change to the card. */
function redrawOpenCards(): void {
  for (const message of game.messages.filter(({ type }) => type === combinationCard.type)) {
    const facts = findCard(combinationCard, message.id)?.facts;
    const open = !!facts && !facts.result && isReady(facts.first, message.id);
    if (open || wasOpen.has(message)) redrawMessage(message);
    if (open) wasOpen.add(message);
    else wasOpen.delete(message);
  }
}

/** The client that settles a combination ends its held spells, so that they end even if the releaser has gone. */
async function spendIfReleased(message: ChatMessage): Promise<void> {
  const card = findCard(combinationCard, message.id ?? "");
  const held = [card?.facts.first, card?.facts.second].some(
    (strand) => findCard(castCard, strand?.cast)?.facts.stage === "held",
  );
  if (!card?.facts.result || card.undone || !held || !settlerOf(message)?.isSelf) return;
  await unlessUnderWay(card.id, () => attempt(() => spendStrands(card.facts)));
}

function spendAll(): void {
  for (const message of game.messages) void spendIfReleased(message);
}

registerPartials(["combining/ways"]);
registerCard(combinationCard, combinationView);
registerCastExtra(WAYS_TO_COMBINE);
allowPartners(isPartner);
// A held spell is ready only once its card says so too, and the card is the last thing that a batch writes.
onHook("updateChatMessage", (message: ChatMessage) => {
  if (message.type === "cast") redrawOpenCards();
  else void spendIfReleased(message);
});
onHook("userConnected", spendAll);
whenReady(() => {
  // Held spells' cards may have been drawn before they had ways to combine.
  redrawCastsAt("held");
  spendAll();
});
