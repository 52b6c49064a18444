import { Refusal } from "../../foundry/refusal.ts";
import { dataOf, type Action } from "../kit/actions.ts";
import { confirmRemoval } from "../kit/ask.ts";

export interface ItemRow {
  id: string;
  name: string;
  img: string;
  /** For `data-drag`. */
  drag: string;
}

export function itemDrag(uuid: string): string {
  return JSON.stringify({ type: "Item", uuid });
}

export function itemRow(item: Item): ItemRow {
  return {
    id: item.id ?? "",
    name: item.name,
    img: item.img ?? "",
    drag: itemDrag(item.uuid),
  };
}

export function byName<T extends { name: string }>(things: readonly T[]): T[] {
  const { compare } = new Intl.Collator(game.i18n.lang, { numeric: true });
  return things.toSorted((a, b) => compare(a.name, b.name));
}

/** The item of the row, marked `data-item-id`, that a control stands in. */
export function itemOfRow(actor: Actor, control: HTMLElement): Item {
  const item = actor.items.get(dataOf(control, "item-id"));
  if (!item) throw new Refusal({ code: "itemMissing" });
  return item;
}

export const ITEM_ACTIONS: Record<string, Action<Actor>> = {
  openItem: (actor, control) => itemOfRow(actor, control).sheet?.render(true),
  async removeItem(actor, control) {
    if (await confirmRemoval(itemOfRow(actor, control).name)) await itemOfRow(actor, control).delete();
  },
};
