import { type Equipment, EQUIPMENT_TYPES } from "../../data/actor/equipment.ts";
import { itemAt } from "../../foundry/documents.ts";
import { onHook } from "../../foundry/hooks.ts";
import { centerOf } from "../../foundry/tokens.ts";
import { ownedActor } from "../../play/engine/ownership.ts";
import { goodsCard } from "../../play/goods/goods-card.ts";
import { isGoods } from "../../play/goods/parcel.ts";
import { dropItem, registerDrop } from "../actor/drops.ts";
import { registerLateCardView } from "../cards/card-view.ts";
import { warnIfRefused } from "../kit/actions.ts";

export const COINS_DRAG = "TemplesAndRunesCoins";

const giveDialog = (): Promise<typeof import("./give-dialog.ts")> => import("./give-dialog.ts");

interface Dropped {
  type?: string;
  uuid?: string;
}

/** A drag hands over the whole stack. With Shift held, it asks how many. */
async function dropEquipment(actor: Actor, item: Item & Equipment): Promise<string | void> {
  const asksHowMany = game.keyboard.isModifierActive("SHIFT") && item.actor?.isOwner && !item.pack && isGoods(item);
  if (asksHowMany) return void (await (await giveDialog()).openGiveItem(item, actor));
  await (await import("../../play/goods/take-item.ts")).takeItem(actor, item);
  return item.type === "weapon" ? "combat" : "equipment";
}

/** Returns false if these were coins, so that Foundry does nothing more with the drop. */
function dropCoins(receiver: Actor, { type, uuid = "" }: Dropped): boolean {
  if (type !== COINS_DRAG) return true;
  if (uuid !== receiver.uuid)
    void warnIfRefused(async () => (await giveDialog()).openGiveCoins(ownedActor(uuid), receiver));
  return false;
}

/** The actor of the topmost token that this user can see at a point of the map. */
function actorAtPoint(x: number, y: number): Actor | null {
  const square = canvas?.scene?.grid.size ?? 0;
  const token = canvas?.scene?.tokens.contents.findLast((each) => {
    const centre = centerOf(each);
    const seen = game.user.isGM || (!each.hidden && each.object?.visible !== false);
    return (
      seen &&
      Math.abs(x - centre.x) <= (each.width * square) / 2 &&
      Math.abs(y - centre.y) <= (each.height * square) / 2
    );
  });
  return token?.actor ?? null;
}

function dropOnToken(_canvas: unknown, data: Dropped & { x: number; y: number }): boolean {
  const receiver = actorAtPoint(data.x, data.y);
  if (!receiver) return true;
  const item = data.type === "Item" ? itemAt(data.uuid ?? "") : null;
  if (!item?.actor || !isGoods(item)) return dropCoins(receiver, data);
  // What is dropped on a chest or a merchant is for Item Piles to deal with.
  if (foundry.utils.getProperty(receiver, "flags.item-piles.data.enabled")) return true;
  void warnIfRefused(() => dropItem(receiver, item));
  return false;
}

export function registerGoodsUi(): void {
  for (const type of EQUIPMENT_TYPES) registerDrop(type, dropEquipment);
  registerLateCardView(goodsCard, async () => (await import("./goods-view.ts")).goodsView);
  onHook("dropCanvasData", dropOnToken);
  onHook("dropActorSheetData", (actor: Actor, _sheet: unknown, data: Dropped) => dropCoins(actor, data));
}
