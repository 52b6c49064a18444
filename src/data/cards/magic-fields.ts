import {
  text,
  group,
  plain,
  decimal,
  choice,
  list,
  optionalPlain,
  optionalBoolean,
  optionalText,
  optionalNumber,
  optionalList,
  boolean,
  plainOrNull,
} from "../../foundry/fields.ts";
import type { Moment } from "../../rules/combat/strike-ranks.ts";
import { GRADES } from "../../rules/core/d100.ts";
import type { Note } from "../../rules/core/note.ts";
import type { CastPlan } from "../../rules/magic/cast-plan.ts";
import { ZONES } from "../../rules/magic/zones.ts";
import type { WallState } from "../../rules/map/raised-wall.ts";
import { METHODS, REACTIONS } from "../../rules/sorcery/combination.ts";
import type { Recipe } from "../../rules/sorcery/recipe.ts";
import type { Wall } from "../../rules/sorcery/walls.ts";
import { cardSchema, everyone } from "./card-model.ts";
import { party, rows } from "./common-fields.ts";

export const cast = cardSchema(
  () => ({
    stage: text(),
    caster: party(),
    token: text(),
    spell: group({ id: text(), name: text(), img: text(), source: text() }),
    choices: plain<object>(),
    modifier: decimal(),
    zone: choice(ZONES, "normal"),
    plan: plain<Pick<CastPlan, "chance" | "cost" | "points" | "working">>(),
    targets: list(party()),
    area: optionalPlain(),
    aimedLater: optionalBoolean(),
    loose: optionalPlain(),
    moment: optionalPlain<Moment>(),
    fight: optionalPlain(),
    standIn: optionalBoolean(),
    hold: optionalBoolean(),
    anyway: optionalBoolean(),
    combination: optionalText(),
    roll: optionalNumber(),
    grade: optionalText(GRADES),
    tick: optionalText(),
    betterDice: optionalBoolean(),
    fumble: optionalPlain(),
    remarks: optionalList(plain<Note>()),
    bonusPoint: optionalBoolean(),
  }),
  everyone,
);

export const fumble = cardSchema(
  () => ({ who: party(), spell: text(), lost: optionalNumber(), result: optionalPlain() }),
  everyone,
);

export const dismissal = cardSchema(
  () => ({
    spells: list(plain<{ who: { actor: string }; caster?: string }>()),
    points: optionalNumber(),
    expired: optionalBoolean(),
    setsOff: optionalBoolean(),
  }),
  ({ spells }) => spells.flatMap(({ who, caster = "" }) => [who.actor, caster]),
);

export const combination = cardSchema(
  () => ({
    method: choice(METHODS, "signal"),
    first: plain<object>(),
    second: optionalPlain(),
    ruling: optionalText(REACTIONS),
    result: optionalPlain(),
  }),
  everyone,
);

export const wall = cardSchema(
  () => ({
    caster: text(),
    key: text(),
    name: text(),
    img: text(),
    wall: plain<Wall>(),
    state: plain<WallState>(),
    raises: boolean(),
    action: plainOrNull<object>(),
    encounters: rows(),
  }),
  everyone,
);

export const invention = cardSchema(
  () => ({
    who: party(),
    item: text(),
    name: text(),
    recipe: plain<Recipe>(),
    approved: boolean(),
    rejected: optionalBoolean(),
  }),
  ({ who }) => [who.actor],
);
