import {
  boolean,
  list,
  plain,
  text,
  type Fields,
  type FieldOf,
  group,
  optionalPlainOrNull,
} from "../../foundry/fields.ts";
import type { Change } from "../../rules/core/change.ts";
import type { Note } from "../../rules/core/note.ts";
import { setFormat1Aside, readFormat1 } from "./format-1.ts";

/** What became of one step of a card. */
export interface Entry {
  /** `missing`: its actor was gone. `skipped`: the step that it waited for didn't happen. `failed`: it could not be stored. */
  state: "done" | "undone" | "refused" | "missing" | "skipped" | "failed";
  actor?: string;
  changes?: Change[];
  notes?: Note[];
  secrets?: Note[];
  /** A figure that a later step of the card needs. */
  result?: number;
  /** What Foundry would not store, of the step or of its undoing. Retry makes these changes. */
  unsaved?: Change[];
}

export interface CardState<Facts extends object = object> {
  /** What was chosen and rolled, with a snapshot of all that the card needs to be read. */
  facts: Facts;
  ledger: Record<string, Entry>;
  /** The ids of the answers that the card has taken. */
  taken: string[];
  /** Those of them that changed nothing, with the reasons. */
  turnedDown: { answer: string; why: Note[] }[];
  undone: boolean;
  /** No step is left to do. */
  settled: boolean;
}

const stateFields = () => ({
  facts: plain<object>(),
  ledger: plain<CardState["ledger"]>(),
  taken: list(text()),
  turnedDown: list(plain<CardState["turnedDown"][number]>()),
  undone: boolean(),
  settled: boolean(),
  format1: optionalPlainOrNull(),
});

/** What every card stores. Each type of card has a subclass, with the fields of its own facts. */
export class CardModel extends foundry.abstract.TypeDataModel<
  ReturnType<typeof stateFields>,
  ChatMessage.Implementation
> {
  static override defineSchema = stateFields;

  /** False for a format 1 card until the code that converts it has been fetched, or if that fails on it. */
  declare readable: boolean;

  static override migrateData(
    source: Record<string, unknown>,
  ): ReturnType<typeof foundry.abstract.TypeDataModel.migrateData> {
    return super.migrateData(setFormat1Aside(source));
  }

  /** Foundry gives every field a key, and a fact that was left out must not hide another when it is spread. */
  override prepareBaseData(): void {
    const converted = this.format1 ? readFormat1(this.parent) : {};
    Object.assign(this, converted);
    this.readable = !!converted;
    if (Object.values(this.facts).includes(undefined))
      this.facts = Object.fromEntries(Object.entries(this.facts).filter(([, fact]) => fact !== undefined));
  }

  /** The UUIDs of the actors whose observers may see the card, or "everyone". Its author and the GMs always may. */
  get shownTo(): Shown {
    return [];
  }
}

export type Shown = readonly string[] | "everyone";

/** One type of card, as it is stored. */
export interface CardSchema<Facts extends object> {
  fields(): Fields<Facts>;
  /** Left out, the card is private. One that is shown to everyone needs a view that marks each of its figures. */
  shownTo?(facts: Facts): Shown;
}

export function cardSchema<Facts extends object>(
  fields: () => { [Name in keyof Facts]: FieldOf<Facts[Name]> },
  shownTo?: (facts: NoInfer<Facts>) => Shown,
): CardSchema<Facts> {
  return { fields: fields as () => Fields<Facts>, shownTo };
}

export const everyone = (): Shown => "everyone";

export function modelOf(schema: CardSchema<object>): typeof CardModel {
  return class TypedCardModel extends CardModel {
    static override defineSchema = () => ({ ...stateFields(), facts: group(schema.fields()) });

    override get shownTo(): Shown {
      return schema.shownTo?.(this.facts) ?? [];
    }
  };
}
