/* Each hazard: what it asks for, the dice that it needs for one victim, and what it then does. */

import { LOCATION_DIE } from "../../rules/combat/body-plans.ts";
import { findLocation } from "../../rules/combat/body.ts";
import { fallingDamage, armorAgainstFall, FIRES } from "../../rules/combat/hazards.ts";
import { DISEASE_TARGETS, WORST_DEGREE, diseaseDegree } from "../../rules/conditions/disease.ts";
import { ONSETS } from "../../rules/conditions/poison.ts";
import { type Outcome, joinOutcomes, NOTHING } from "../../rules/core/change.ts";
import { CHARACTERISTIC_ROLL } from "../../rules/core/characteristics.ts";
import { succeeded, gradeRoll } from "../../rules/core/d100.ts";
import type { Note } from "../../rules/core/note.ts";
import { keysOf } from "../../rules/core/records.ts";
import { giveCondition } from "../actor/conditions.ts";
import { infect } from "../actor/disease.ts";
import { struckAt, harm } from "../actor/harm.ts";
import { poison, antidote } from "../actor/poison.ts";
import { DiceCup } from "../engine/dice-cup.ts";

export interface HazardOrder {
  /** A POT, or the metres fallen. */
  amount: number;
  /** One of the hazard's `options`. */
  option: string;
}

export interface Hazard {
  icon: string;
  /** The field that names its amount, and the most that it may be. */
  amount?: { field: string; max: number };
  /** The first is the usual one. */
  options?: readonly string[];
  roll?(cup: DiceCup, victim: Actor, order: HazardOrder): Promise<number[]>;
  land(victim: Actor, key: string, order: HazardOrder, dice: readonly number[]): Outcome;
}

const POTENCY = { field: "poisonPotency", max: 999 };
const MINOR_ILLNESS = "minor";

const TABLE = {
  fall: {
    icon: "prone",
    amount: { field: "meters", max: 1000 },
    roll: async (cup, { system }, { amount }) => [
      await cup.roll(fallingDamage(amount, system.stats.siz)),
      await cup.die(LOCATION_DIE),
    ],
    land(victim, key, { amount }, [damage = 0, d20 = 1]) {
      const { body } = victim.system;
      const location = struckAt(victim, d20);
      const { armor } = findLocation(body, location) ?? body;
      const blow = { damage, location, extraArmor: armorAgainstFall(amount, armor) - armor, wholeLimb: true };
      return joinOutcomes([damage > 0 ? harm(victim, key, blow) : NOTHING, giveCondition(victim, key, "prone")]);
    },
  },
  fire: {
    icon: "burning",
    options: keysOf(FIRES),
    roll: async (cup) => [await cup.die(100), await cup.die(LOCATION_DIE)],
    land(victim, key, { option }, [roll = 100, d20 = 1]) {
      const chance = victim.system.stats.pow * (option === "bonfire" ? FIRES.bonfire : FIRES.torch);
      const secrets: Note[] = [{ code: "hazard.powRoll", roll, chance }];
      if (succeeded(gradeRoll(chance, roll))) return { changes: [], notes: [{ code: "notIgnited" }], secrets };
      return { ...giveCondition(victim, key, "burning", { subject: struckAt(victim, d20) }), secrets };
    },
  },
  drowning: {
    icon: "water",
    land: (victim, key) =>
      victim.system.conditions.has("drowning")
        ? { changes: [], notes: [{ code: "hazard.alreadyUnder" }] }
        : giveCondition(victim, key, "drowning"),
  },
  poison: {
    icon: "poisoned",
    amount: POTENCY,
    options: keysOf(ONSETS),
    land: (victim, key, { amount, option }) => poison(victim, key, amount, option === "slow" ? "slow" : "fast"),
  },
  antidote: { icon: "healing", amount: POTENCY, land: (victim, key, { amount }) => antidote(victim, key, amount) },
  disease: {
    icon: "diseased",
    options: [MINOR_ILLNESS, ...DISEASE_TARGETS],
    async roll(cup, { system }) {
      const rolls = [await cup.die(100)];
      while (rolls.length < WORST_DEGREE && diseaseDegree(system.stats.con, rolls) === rolls.length)
        rolls.push(await cup.die(100));
      return rolls;
    },
    land(victim, key, { option }, rolls) {
      const { con } = victim.system.stats;
      const degree = diseaseDegree(con, rolls);
      const secrets = rolls.map((roll): Note => ({ code: "round.conRoll", roll, chance: con * CHARACTERISTIC_ROLL }));
      const spared: Outcome = { changes: [], notes: [{ code: "disease.avoided" }] };
      return joinOutcomes([{ changes: [], secrets }, degree > 0 ? infect(victim, key, option, degree) : spared]);
    },
  },
} satisfies Record<string, Hazard>;

export type HazardId = keyof typeof TABLE;
export const HAZARDS: Readonly<Record<HazardId, Hazard>> = TABLE;
