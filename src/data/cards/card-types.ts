import { recordOf, keysOf } from "../../rules/core/records.ts";
import { type CardSchema, CardModel, modelOf } from "./card-model.ts";
import * as campaign from "./campaign-fields.ts";
import * as combat from "./combat-fields.ts";
import * as goods from "./goods-fields.ts";
import * as magic from "./magic-fields.ts";
import * as rolls from "./roll-fields.ts";

/** Each export of these files is a type of card. */
const CARD_SCHEMAS = { ...rolls, ...magic, ...combat, ...campaign, ...goods };

export type CardType = keyof typeof CARD_SCHEMAS;

/** What the fields of a type of card can hold. */
export type StoredFacts<Type extends CardType> =
  (typeof CARD_SCHEMAS)[Type] extends CardSchema<infer Facts> ? Facts : never;

type WithOptional<Facts> = Partial<Facts> & {
  [Name in keyof Facts as undefined extends Facts[Name] ? never : Name]: Facts[Name];
};

/** The facts of a type of card whose schema types all of its parts. */
export type FactsOf<Type extends CardType> = WithOptional<StoredFacts<Type>>;

export function cardModels(): Record<CardType, typeof CardModel> {
  return recordOf(keysOf(CARD_SCHEMAS), (type) => modelOf(CARD_SCHEMAS[type]));
}
