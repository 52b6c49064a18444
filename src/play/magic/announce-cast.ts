import { isConversion } from "../../data/cards/format-1.ts";
import { tellModules } from "../../foundry/hooks.ts";
import { findCard } from "../engine/card.ts";
import { workedPlanOn } from "./card-plan.ts";
import { castCard } from "./cast-card.ts";

const announced = new WeakSet<ChatMessage>();

/** Tells modules, on every client that may see it, when a cast has come to its end. */
export function announceCast(message: ChatMessage, changes: object): void {
  if (!foundry.utils.hasProperty(changes, "system.ledger") || isConversion(changes)) return;
  const card = findCard(castCard, message.id ?? "");
  if (!card || announced.has(message) || card.ledger.close?.state !== "done") return;
  announced.add(message);
  if (message.isContentVisible) tellModules("cast", message, { ...card.facts, plan: workedPlanOn(card.facts) });
}
