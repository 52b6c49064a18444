import { Refusal } from "../../foundry/note-words.ts";

/** Takes an item that was dropped on an actor's sheet. Resolves to the tab that now shows it. */
export type DropHandler<Type extends Item.SubType> = (actor: Actor, item: Item.OfType<Type>) => Promise<string | void>;

const handlers = new Map<string, (actor: Actor, item: never) => Promise<string | void>>();
const underWay = new Set<string>();

export function registerDrop<Type extends Item.SubType>(type: Type, handler: DropHandler<Type>): void {
  handlers.set(type, handler);
}

/** An item dropped on its own sheet, or dropped again while it is on its way, does nothing. */
export async function dropItem(actor: Actor, item: Item): Promise<string | void> {
  if (!actor.isOwner) throw new Refusal({ code: "notYours" });
  const drop = `${item.uuid} ${actor.uuid}`;
  if (item.actor?.uuid === actor.uuid || underWay.has(drop)) return;
  underWay.add(drop);
  try {
    return await handlers.get(item.type)?.(actor, item as never);
  } finally {
    underWay.delete(drop);
  }
}
