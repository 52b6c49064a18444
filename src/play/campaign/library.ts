import { isCharged } from "../../data/actor/equipment.ts";
import { weaponKey } from "../../data/item/item-keys.ts";
import { houseRules } from "../../data/settings.ts";
import { runeId } from "../../data/sorcery/sorcerer.ts";
import { packId } from "../../foundry/packs.ts";
import type { Catalogue, Entry } from "../../rules/campaign/creation/draft.ts";
import { slug } from "../../rules/core/slug.ts";
import { spellKey } from "../actor/item-copies.ts";
import { loadPriceList, wareKey, listedKey } from "../goods/price-list.ts";
import { allPackedItems, catalogue, ofType } from "../library/catalogue.ts";

type Listed<List extends "spells" | "weapons" | "recipes", Type extends Item.SubType> = Catalogue[List][number] & {
  item: Item.OfType<Type>;
};

/** All that can be learned or issued, with the items behind it. */
export interface Library extends Catalogue {
  spells: Listed<"spells", "spell">[];
  weapons: Listed<"weapons", "weapon">[];
  recipes: Listed<"recipes", "runeSpell">[];
  runes: Map<string, Item.OfType<"rune">>;
  /** By the slug of their names, as shipped and as translated. Devices are not ordinary goods. */
  goods: Map<string, Item.OfType<"gear">>;
  wares: (Entry & { price: number; item: Item })[];
  cuirbouilli: Item | undefined;
}

const shownKey = ({ name }: Item): string => slug(name);

/** Humans have none. */
const CLAW = "claw";

/** From the system's packs, and from the world's items that this user may see, which take the place of their namesakes. */
export async function loadLibrary(): Promise<Library> {
  const packed = await allPackedItems();
  const byKey = <Type extends Item.SubType>(
    type: Type,
    keyOf: (item: Item.OfType<Type>) => string,
  ): Map<string, Item.OfType<Type>> => catalogue(type, ofType(type, packed), keyOf);
  const listed = <Type extends Item.SubType, Facts>(
    type: Type,
    keyOf: (item: Item.OfType<Type>) => string,
    factsOf: (item: Item.OfType<Type>) => Facts,
  ): (Facts & Entry & { item: Item.OfType<Type> })[] =>
    [...byKey(type, keyOf)]
      .map(([key, item]) => ({ ...factsOf(item), key, name: item.name, item }))
      .sort((a, b) => a.name.localeCompare(b.name));
  return {
    spells: listed("spell", spellKey, ({ system: { list, temples, basicCost, effects } }) => ({
      list,
      temples,
      basicCost,
      automated: effects.length > 0,
    })),
    weapons: listed("weapon", weaponKey, ({ system: { kind, base, minStr, minDex } }) => ({
      kind,
      base,
      minStr,
      minDex,
    })).filter(({ key }) => key !== CLAW),
    recipes: listed("runeSpell", spellKey, ({ system: { kind, runes, effects } }) => ({
      kind,
      runes,
      automated: effects.length > 0,
    })),
    runes: byKey("rune", runeId),
    goods: new Map(
      [listedKey, shownKey].flatMap((keyOf) => [...byKey("gear", (item) => (isCharged(item) ? "" : keyOf(item)))]),
    ),
    // A new character has ordinary goods for nothing.
    wares: (await loadPriceList())
      .map((item) => ({
        key: wareKey(item),
        name: item.name,
        price: item.type === "gear" ? 0 : item.system.price,
        item,
      }))
      .sort((a, b) => a.name.localeCompare(b.name)),
    cuirbouilli: packed.find(({ id }) => id === packId("equipment", "Cuirbouilli suit")),
    house: houseRules(),
  };
}
