/*
 * The state of play: what cards leave behind on an actor. Each record is read as `actor.system.<record>`, and a card
 * changes it by the path `<record>.<key>`. See play-state.ts for where it is stored.
 */

import {
  keyed,
  text,
  choice,
  whole,
  decimal,
  decimalOrNull,
  list,
  plain,
  plainOrNull,
  boolean,
  type FieldOf,
  group,
  keyedPlain,
  optionalNumber,
} from "../../foundry/fields.ts";
import type { Injuries } from "../../rules/combat/hit-point-entries.ts";
import type { HitPointEntry, MagicPointEntry } from "../../rules/core/entries.ts";
import type { EntryLog } from "../../rules/core/entry-log.ts";
import type { RolledEffect } from "../../rules/effects/rolled-effect.ts";
import type { MagicPointState } from "../../rules/magic/magic-point-entries.ts";
import type { Exposure } from "../../rules/map/exposure.ts";
import { type RunningSpell, SPELL_SOURCES } from "../../rules/running/running-spell.ts";
import type { Sorcery } from "../../rules/sorcery/rune-power.ts";
import { conditionRecords } from "./condition-fields.ts";
import { fightRecords } from "./fight-fields.ts";

/** A spell that this actor cast and that runs on others. */
export interface SustainedSpell {
  targets: string[];
  endsAt: number | null;
}

/** A cast that is under way, by the id of its card: waiting for its strike rank, or held. */
export interface PendingCast {
  name: string;
  held: boolean;
  round: number;
  rank: number;
  /** The keys of the caster's wounds when the spell was held. Any other wound breaks it. */
  wounds: string[];
}

/** A card that is unfinished, by its id. */
export interface PendingCard {
  /** The data of its message, as JSON. */
  message: string;
  /** Its author owned this actor when it was first kept here. */
  byOwner: boolean;
  /** It was deleted with something still on offer, and is read only when somebody asks for it. */
  setAside: boolean;
}

const playRecords = () => ({
  ...fightRecords(),
  ...conditionRecords(),
  running: keyed<RunningSpell>({
    name: text(),
    img: text(),
    source: choice(SPELL_SOURCES, "spirit"),
    caster: text(),
    card: text(),
    points: whole(0, 0, 9999),
    startedAt: decimal(),
    endsAt: decimalOrNull(),
    order: optionalNumber(),
    effects: list(plain<RolledEffect>()),
    sorcery: plainOrNull<Sorcery>(),
  }),
  /** The UUIDs of the tokens that each of this actor's running spells has brought. */
  summoned: keyed<{ tokens: string[] }>({ tokens: list(text()) }),
  /** The tokens of the last few summonings as they left, in JSON by UUID, in case the ending is undone. */
  departed: keyed<{ order: number; tokens: string }>({ order: decimal(), tokens: text() }),
  /** The walls that this actor is inside or has been chilled by, under the keys of their spells. */
  walls: keyed<Exposure>({
    name: text(),
    img: text(),
    startedAt: decimal(),
    leftAt: decimalOrNull(),
    chill: whole(0, 0, 9999),
    armor: whole(0, -9999, 0),
    drowning: boolean(),
  }),
  sustained: keyed<SustainedSpell>({ targets: list(text()), endsAt: decimalOrNull() }),
  pending: keyed<PendingCard>({ message: text(), byOwner: boolean(), setAside: boolean() }),
  pendingCasts: keyed<PendingCast>({
    name: text(),
    held: boolean(),
    round: whole(0, 0, 99_999),
    rank: whole(),
    wounds: list(text()),
  }),
});

type Held<Field> = Field extends FieldOf<infer Value> ? Value : never;

export type PlayRecords = {
  [Name in keyof ReturnType<typeof playRecords>]: Held<ReturnType<typeof playRecords>[Name]>;
};

/** The records that belong to this very actor. A duplicate, an import or a pasted token starts without them. */
export const NOT_COPIED: readonly (keyof PlayRecords)[] = [
  "actions",
  "sustained",
  "summoned",
  "departed",
  "pendingCasts",
  "pending",
];

export interface PlayState extends PlayRecords {
  /** The UUID of the actor that the records in `NOT_COPIED` were written for. */
  owner: string;
  /** The entries, as `<record>-<key>`, whose adding has been undone most recently. They never come back. */
  undone: Record<string, { order: number } | null>;
  /** For a skill, spell or rune that has been ticked more than once, how often. */
  ticks: Record<string, { count: number } | null>;
  hitPointLog: EntryLog<Injuries, HitPointEntry>;
  magicPointLog: EntryLog<MagicPointState, MagicPointEntry>;
}

const entryLog = <State, Entry>() => group<EntryLog<State, Entry>>({ entries: keyedPlain(), totals: keyedPlain() });

const playState = () =>
  group<PlayState>({
    ...playRecords(),
    owner: text(),
    undone: keyed({ order: decimal() }),
    ticks: keyed({ count: whole(0, 0, 999_999) }),
    hitPointLog: entryLog(),
    magicPointLog: entryLog(),
  });

export const playFields = () => ({
  play: playState(),
  tokenPlay: playState(),
  /** In a file or a compendium, the time of the world that it came from. */
  exportedAt: decimalOrNull(),
});
