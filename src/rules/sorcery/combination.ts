import { diceOf, type Dice } from "../core/dice.ts";
import type { HouseRules } from "../core/house-rules.ts";
import type { Note } from "../core/note.ts";
import type { Pair } from "./contests.ts";
import { bannedWith } from "./runes.ts";
import { elementsIn, pointsFor, totalPoints, type Split } from "./split.ts";

/** Through Mental Harmony; held and let go on a signal; or one cast into the other's area. */
export const METHODS = ["harmony", "signal", "overlap"] as const;
export type Method = (typeof METHODS)[number];

/** What two spells make of each other. `together`: each does its own work in the same place. */
export const REACTIONS = ["together", "explosion", "fusion", "cancel"] as const;
export type Reaction = (typeof REACTIONS)[number];

const KNOWN: readonly { runes: Pair<string>; reaction: Reaction; product: string }[] = [
  { runes: ["earth", "air"], reaction: "explosion", product: "" },
  { runes: ["darkness", "water"], reaction: "fusion", product: "ice" },
  { runes: ["fertility", "death"], reaction: "fusion", product: "undead" },
];

export interface Combination {
  reaction: Reaction;
  /** What a fusion makes, where the text says. */
  product: string;
  /** The text is silent on these elements, so the GM may pick another reaction. */
  open: boolean;
  /** The casters must match POW for their spells to go on. */
  contest: boolean;
  refusals: Note[];
}

export interface CombinedCast {
  method: Method;
  splits: Pair<Split>;
  /** The two casters are in one loop of Mental Harmony. */
  linked?: boolean;
  /** The GM's pick, which counts where the text is silent. */
  ruling?: Reaction;
}

export function planCombination({ method, splits, linked = false, ruling }: CombinedCast): Combination {
  const [first, second] = splits;
  const refusals: Note[] = [];
  if (method === "harmony" && !linked) refusals.push({ code: "combine.noHarmony" });
  const rune = Object.keys(first).find((power) => (bannedWith(power) ?? "") in second);
  if (rune && method !== "harmony") refusals.push({ code: "combine.opposedPowers", rune });

  const known = KNOWN.find(({ runes: [a, b] }) => (a in first && b in second) || (b in first && a in second));
  const differ = elementsIn(first).some((element) => elementsIn(second).some((other) => other !== element));
  const open = !known && (differ || rune !== undefined);
  const reaction = known?.reaction ?? (open && ruling ? ruling : "together");
  const lasting = splits.some((split) => pointsFor(split, "duration") > 0);
  const contest = !endsBoth(reaction) && (method === "overlap" || (method === "signal" && lasting));
  return { reaction, product: known?.product ?? "", open, contest, refusals };
}

export function endsBoth(reaction: Reaction): boolean {
  return reaction === "explosion" || reaction === "cancel";
}

export interface Explosion {
  /** The d10s at its heart. */
  dice: number;
  meters: number;
}

export function explosionOf(splits: Pair<Split>, house: Partial<HouseRules> = {}): Explosion {
  const matched = Math.min(...splits.map(totalPoints));
  return house.scaledExplosion ? { dice: matched, meters: 2 * matched } : { dice: 1, meters: 20 };
}

/** It loses a die every 2 m, down to one. Null beyond its reach. */
export function explosionDamage({ dice, meters }: Explosion, distance: number): Dice | null {
  if (distance > meters) return null;
  return diceOf(Math.max(1, dice - Math.floor(distance / 2)), 10);
}

/** A running Mental Harmony. */
export interface HarmonyLink {
  caster: string;
  target: string;
}

/** Two minds are joined while live links lead from each to the other, directly or round a loop. */
export function inHarmony(links: readonly HarmonyLink[], one: string, other: string): boolean {
  const leads = (from: string, to: string): boolean => {
    const reached = new Set([from]);
    for (const mind of reached) for (const { caster, target } of links) if (caster === mind) reached.add(target);
    return reached.has(to);
  };
  return one !== other && leads(one, other) && leads(other, one);
}
