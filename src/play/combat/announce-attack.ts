/* Calls the hooks by which modules hear of attacks. */

import { actorAt } from "../../foundry/documents.ts";
import { askModules, tellModules, onHook } from "../../foundry/hooks.ts";
import { Refusal } from "../../foundry/refusal.ts";
import { findCard, pendingCards } from "../engine/card.ts";
import { mayRead } from "../engine/ownership.ts";
import { hasStepsDue } from "../engine/step-state.ts";
import { attackCard } from "./attack-card.ts";
import { type AttackBlow, stands, type AttackCard, awaitsDefence } from "./attack-facts.ts";

/** Asks once for each weapon, before any die is rolled. */
export function askBeforeAttack(declared: readonly AttackBlow[]): void {
  const weaponIn = ({ attacker, weapon }: AttackBlow): Item | undefined =>
    actorAt(attacker.actor)?.items.get(weapon.id);
  for (const weapon of new Set(declared.filter(stands).flatMap((blow) => weaponIn(blow) ?? []))) {
    const blows = declared.filter((blow) => weaponIn(blow) === weapon);
    const targets = blows.flatMap(({ target }) => target ?? []);
    if (!askModules("preAttack", weapon, blows, targets)) throw new Refusal({ code: "attackStoppedByModule" });
  }
}

/** By card, the indexes of the blows that this client has announced, or that ended before it joined. */
const announced = new Map<string, Set<number>>();

function endedBlows({ facts }: AttackCard): number[] {
  return facts.blows.flatMap((blow, index) => (stands(blow) && blow.result && !awaitsDefence(blow) ? index : []));
}

function announce(message: ChatMessage): void {
  const told = announced.get(message.id ?? "");
  const card = told && findCard(attackCard, message.id);
  if (!card || card.undone || hasStepsDue(card)) return;
  for (const index of endedBlows(card).filter((each) => !told.has(each))) {
    told.add(index);
    if (mayRead(message)) tellModules("attack", message, card.facts, card.facts.blows[index]);
  }
}

export function announceAttacks(): void {
  for (const card of pendingCards(attackCard)) announced.set(card.id, new Set(endedBlows(card)));
  onHook("createChatMessage", (message: ChatMessage) => {
    if (message.type === attackCard.type && message.id && !announced.has(message.id))
      announced.set(message.id, new Set());
    announce(message);
  });
  onHook("updateChatMessage", announce);
}
