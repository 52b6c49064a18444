import { Refusal } from "../../foundry/refusal.ts";
import { spellLesson } from "../../rules/temple/magic-bonus.ts";
import { copyOf, spellKey } from "./item-copies.ts";

/** A temple spell as this actor would first know it: the definition, and none of its last owner's skill. */
export function spellFor(actor: Actor, spell: Item.OfType<"spell">): ReturnType<typeof copyOf> {
  const key = spellKey(spell);
  if (actor.itemTypes.spell.some((known) => spellKey(known) === key)) {
    throw new Refusal({ code: "alreadyKnown", name: actor.name, item: spell.name });
  }
  const { skill } = spellLesson(spell.system.basicCost, actor.system.characteristics.int);
  return copyOf(spell, key, { key, skill, ticked: false });
}

/** Gives an actor an item at no cost. */
export async function grant(actor: Actor, data: ReturnType<typeof copyOf>): Promise<Item | undefined> {
  const _id = actor.items.has(data._id) ? foundry.utils.randomID() : data._id;
  const [item] = await actor.createEmbeddedDocuments("Item", [{ ...data, _id }], { keepId: true });
  return item;
}
