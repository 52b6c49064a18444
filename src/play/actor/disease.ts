/* Catching and curing a disease. The clock runs its course. */

import { isImmune } from "../../rules/conditions/creatures.ts";
import { WORST_DEGREE, DISEASE_TARGETS } from "../../rules/conditions/disease.ts";
import type { Outcome } from "../../rules/core/change.ts";
import { clamp } from "../../rules/core/numbers.ts";
import { isOneOf } from "../../rules/core/records.ts";
import { immunity, giveCondition, liftCondition } from "./conditions.ts";

/** `stat` is the characteristic that it attacks; empty for a minor illness, which has no degree. */
export function infect(actor: Actor, key: string, stat: string, degree = 1): Outcome {
  if (isImmune(actor.system.creature, "diseased")) return immunity("diseased");
  const strength = clamp(degree, 1, WORST_DEGREE);
  const minor = !isOneOf(DISEASE_TARGETS, stat);
  return {
    ...giveCondition(actor, key, "diseased", minor ? {} : { subject: stat, strength }),
    secrets: [minor ? { code: "disease.minor" } : { code: "disease.degree", stat, degree: strength }],
  };
}

/** Points that are lost stay lost. */
export function cureDisease(actor: Actor): Outcome {
  return liftCondition(actor, "diseased");
}
