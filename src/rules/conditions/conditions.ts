/* What each condition forbids, modifies and does each round. A new one is an entry here and its words. */

import { picture } from "../core/picture.ts";
import { keysOf } from "../core/records.ts";

/** `work` is a skill that takes the body or the voice, `think` one that takes the wits, and `endure` a CON or POW roll. */
const ACTS = ["attack", "parry", "dodge", "cast", "move", "work", "think", "endure"] as const;
export type Act = (typeof ACTS)[number];

/** `sight` is a check that needs the eyes, and `bolt` a spell's roll to hit. */
export type RollKind = "check" | "sight" | "cast" | "melee" | "missile" | "bolt" | "parry" | "dodge";

export interface RollRule {
  rolls: readonly RollKind[];
  add?: number;
  times?: number;
  /** Rules of one group are the same hindrance or help, and count once. */
  group?: string;
}

export interface RoundRule {
  /** Dice or a number. */
  damage: string;
  /** `general` damage and damage to the `lungs` pass armour. A `location` is struck through it. */
  to: "general" | "location" | "lungs";
  nature?: "heat";
  /** After each round's damage, a roll of CON times this ends the condition. */
  stopsOnCon?: number;
  /** It ends by itself after this many rounds. */
  rounds?: number;
  /** It does nothing for as long as its victim's breath holds. */
  afterBreath?: true;
}

export interface ConditionRule {
  forbids?: readonly Act[];
  /** What it does to the rolls of whoever has it. */
  own?: readonly RollRule[];
  /** What it does to rolls against whoever has it. */
  against?: readonly RollRule[];
  /** It counts only against those whose god is on this side. */
  onlyAgainst?: "stability" | "change";
  eachRound?: RoundRule;
  /** Multiplies the metres moved in a round. */
  pace?: number;
  /** Whoever has it can't attack whoever caused it. */
  obeys?: true;
  /** A wound ends it, or any attack does, even one that misses. */
  endsWhen?: "hurt" | "attacked";
  /** Only a creature that has this can have the condition. */
  needs?: "life" | "mind" | "body";
  /** Foundry's own id for the same status, where it differs. */
  coreId?: string;
  /** The picture, where it isn't named after the condition. */
  icon?: string;
  /** Its owner can't simply take it off. */
  onlyGmLifts?: true;
  /** It follows from the actor's data, so the token's menu doesn't offer it. */
  derived?: true;
}

const ATTACKS = ["melee", "missile", "bolt"] as const;
const FIGHTING = ["attack", "parry", "dodge", "move"] as const;
const HELPLESS = [{ rolls: ATTACKS, add: 25, group: "helpless" }] as const;
export const UNSEEN = { add: -75, group: "unseen" } as const;
const SENSELESS = { forbids: [...FIGHTING, "cast", "work", "think"], against: HELPLESS } as const;

