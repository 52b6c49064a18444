export function isItem<Type extends Item.SubType>(
  item: Item | null | undefined,
  type: Type,
): item is Item & Item.OfType<Type> {
  return item?.type === type;
}
