import { type Equipment, isEquipment, coinsOf, isCharged } from "../../data/actor/equipment.ts";
import { publicName } from "../../data/item/unidentified.ts";
import { storedSystem, unsavedItem } from "../../foundry/documents.ts";
import { isItem } from "../../foundry/item-types.ts";
import { sameValue } from "../../foundry/v14.ts";
import { type Change, type ItemSource, type Outcome, NOTHING } from "../../rules/core/change.ts";
import { type Note, outOfRange } from "../../rules/core/note.ts";
import { sum, isWholeBetween } from "../../rules/core/numbers.ts";
import { type Purse, worthOf, COINS, COIN_LIMIT, coinChanges, afterPaying } from "../../rules/goods/coins.ts";
import { QUANTITY_LIMIT } from "../../rules/goods/quantity.ts";
import { asNewWeapon } from "../actor/hands.ts";
import { copyOf } from "../actor/item-copies.ts";

/** Some or all of one stack. The name is the one that anybody may know it by. */
export interface Lot {
  item: string;
  name: string;
  img: string;
  quantity: number;
}

/** Whatever changes hands at once. */
export interface Parcel {
  lots: Lot[];
  coins: Purse;
}

/** Teeth and fists are items too, but stay with their owner. */
export function isGoods(item: Item | null | undefined): item is Item & Equipment {
  return isEquipment(item) && !(isItem(item, "weapon") && item.system.kind === "natural");
}

/** Weapons that lie where they were thrown aren't there to be handed over. */
export function quantityHeld({ system }: Equipment): number {
  return "left" in system ? system.left : system.quantity;
}

export function lotOf(item: Item & Equipment, quantity: number): Lot {
  return { item: item.id ?? "", name: publicName(item), img: item.img ?? "", quantity };
}

/** Why an actor can't part with this parcel, on top of any that are already promised. */
export function shortagesOf(actor: Actor, parcel: Parcel, promised: readonly Parcel[] = []): Note[] {
  const parcels = [parcel, ...promised];
  const lots = parcels.flatMap((each) => each.lots);
  const short = parcel.lots.filter(({ item: id, quantity }) => {
    const item = actor.items.get(id);
    const wanted = sum(lots.map((lot) => (lot.item === id ? lot.quantity : 0)));
    return !isGoods(item) || !isWholeBetween(quantity, 1, QUANTITY_LIMIT) || wanted > quantityHeld(item);
  });
  const owed = sum(parcels.map(({ coins }) => worthOf(coins)));
  const tooPoor = worthOf(parcel.coins) > 0 && owed > worthOf(coinsOf(actor));
  return [
    ...short.map(({ name }): Note => ({ code: "goods.tooFew", name })),
    ...COINS.flatMap((coin) => outOfRange(coin, parcel.coins[coin], 0, COIN_LIMIT)),
    ...(tooPoor ? [{ code: "goods.tooPoor" } as const] : []),
  ];
}

/** Takes a parcel from an actor who has no shortage of it. Change is made for the coins. */
export function handOver(actor: Actor, { lots, coins }: Parcel): Change[] {
  const items = lots.map(({ item: id, quantity }): Change => {
    const item = actor.items.get(id);
    const all = isEquipment(item) && item.system.quantity === quantity;
    return all ? { lose: item.toObject() as ItemSource } : { item: id, path: "quantity", add: -quantity };
  });
  return [...items, ...coinChanges(coinsOf(actor), afterPaying(coinsOf(actor), coins) ?? coinsOf(actor))];
}

/** Plain gear joins a stack that is like it in every way. */
function stackFor(actor: Actor, item: Item & Equipment, quantity: number): Item | undefined {
  const likeness = (each: Item): object => ({ ...storedSystem(each), quantity: 0, name: each._source.name });
  if (!isItem(item, "gear") || isCharged(item) || item.effects.size > 0) return;
  const carried = { ...likeness(item), carried: true };
  return actor.itemTypes.gear.find(
    (each) =>
      each.effects.size === 0 &&
      each.system.quantity + quantity <= QUANTITY_LIMIT &&
      sameValue(likeness(each), carried),
  );
}

/** An item as it comes to a new owner: carried, worn if it is armour, and in hand if a hand is free for it. */
export function arriving(
  actor: Actor,
  item: Item & Equipment,
  key: string,
  quantity: number,
): ReturnType<typeof copyOf> {
  return copyOf(item, key, {
    quantity,
    carried: true,
    ...(isItem(item, "weapon") && asNewWeapon(actor, item.system)),
    ...(isItem(item, "armor") && { worn: true }),
  });
}

export function receiveItem(actor: Actor, key: string, source: ItemSource, quantity: number): Outcome {
  const item = unsavedItem(source);
  if (!isEquipment(item)) return NOTHING;
  const stack = stackFor(actor, item, quantity)?.id;
  return {
    changes: [
      stack ? { item: stack, path: "quantity", add: quantity } : { gain: arriving(actor, item, key, quantity) },
    ],
  };
}