const TABLE = {
  dead: { forbids: ACTS, against: HELPLESS, onlyGmLifts: true },
  unconscious: SENSELESS,
  asleep: { ...SENSELESS, endsWhen: "hurt", needs: "life", coreId: "sleep" },
  paralysed: { forbids: [...FIGHTING, "cast", "work"], against: HELPLESS, needs: "body", coreId: "paralysis" },
  /** Felled by a chest wound, or in shock. */
  incapacitated: { forbids: FIGHTING, against: HELPLESS, needs: "body", icon: picture("kneeling", "crimson") },
  immobilised: { forbids: [...FIGHTING, "cast"], against: HELPLESS, needs: "body", icon: picture("stasis", "night") },
  prone: { own: [{ rolls: ATTACKS, add: -20 }], against: [{ rolls: ATTACKS, add: 20 }], needs: "body" },
  /** That it also hinders defences and sight is our ruling. */
  blind: { own: [{ rolls: [...ATTACKS, "parry", "dodge", "sight"], ...UNSEEN }] },
  invisible: { against: [{ rolls: [...ATTACKS, "parry", "dodge"], ...UNSEEN }] },
  dazzling: {
    against: [{ rolls: [...ATTACKS, "parry", "dodge"], ...UNSEEN }],
    onlyAgainst: "change",
    icon: picture("sun", "gold"),
  },
  /** Within its range, an opponent gains nothing by being invisible. */
  trueSight: { icon: picture("eye", "gold") },
  silenced: { forbids: ["cast"], coreId: "silence" },
  afraid: { own: [{ rolls: ATTACKS, times: 0.5 }], needs: "mind", coreId: "fear" },
  befuddled: { forbids: ["attack", "cast"], endsWhen: "attacked", needs: "mind" },
  controlled: { forbids: ["cast"], obeys: true, needs: "mind" },
  possessed: { forbids: ["cast"], obeys: true, needs: "body", icon: picture("demon", "violet") },
  bound: {
    forbids: ["move", "dodge"],
    own: [{ rolls: ["melee", "missile", "parry"], times: 0.5 }],
    coreId: "restrain",
  },
  grappled: {
    forbids: ["move", "dodge"],
    own: [{ rolls: ["cast"], add: -20 }],
    needs: "body",
    icon: picture("grip", "amber"),
  },
  /** It strikes from above. */
  flying: { own: [{ rolls: ["melee"], add: 10 }], coreId: "fly", icon: "winged" },
  hasted: { pace: 2, icon: "movement" },
  slowed: { pace: 0.5, icon: picture("snail", "ochre") },
  bleeding: { eachRound: { damage: "1", to: "general", stopsOnCon: 5 }, needs: "life" },
  /** That it burns out after five minutes is our ruling. */
  burning: { eachRound: { damage: "1d6", to: "location", nature: "heat", rounds: 25 }, needs: "body" },
  drowning: { eachRound: { damage: "1d8", to: "lungs", afterBreath: true }, needs: "life", icon: "water" },
  poisoned: { needs: "life", coreId: "poison", onlyGmLifts: true },
  antidote: { needs: "life", icon: picture("ketengku", "green"), derived: true },
  diseased: { needs: "life", coreId: "disease", onlyGmLifts: true },
  /** What spirit combat has taken from somebody who stores no MP. */
  shaken: { icon: "spirit", derived: true },
  /** On a spirit, which fights on as each round of a fight begins. */
  spiritCombat: { icon: picture("spirit", "gold") },
  maimed: { needs: "body" },
  held: { derived: true },
} as const satisfies Record<string, ConditionRule>;

export type Condition = keyof typeof TABLE;
export const CONDITION_RULES: Readonly<Record<Condition, ConditionRule>> = TABLE;
export const CONDITION_IDS = keysOf(TABLE);
/** Those that a user or a spell can give. */
export const GIVEN_CONDITIONS = CONDITION_IDS.filter((id) => !CONDITION_RULES[id].derived);

/** The condition that a status of ours or of Foundry's stands for. */
export function conditionOfStatus(status: string): Condition | undefined {
  return CONDITION_IDS.find((id) => id === status || CONDITION_RULES[id].coreId === status);
}

/** The first of these conditions, in the table's order, that forbids an act. */
export function forbidding(conditions: ReadonlySet<Condition>, act: Act): Condition | undefined {
  return CONDITION_IDS.find((id) => conditions.has(id) && CONDITION_RULES[id].forbids?.includes(act));
}

/** What these conditions multiply a round's movement by. */
export function paceOf(conditions: ReadonlySet<Condition>): number {
  if (forbidding(conditions, "move")) return 0;
  return [...conditions].reduce((pace, id) => pace * (CONDITION_RULES[id].pace ?? 1), 1);
}

/** A condition that no spell keeps up, such as lying where a blow has thrown one. Each cause has its own. */
export interface Affliction {
  condition: Condition;
  /** World time. One that lasts until it is lifted has no `endsAt`. A poison's is its onset. */
  startedAt: number;
  endsAt: number | null;
  /** The UUID of the actor that keeps it up, as a grappler does. */
  by: string;
  /** Where it is: a hit location, or the characteristic that a disease attacks. */
  subject: string;
  /** A poison's or an antidote's POT, or a disease's degree. */
  strength: number;
}
