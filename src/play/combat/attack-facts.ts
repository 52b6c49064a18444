import type { WeaponUse, Action } from "../../rules/combat/actions.ts";
import { locationAt } from "../../rules/combat/body-plans.ts";
import type { AskedTactics, Tactics } from "../../rules/combat/choose-tactics.ts";
import type { BlowContest } from "../../rules/combat/contest.ts";
import type { Defence } from "../../rules/combat/defence.ts";
import type { Exchange, Rolls, ExchangeResult } from "../../rules/combat/exchange.ts";
import type { ChosenParts } from "../../rules/combat/split-attack.ts";
import type { Moment } from "../../rules/combat/strike-ranks.ts";
import type { WeaponKind } from "../../rules/combat/weapon.ts";
import type { Note } from "../../rules/core/note.ts";
import type { FightRound } from "../actor/actions.ts";
import type { Party, Target } from "../actor/targets.ts";
import type { Landing } from "../effects/roll-effects.ts";
import type { Card } from "../engine/card.ts";

/** `id` is `none`, `dodge`, or the id of the parrying weapon. */
export type DefenceOption = Defence & { id: string; name: string; skill: string; use?: WeaponUse; working?: Note[] };

export const NO_DEFENCE: DefenceOption = { kind: "none", id: "none", name: "", skill: "" };

/** What was asked of a blow. It is planned again from this when it has waited, or is given its target late. */
export interface BlowOrder {
  /** In metres, in place of what the map measures. */
  distance?: number;
  modifier?: number;
  tactics?: AskedTactics;
  parts?: ChosenParts;
  /** A GM's word that it goes ahead, though out of range, against the dead or the like. */
  anyway?: boolean;
  /** How many targets its attack has. */
  targetCount?: number;
  /** For a later blow of an attack: its place, and the tactic that gave it. */
  later?: { index: number; tactics: Tactics };
  offHand?: boolean;
}

/** What a weapon's rider has rolled for one blow. */
export interface Rider {
  landing: Landing;
  seconds: number;
  resistance?: BlowContest;
}

/** One attacker's blow at one target. */
export interface AttackBlow extends Exchange {
  attacker: Party;
  target: Target | null;
  weapon: { id: string; name: string; img: string; kind: WeaponKind; skill: string };
  order: BlowOrder;
  working: Note[];
  warnings: Note[];
  defence: DefenceOption | null;
  rolls: Rolls;
  /** As the dice and the rulings decided it. It has none until it is struck. */
  result?: ExchangeResult;
  /** The round that it is struck in, which its defence is charged to. */
  fight?: FightRound;
  /** The action that it costs, in which round, and when its weapon will be loaded again. */
  spends?: { action: Action & { charge?: string }; round: number; loaded?: Moment };
  /** While it waits for its strike rank, when it is to be struck. */
  moment?: Moment;
  /** If it waits for its weapon to be loaded, when that is done. */
  loadedAt?: Moment;
  /** Why it was never struck. */
  lapsed?: Note[];
  /** For a shot into a melee, everybody whom it may hit, its own target first. */
  crowd?: Pick<AttackBlow, "target" | "defender">[];
  /** The chance that the hit breaks armour made brittle by cold, and once it has hit the d100 for that. */
  brittle?: { chance: number; roll?: number };
  rider?: Rider;
  /** Even a miss changes its target: it ends a condition or a hold, or is the free blow at somebody who runs. */
  missMatters?: true;

  /** Goes up each time that its result is decided anew. */
  version: number;
  overruled?: true;
  /** It alone has been undone or given up, and the card's other blows stand. */
  undone?: true;
}

/** A plain attack is a list of one blow. */
export interface AttackFacts {
  blows: AttackBlow[];
}

export type AttackCard = Card<AttackFacts>;

export function stands({ undone, lapsed }: AttackBlow): boolean {
  return !undone && !lapsed;
}

export function awaitsDefence(blow: AttackBlow): boolean {
  return stands(blow) && blow.result?.outcome === "threat";
}

export function awaitsRank(blow: AttackBlow): blow is AttackBlow & { moment: Moment } {
  return stands(blow) && !!blow.moment;
}

/** The id of the location that a blow strikes on its target's body. */
export function locationStruck({ attack, result }: AttackBlow, target: Actor): string {
  const { location, locationRoll = 0 } = result?.hit ?? {};
  return location ?? locationAt(target.system.body.locations, locationRoll, attack.reach);
}
