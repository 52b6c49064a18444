import { causesOf } from "../../data/actor/causes.ts";
import { wornPieces } from "../../data/actor/equipment.ts";
import { wornArmor } from "../../rules/combat/armor.ts";
import { findLocation } from "../../rules/combat/body.ts";
import { conditionOfStatus, CONDITION_IDS } from "../../rules/conditions/conditions.ts";
import { isImmune } from "../../rules/conditions/creatures.ts";
import { DISEASE_TARGETS } from "../../rules/conditions/disease.ts";
import { DORMANT } from "../../rules/conditions/poison.ts";
import { joinOutcomes, NOTHING, revival } from "../../rules/core/change.ts";
import { isOneOf } from "../../rules/core/records.ts";
import type { KindsThat } from "../../rules/effects/kinds.ts";
import { needsNoMind } from "../../rules/effects/rolled-effect.ts";
import { dormantPoison } from "../../rules/running/running-spell.ts";
import { afflict, immunity, liftCondition, whyItStands } from "../actor/conditions.ts";
import { infect, cureDisease } from "../actor/disease.ts";
import { disarm } from "../actor/hands.ts";
import { harm, heal, locationLabel } from "../actor/harm.ts";
import { poison, weakenPoison } from "../actor/poison.ts";
import { inSequence } from "../engine/batch.ts";
import { type Lander, saying } from "./impact.ts";
import { knockback, knockDown, push, pull, teleport } from "./land-movement.ts";
import { corrode, mastery, conjure } from "./land-on-goods.ts";
import { drain, lend } from "./land-transfers.ts";
import { dispel, spellsByAge } from "./lasting-spells.ts";
import { summon, summoningOf, isRaised } from "./summons.ts";

/** What each kind of effect does as it lands. */
export const LANDINGS: Record<KindsThat<"lands">, Lander> = {
  damage: ({ amount, spread, ignoresArmor, subject }, { actor, key, location }) =>
    harm(actor, key, { damage: amount, location: spread ? "" : location, ignoresArmor, nature: subject }),

  healing: ({ amount, spread }, { actor, key }) => heal(actor, key, amount, { wholeBody: !!spread }),

  dispel({ amount, subject }, { actor }) {
    const spells = spellsByAge(actor).filter(([, spell]) => spell.source !== "natural" && !dormantPoison(spell));
    const met = subject === "all" ? spells : spells.slice(-1);
    const outcomes = met.map(([key, spell]) => dispel(key, spell, amount));
    /* The spell that brought a creature is the oldest on it, though it runs on its caster. */
    const brought = (subject === "all" || met.length === 0) && summoningOf(actor);
    if (brought) {
      const { changes, notes } = dispel(brought.key, brought.spell, amount);
      outcomes.push({ changes: [{ other: brought.caster.uuid, changes }], notes });
    }
    return outcomes.length > 0 ? joinOutcomes(outcomes) : saying({ code: "nothingToDispel" });
  },

  condition(effect, { actor }) {
    const condition = conditionOfStatus(effect.subject ?? "");
    const creature = { ...actor.system.creature, ...(needsNoMind({ effects: [effect] }) && { mindless: false }) };
    return condition && isImmune(creature, condition) ? immunity(condition) : { changes: [], runs: [effect] };
  },

  cure: ({ subject }, { actor }) =>
    isOneOf(CONDITION_IDS, subject) ? liftCondition(actor, subject, ["affliction", "status", "spell"]) : NOTHING,

  poison(effect, { actor, caster, key }) {
    const amount = effect.amount || (caster?.system.stats.pow ?? 0);
    if (effect.subject !== DORMANT) return poison(actor, key, amount, effect.subject === "slow" ? "slow" : "fast");
    if (isImmune(actor.system.creature, "poisoned")) return immunity("poisoned");
    return { ...saying({ code: "poison.dormant" }), runs: [{ ...effect, amount, fixed: true }] };
  },

  curePoison: ({ amount }, { actor }) => weakenPoison(actor, amount),

  disease: ({ amount, subject }, { actor, key }) =>
    amount > 0 && isOneOf(DISEASE_TARGETS, subject) ? infect(actor, key, subject, amount) : NOTHING,

  cureDisease: (_effect, { actor }) => cureDisease(actor),

  revive({ amount }, { actor, key }) {
    if (!actor.system.conditions.has("dead")) return saying({ code: "unaffected" });
    if (isRaised(actor)) return saying({ code: "alreadyRaised" });
    const drained = causesOf(actor).find(({ source }) => source === "drained");
    if (drained) return saying(whyItStands(drained));
    if (actor.system.body.hitPoints.value + amount <= 0) return saying({ code: "tooFarGone" });
    return inSequence(actor, [
      (corpse) => heal(corpse, key, amount, { wholeBody: true }),
      (corpse) => ({ changes: [revival(key), ...liftCondition(corpse, "dead").changes], notes: [{ code: "revived" }] }),
    ]);
  },

  disarm: ({ amount, roll = 0 }, { actor }) =>
    roll <= amount
      ? { changes: disarm(actor), notes: [{ code: "disarmed" }] }
      : { changes: [], notes: [{ code: "notDisarmed" }] },

  /** Our ruling: what is under steel or chlen-hide doesn't burn. */
  ignite({ amount, roll = 0 }, { actor, key, location }) {
    const hard = wornPieces(actor).filter(({ material }) => material !== "other");
    if (isImmune(actor.system.creature, "burning")) return immunity("burning");
    if (roll > amount || wornArmor(hard, findLocation(actor.system.body, location)) > 0)
      return { changes: [], notes: [{ code: "notIgnited" }] };
    return {
      changes: [afflict(key, "burning", { subject: location })],
      notes: [{ code: "ignited", location: locationLabel(actor, location) }],
    };
  },

  knockback,
  knockDown,
  push,
  pull,
  teleport,
  drain,
  lend,
  corrode,
  mastery,
  conjure,
  summon,
  raise: summon,
  double: summon,
  illusion: summon,
};
