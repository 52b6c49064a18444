import { dice, rollDice, type Dice, type RollDie } from "../core/dice.ts";
import type { HouseRules } from "../core/house-rules.ts";
import type { Note } from "../core/note.ts";
import { clamp } from "../core/numbers.ts";
import { SKILL_LIMIT } from "../core/skills.ts";
import type { Nature } from "./difficulty.ts";
import { bannedWith, isElement, oppositeOf, hasRune, runeClass, wheelSteps, type OwnedRune } from "./runes.ts";

export interface HeldRune extends OwnedRune {
  /** The sum of its sacrifice dice, below which its skill never falls. */
  floor: number;
}

export interface Sorcerer extends Nature {
  pow: number;
  /** The Magic category's modifier. */
  magicModifier: number;
  runes: Readonly<Record<string, HeldRune>>;
}

const NO_RUNE: HeldRune = { level: 0, skill: 0, floor: 0 };

/** All that one more level would change, before its dice are rolled. */
export interface SacrificePlan {
  rune: string;
  /** 0 for a first element and for a first Form. */
  powCost: number;
  level: number;
  /** Adds to the skill and to its floor. */
  die: Dice | null;
  /** The teacher's lessons, for a rune's first level. */
  opening: { training: Dice; modifier: number } | null;
  losses: { rune: string; dice: Dice }[];
  alignment: string;
  /** The opposed Power that must be unlearned first. */
  blockedBy: string | null;
  refusals: Note[];
}

export function sacrificeDie(house: Partial<HouseRules> = {}): Dice {
  return dice(house.largeSacrificeDie ? "1d10" : "1d6");
}

export function planSacrifice(sorcerer: Sorcerer, rune: string, house: Partial<HouseRules> = {}): SacrificePlan {
  const { runes, pow, alignment } = sorcerer;
  const level = (runes[rune]?.level ?? 0) + 1;
  const held = Object.keys(runes).filter((other) => hasRune(runes, other));
  const kind = runeClass(rune);
  const free = (kind === "element" || kind === "form") && !held.some((other) => runeClass(other) === kind);
  const blockedBy = held.find((other) => other === bannedWith(rune)) ?? null;
  const shifts = isElement(rune) && level > (runes[alignment]?.level ?? 0);

  const refusals: Note[] = [];
  if (blockedBy) refusals.push({ code: "sacrifice.opposed", rune: blockedBy });
  if (rune === "infinity" && level === 1) refusals.push({ code: "sacrifice.infinity" });
  if (!free && pow <= 1) refusals.push({ code: "sacrifice.lastPow", cost: 1, pow });
  return {
    rune,
    powCost: free ? 0 : 1,
    level,
    die: free ? null : sacrificeDie(house),
    opening: level === 1 ? { training: dice("1d6-2"), modifier: sorcerer.magicModifier } : null,
    losses: house.opposedRuneLoss ? held.flatMap((other) => lossTo(other, rune)) : [],
    alignment: shifts ? rune : alignment,
    blockedBy,
    refusals,
  };
}

/** By steps round the wheel, as the text prints them: the neighbours lose more than those two steps off. */
const LOSSES = ["", "1d2+1", "1d3-1", "1d3+2"];

function lossTo(rune: string, favoured: string): SacrificePlan["losses"] {
  const opposed = oppositeOf(favoured) === rune ? 3 : 0;
  const formula = LOSSES[isElement(rune) && isElement(favoured) ? wheelSteps(rune, favoured) : opposed];
  return formula ? [{ rune, dice: dice(formula) }] : [];
}

/** The runes that a sacrifice changes, as they stand afterwards. */
export function rollSacrifice({ runes }: Sorcerer, plan: SacrificePlan, rollDie: RollDie): Record<string, HeldRune> {
  const before = runes[plan.rune] ?? NO_RUNE;
  const gain = plan.die ? rollDice(plan.die, rollDie) : 0;
  const taught = plan.opening ? Math.max(0, rollDice(plan.opening.training, rollDie)) + plan.opening.modifier : 0;
  const floor = Math.min(SKILL_LIMIT, before.floor + gain);
  const after = {
    [plan.rune]: { level: plan.level, floor, skill: clamp(before.skill + gain + taught, floor, SKILL_LIMIT) },
  };
  for (const loss of plan.losses) {
    const held = runes[loss.rune] ?? NO_RUNE;
    const lowest = Math.min(held.skill, held.floor);
    after[loss.rune] = { ...held, skill: Math.max(lowest, held.skill - rollDice(loss.dice, rollDie)) };
  }
  return after;
}

/** Being rid of a Power costs a point of POW for each of its levels, and all skill in it. */
export function planUnlearning({ runes, pow }: Sorcerer, rune: string): { powCost: number; refusals: Note[] } {
  const powCost = runes[rune]?.level ?? 0;
  const refusals: Note[] = [];
  if (runeClass(rune) !== "power") refusals.push({ code: "sacrifice.onlyPowers" });
  if (powCost < 1) refusals.push({ code: "split.notOwned", rune });
  if (powCost >= pow) refusals.push({ code: "sacrifice.lastPow", cost: powCost, pow });
  return { powCost, refusals };
}
