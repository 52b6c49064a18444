import type { Affliction } from "../../rules/conditions/conditions.ts";
import { diseaseInterval, DISEASE_TARGETS, illnessRecoveryChance } from "../../rules/conditions/disease.ts";
import { DAY } from "../../rules/core/calendar.ts";
import { type Change, death } from "../../rules/core/change.ts";
import { CHARACTERISTIC_ROLL } from "../../rules/core/characteristics.ts";
import { succeeded, gradeRoll } from "../../rules/core/d100.ts";
import { isOneOf } from "../../rules/core/records.ts";
import { harm } from "../actor/harm.ts";
import type { Instant, Turn } from "./timed-effect.ts";

/** Seconds from one turn of a disease to the next. */
export function courseInterval({ subject, strength }: Affliction): number {
  return subject ? diseaseInterval(strength) : DAY;
}

/** One turn of a disease. That CON × 5 ends it after each point lost, and that an illness costs 1 HP a day, are ours. */
export function diseaseTurn(
  actor: Actor,
  [key, disease]: [string, Affliction],
  { at, die, key: newKey }: Instant,
): Turn {
  const { subject: stat, startedAt } = disease;
  const { characteristics, stats } = actor.system;
  const major = isOneOf(DISEASE_TARGETS, stat);
  const chance = major ? stats.con * CHARACTERISTIC_ROLL : illnessRecoveryChance(stats.con, (at - startedAt) / DAY);
  const roll = die(100);
  const left = major ? characteristics[stat] - 1 : Infinity;
  const ends = left <= 0 || succeeded(gradeRoll(chance, roll));
  const loss: Change[] = major
    ? [{ path: `characteristics.${stat}`, add: left < 0 ? 0 : -1 }]
    : harm(actor, newKey, { damage: ends ? 0 : 1, ignoresArmor: true }).changes;
  return {
    changes: [
      ...loss,
      ...(ends ? [{ path: `afflictions.${key}`, set: null }] : []),
      ...(left <= 0 && stat !== "app" ? [death(newKey)] : []),
    ],
    repeated: major ? { kind: "wastes", stat, amount: 1 } : { kind: "ails", amount: ends ? 0 : 1 },
    notes: ends && left > 0 ? [{ code: "condition.loses", condition: "diseased" }] : [],
    roll: { code: "round.conRoll", roll, chance },
  };
}
