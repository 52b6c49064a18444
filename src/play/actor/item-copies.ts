import { storedSystem } from "../../foundry/documents.ts";
import { derivedId } from "../../rules/core/derived-id.ts";
import { slug } from "../../rules/core/slug.ts";

/** A copy of an item for an actor, under an id that a second drop of the same thing would share. */
export function copyOf(
  item: Item,
  identity: string,
  system: object = {},
): Item.CreateData & { _id: string; name: string; type: string } {
  const { name, type, img, flags, effects, _stats } = item.toObject();
  const compendiumSource = item.pack ? item.uuid : _stats.compendiumSource;
  const copy = {
    name,
    type,
    img,
    flags,
    effects,
    _stats: { compendiumSource },
    system: { ...structuredClone(storedSystem(item)), ...system },
  };
  return { ...copy, _id: derivedId(`${type}.${identity}`) };
}

export function spellKey(spell: Item.OfType<"spell"> | Item.OfType<"runeSpell">): string {
  return spell.system.key || slug(spell.name);
}
