import {
  keyed,
  choice,
  decimal,
  decimalOrNull,
  text,
  whole,
  type FieldOf,
  group,
  boolean,
  list,
} from "../../foundry/fields.ts";
import { type Affliction, CONDITION_IDS, type Condition } from "../../rules/conditions/conditions.ts";
import { type Creature, CREATURE_KINDS } from "../../rules/conditions/creatures.ts";

/** How far a cause that acts again and again has been played, from one move of the clock to the next. */
export interface PlayedSoFar {
  startedAt: number;
  /** When it last acted. */
  at: number;
  breathless: boolean;
}

export const conditionRecords = () => ({
  afflictions: keyed<Affliction>({
    condition: choice(CONDITION_IDS, "prone"),
    startedAt: decimal(),
    endsAt: decimalOrNull(),
    by: text(),
    subject: text(),
    strength: whole(0, 0, 9999),
  }),
  /** Causes that are still there but count no more, by key: a wound that has stopped bleeding, or a lifted status. */
  lifted: keyed<{ condition: Condition }>({ condition: choice(CONDITION_IDS, "prone") }),
  played: keyed<PlayedSoFar>({ startedAt: decimal(), at: decimal(), breathless: boolean() }),
});

export const creatureField = (): FieldOf<Creature> =>
  group<Creature>({
    kind: choice(CREATURE_KINDS, "living"),
    mindless: boolean(),
    weaponHarm: choice(["full", "half", "none"], "full"),
    regeneration: whole(),
    immunities: list(choice(CONDITION_IDS, "prone")),
  });
