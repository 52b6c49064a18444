import { SYSTEM_ID } from "../../foundry/system.ts";

/** Every item of one type in the system's compendiums. */
export async function packedItems<Type extends Item.SubType>(type: Type): Promise<Item.OfType<Type>[]> {
  const packs = game.packs.filter((pack) => pack.documentName === "Item" && pack.metadata.packageName === SYSTEM_ID);
  const items = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat() as Item[];
  return items.filter((item) => item.type === type) as Item.OfType<Type>[];
}

export function worldItems<Type extends Item.SubType>(type: Type): Item.OfType<Type>[] {
  return game.items.filter((item) => item.type === type && item.visible) as Item.OfType<Type>[];
}

/** The compendiums' items by key. One of the world's that this user may see takes the place of its namesake. */
export function catalogue<Type extends Item.SubType>(
  type: Type,
  packed: readonly Item.OfType<Type>[],
  keyOf: (item: Item.OfType<Type>) => string,
): Map<string, Item.OfType<Type>> {
  return new Map([...packed, ...worldItems(type)].map((item) => [keyOf(item), item]));
}
