import { awaitsApproval } from "../../data/sorcery/sorcerer.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { slug } from "../../rules/core/slug.ts";
import { nameKey } from "../../rules/text/names.ts";

export function ofType<Type extends Item.SubType>(type: Type, items: readonly Item[]): Item.OfType<Type>[] {
  return items.filter((item) => item.type === type) as Item.OfType<Type>[];
}

/** Every item in those of the system's compendiums that this user may see. */
export async function allPackedItems(): Promise<Item[]> {
  const packs = game.packs.filter(
    (pack) => pack.visible && pack.documentName === "Item" && pack.metadata.packageName === SYSTEM_ID,
  );
  return (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat() as Item[];
}

export async function packedItems<Type extends Item.SubType>(type: Type): Promise<Item.OfType<Type>[]> {
  return ofType(type, await allPackedItems());
}

export function worldItems<Type extends Item.SubType>(type: Type): Item.OfType<Type>[] {
  return ofType(type, game.items.contents).filter((item) => item.visible);
}

/**
 * The compendiums' items by key. One of the world's that this user may see takes the place of its namesake, unless it
 * still waits for a GM's approval.
 */
export function catalogue<Type extends Item.SubType>(
  type: Type,
  packed: readonly Item.OfType<Type>[],
  keyOf: (item: Item.OfType<Type>) => string,
): Map<string, Item.OfType<Type>> {
  const approved = worldItems(type).filter((item) => !awaitsApproval(item));
  return new Map([...packed, ...approved].map((item) => [keyOf(item), item]));
}

/** The key that a printed name stands for, with or without a leading “The”. A stored name may be a translation. */
export function keyNamed(name: string, keys: { has(key: string): boolean }): string | undefined {
  return [slug(name), nameKey(name), `the${nameKey(name)}`].find((key) => keys.has(key));
}
