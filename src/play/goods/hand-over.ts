/* Giving, looting and buying, as a user asks for them. */

import { type Equipment, coinsOf, isCharged } from "../../data/actor/equipment.ts";
import { actorAt, itemAt } from "../../foundry/documents.ts";
import { Refusal, refuseIfAny } from "../../foundry/refusal.ts";
import { outOfRange } from "../../rules/core/note.ts";
import { sum } from "../../rules/core/numbers.ts";
import { worthOf, purseOf, type Purse, coinsFor } from "../../rules/goods/coins.ts";
import { QUANTITY_LIMIT } from "../../rules/goods/quantity.ts";
import { copyOf } from "../actor/item-copies.ts";
import { partyOf } from "../actor/targets.ts";
import { queue } from "../engine/one-at-a-time.ts";
import { ownedActor } from "../engine/ownership.ts";
import { postCard, throwIfRefused } from "../engine/post.ts";
import { whyNotLoot, goodsOn } from "./bodies.ts";
import { type GoodsFacts, goodsCard, whyNotMove, promisesOf } from "./goods-card.ts";
import { type Parcel, quantityHeld, type Lot, isGoods, lotOf, shortagesOf } from "./parcel.ts";
import { loadPriceList } from "./price-list.ts";

/** One user's deals go one after another, so that each is checked against what the last one left. */
const inTurn = queue();

function deal(factsNow: () => GoodsFacts): Promise<ChatMessage> {
  return inTurn(async () => {
    const facts = factsNow();
    // Only the two parties and the GMs are shown the card, whatever mode the user rolls in.
    const speaker = actorAt((facts.kind === "give" ? facts.from : facts.to).actor);
    const card = await postCard(goodsCard, facts, { mode: "public", speaker });
    throwIfRefused(card);
    return card.message;
  });
}

function moving(kind: "give" | "loot", giver: Actor, receiver: Actor, parcel: Parcel): GoodsFacts {
  if (giver.uuid === receiver.uuid) throw new Refusal({ code: "goods.toSelf" });
  const facts = { kind, from: partyOf(giver), to: partyOf(receiver), ...parcel };
  refuseIfAny(whyNotMove(facts, giver, promisesOf(giver)));
  if (parcel.lots.length === 0 && worthOf(parcel.coins) === 0) throw new Refusal({ code: "goods.nothing" });
  return facts;
}

function someone(uuid: string): Actor {
  const actor = actorAt(uuid);
  if (!actor) throw new Refusal({ code: "targetMissing", uuid });
  return actor;
}

/** How many of a stack are not yet promised to anybody. */
export function quantityFree(item: Item & Equipment): number {
  const lots = item.actor ? promisesOf(item.actor).flatMap((promise) => promise.lots) : [];
  return quantityHeld(item) - sum(lots.map((lot) => (lot.item === item.id ? lot.quantity : 0)));
}

function someOf(uuid: string, quantity?: number): { owner: Actor; lot: Lot } {
  const item = itemAt(uuid);
  if (!item?.actor) throw new Refusal({ code: "itemMissing" });
  if (!isGoods(item)) throw new Refusal({ code: "goods.notGoods", name: item.name });
  if (quantity !== undefined) refuseIfAny(outOfRange("quantity", quantity, 1, QUANTITY_LIMIT));
  if (isCharged(item) && (quantity ?? Infinity) < item.system.quantity)
    throw new Refusal({ code: "goods.indivisible", name: item.name });
  return { owner: item.actor, lot: lotOf(item, quantity ?? quantityFree(item)) };
}

/** Gives an item, or part of a stack, to any actor or token. */
export function giveItem(item: string, to: string, quantity?: number): Promise<ChatMessage> {
  return deal(() => {
    const { owner, lot } = someOf(item, quantity);
    return moving("give", ownedActor(owner.uuid), someone(to), { lots: [lot], coins: purseOf({}) });
  });
}

export function giveCoins(from: string, to: string, coins: Partial<Purse>): Promise<ChatMessage> {
  return deal(() => moving("give", ownedActor(from), someone(to), { lots: [], coins: purseOf(coins) }));
}

/** Takes goods from a dead NPC: the items with these ids and the coins if asked for, or else everything. */
export function loot(looter: string, from: string, only?: { items?: string[]; coins?: boolean }): Promise<ChatMessage> {
  return deal(() => {
    const [receiver, body] = [ownedActor(looter), someone(from)];
    refuseIfAny(whyNotLoot(receiver, body));
    const items = goodsOn(body).filter(({ id }) => !only || only.items?.includes(id ?? ""));
    const lots = items.map((item) => lotOf(item, quantityFree(item))).filter(({ quantity }) => quantity > 0);
    const claimed = promisesOf(body).some(({ coins }) => worthOf(coins) > 0);
    return moving("loot", body, receiver, {
      lots,
      coins: purseOf((!only || only.coins) && !claimed ? coinsOf(body) : {}),
    });
  });
}

/** Buys an item of the price list, by its UUID. */
export async function buy(buyer: string, uuid: string, quantity = 1): Promise<ChatMessage> {
  refuseIfAny(outOfRange("quantity", quantity, 1, QUANTITY_LIMIT));
  const item = (await loadPriceList()).find((each) => each.uuid === uuid);
  if (!item) throw new Refusal({ code: "goods.notForSale", name: uuid });
  return deal(() => {
    const [actor, coins] = [ownedActor(buyer), coinsFor(item.system.price, quantity)];
    if (worthOf(coins) > worthOf(coinsOf(actor))) throw new Refusal({ code: "goods.tooPoor" });
    refuseIfAny(shortagesOf(actor, { lots: [], coins }, promisesOf(actor)));
    const lots = [lotOf(item, quantity)];
    return { kind: "buy", from: partyOf(actor), to: partyOf(actor), lots, coins, bought: copyOf(item, uuid) };
  });
}
