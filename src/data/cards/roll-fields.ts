import {
  text,
  optionalPlain,
  decimal,
  boolean,
  list,
  optionalNumber,
  optionalText,
  plain,
  choice,
} from "../../foundry/fields.ts";
import { cardSchema, everyone } from "./card-model.ts";
import { party, gradedRoll, type Party } from "./common-fields.ts";
import { type RequestRow, ADJUSTMENTS, type SpiritSide } from "./roll-parts.ts";

export const check = cardSchema(
  () => ({
    /** The id of the skill or characteristic, or the name that somebody has given the skill. */
    name: text(),
    who: party(),
    ...gradedRoll(),
    /** The skill that the roll earns an experience tick in, if any. */
    ticks: text(),
  }),
  everyone,
);

export const resistance = cardSchema(
  () => ({
    /** From whose sheet it was rolled. */
    who: optionalPlain<Party>(),
    active: decimal(),
    passive: decimal(),
    modifier: decimal(),
    roll: decimal(),
    overcome: boolean(),
  }),
  everyone,
);

export const request = cardSchema(
  () => ({
    /** The id of a skill or a characteristic. */
    check: text(),
    modifier: decimal(),
    times: optionalNumber(),
    against: optionalNumber(),
    /** The id of what the other side rolls. */
    opposedBy: optionalText<string>(),
    rows: list(plain<RequestRow>()),
  }),
  everyone,
);

export const adjustment = cardSchema(
  () => ({ kind: choice(ADJUSTMENTS, "damage"), amount: decimal(), targets: list(plain<Party & { d20: number }>()) }),
  everyone,
);

export const hazard = cardSchema(
  () => ({ hazard: text(), amount: decimal(), option: text(), targets: list(party()) }),
  everyone,
);

/** The sides are the spirit, then its opponent. */
export const spiritCombat = cardSchema(() => ({ sides: list(plain<SpiritSide>()) }), everyone);
