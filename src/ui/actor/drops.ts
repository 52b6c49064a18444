import { isEquipment } from "../../data/actor/equipment.ts";
import { isItem } from "../../foundry/item-types.ts";
import { Refusal } from "../../foundry/refusal.ts";
import { partyOf } from "../../play/actor/targets.ts";
import { unlessUnderWay } from "../../play/engine/one-at-a-time.ts";

/** Takes an item that was dropped on an actor's sheet. Resolves to the tab that now shows it. */
type DropHandler<Type extends Item.SubType> = (actor: Actor, item: Item.OfType<Type>) => Promise<string | void>;

const handlers = new Map<string, (actor: Actor, item: Item) => Promise<string | void>>();

export function registerDrop<Type extends Item.SubType>(type: Type, handler: DropHandler<Type>): void {
  handlers.set(type, async (actor, item) => (isItem(item, type) ? handler(actor, item) : undefined));
}

const notYours = (actor: Actor): Refusal => new Refusal({ code: "goods.sheetNotYours", name: partyOf(actor).name });

/** An item dropped on its own sheet, or dropped again while it is on its way, does nothing. */
export async function dropItem(actor: Actor, item: Item): Promise<string | void> {
  // Goods may be given to anybody.
  if (!actor.isOwner && !isEquipment(item)) throw notYours(actor);
  if (actor.compendium?.locked) throw notYours(actor);
  if (item.actor?.uuid === actor.uuid) return;
  return unlessUnderWay(`${item.uuid} ${actor.uuid}`, async () => handlers.get(item.type)?.(actor, item));
}

/** The items of a dropped folder and of the folders in it. A compendium's folder lists them without loading them. */
export async function itemsInFolder(actor: Actor, folder: Folder): Promise<Item[]> {
  if (!actor.isOwner) throw notYours(actor);
  const entries = [folder, ...folder.getSubfolders(true)].flatMap(({ contents }) => contents as { uuid: string }[]);
  const found: unknown[] = await Promise.all(entries.map(({ uuid }) => fromUuid(uuid)));
  const items = found.filter((each) => each instanceof Item).filter(({ visible }) => visible);
  if (items.length === 0) throw new Refusal({ code: "goods.emptyFolder" });
  return items;
}
