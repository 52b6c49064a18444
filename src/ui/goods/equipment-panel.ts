import {
  carriedWeight,
  loadPenaltyOf,
  weightOf,
  type Equipment,
  EQUIPMENT_TYPES,
  isAtHand,
  isCharged,
  fatiguePointsOf,
} from "../../data/actor/equipment.ts";
import { updatePaths } from "../../foundry/documents.ts";
import { listOf, nameIn, t } from "../../foundry/words.ts";
import { nameOf } from "../../play/actor/targets.ts";
import { type GoodsFacts, promisesOf } from "../../play/goods/goods-card.ts";
import { coinsText } from "../../play/goods/goods-words.ts";
import { goodsApi } from "../../play/goods/index.ts";
import { isGoods } from "../../play/goods/parcel.ts";
import { armorPoints } from "../../rules/combat/armor.ts";
import { COINS, worthOf } from "../../rules/goods/coins.ts";
import { byName, itemRow, ITEM_ACTIONS, itemOfRow } from "../actor/item-rows.ts";
import { startCast } from "../cast/cast-dialog.ts";
import { fieldFor } from "../kit/fields.ts";
import { weightText } from "../kit/figures.ts";
import type { LatePanel } from "../kit/panel.ts";
import { addItemView, addItem } from "./add-item.ts";
import { openBuyWindow } from "./buy-window.ts";
import { gearTraits } from "./gear-traits.ts";
import { openGiveItem, openGiveCoins } from "./give-dialog.ts";
import { COINS_DRAG } from "./index.ts";
import { openLootWindow } from "./loot-window.ts";

function particulars(item: Equipment, owner: Actor): object {
  const { system } = item;
  if ("covers" in system) {
    const parts = listOf(system.covers.map((kind) => nameIn("PartKind", kind)));
    return { traits: t("Equipment.protects", { points: armorPoints(system), parts }), armor: { worn: system.worn } };
  }
  if ("damage" in system) return { traits: system.material === "other" ? "" : t(`Material.${system.material}`) };
  const { value, max } = system.magicPoints;
  return {
    traits: gearTraits(item as Item.OfType<"gear">),
    device: system.device,
    identify: system.unidentified && game.user.isGM,
    fill: value < max && !system.unidentified && owner.system.tradition !== "none",
  };
}

function promiseText({ to }: GoodsFacts, goods: string): string {
  return t("Goods.promised", { name: nameOf(to), goods });
}

function rowOf(item: Equipment, owner: Actor, promises: readonly GoodsFacts[]): { name: string } {
  const { quantity, carried } = item.system;
  const single = quantity === 1 && isCharged(item);
  const row = {
    ...itemRow(item),
    ...particulars(item, owner),
    carried,
    giveable: isGoods(item),
    stack: isGoods(item) && !single && { quantity },
    weight: weightText(weightOf(item, owner)),
    promises: promises.flatMap((promise) =>
      promise.lots.flatMap((lot) => (lot.item === item.id ? promiseText(promise, String(lot.quantity)) : [])),
    ),
  };
  return row;
}

function section(actor: Actor, type: Equipment["type"], promises: readonly GoodsFacts[]): object[] {
  // An NPC's one page already lists the weapons that it carries.
  const listedElsewhere = actor.type === "npc" && type === "weapon";
  const items: Equipment[] = actor.itemTypes[type];
  const rows = items
    .filter(({ system }) => !listedElsewhere || !isAtHand(system))
    .map((item) => rowOf(item, actor, promises));
  if (!listedElsewhere)
    return [{ label: t(`Equipment.heading.${type}`), rows: byName(rows), add: addItemView(actor, type) }];
  return rows.length > 0 ? [{ label: t("Goods.leftBehind"), rows: byName(rows) }] : [];
}

function loadView(actor: Actor): object {
  const [load, limit, penalty] = [carriedWeight(actor), Math.max(0, fatiguePointsOf(actor)), loadPenaltyOf(actor)];
  return {
    weight: weightText(load),
    filled: Math.min(100, Math.round((100 * load) / Math.max(1, limit))),
    penalty,
    text: t(penalty > 0 ? "Equipment.overloaded" : "Equipment.unburdened", { limit, penalty }),
  };
}

function equipmentView(actor: Actor): object {
  const promises = promisesOf(actor);
  return {
    load: actor.type === "character" && loadView(actor),
    editable: actor.isOwner && !actor.pack,
    coins: COINS.map((coin) => fieldFor(actor, coin)),
    coinsDrag: JSON.stringify({ type: COINS_DRAG, uuid: actor.uuid }),
    promisedCoins: promises.flatMap((each) =>
      worthOf(each.coins) > 0 ? promiseText(each, coinsText(each.coins)) : [],
    ),
    sections: EQUIPMENT_TYPES.flatMap((type) => section(actor, type, promises)),
  };
}

export const equipmentPanel: LatePanel<Actor> = {
  view: equipmentView,
  actions: {
    ...ITEM_ACTIONS,
    addItem,
    use: (actor, control, event) => startCast(itemOfRow(actor, control), event.shiftKey),
    identify: (actor, control) => updatePaths(itemOfRow(actor, control), { "system.identified": true }),
    fill: (actor, control) => goodsApi.storeMagicPoints(itemOfRow(actor, control).uuid),
    async give(actor, control) {
      const item = itemOfRow(actor, control);
      if (isGoods(item)) await openGiveItem(item);
    },
    giveCoins: (actor) => openGiveCoins(actor),
    buy: (actor) => openBuyWindow(actor),
    loot: (actor) => openLootWindow(actor),
  },
};
