/* What conditions, spells and regeneration do at the end of each round. */

import { type Cause, causesOf } from "../../data/actor/causes.ts";
import type { Blow } from "../../rules/combat/blow.ts";
import { LOCATION_DIE } from "../../rules/combat/body-plans.ts";
import { findLocation } from "../../rules/combat/body.ts";
import { breathChance, lungsOf } from "../../rules/combat/hazards.ts";
import { type RoundRule, CONDITION_RULES } from "../../rules/conditions/conditions.ts";
import { type Change, present } from "../../rules/core/change.ts";
import { ROUND_SECONDS } from "../../rules/core/characteristics.ts";
import { succeeded, gradeRoll } from "../../rules/core/d100.ts";
import { type Dice, maxOfDice, rollDice, dice } from "../../rules/core/dice.ts";
import type { Note } from "../../rules/core/note.ts";
import { effectTraits } from "../../rules/effects/kinds.ts";
import { type RolledEffect, diceOfEffect } from "../../rules/effects/rolled-effect.ts";
import { spellArmor } from "../../rules/running/running-spell.ts";
import { recoveryChance } from "../../rules/sorcery/measures.ts";
import { endCause } from "../actor/conditions.ts";
import { isDead } from "../actor/fighter.ts";
import { struckAt, harm, locationLabel, heal } from "../actor/harm.ts";
import { spellEnding } from "../actor/spell-ending.ts";
import { type Instant, type Turn, type TimedEffect, everyRound } from "./timed-effect.ts";

/** Whether armour stops even the most that these dice can do, so that no round need be rolled. */
function isHarmless(
  { system }: Actor,
  damage: Dice,
  blow: Pick<Blow, "location" | "ignoresArmor">,
  nature = "",
): boolean {
  const armor = (findLocation(system.body, blow.location ?? "") ?? system.body).armor;
  return maxOfDice(damage) <= (blow.ignoresArmor ? 0 : armor + (nature ? spellArmor(system.spells, nature) : 0));
}

function conditionTurn(actor: Actor, cause: Cause, rule: RoundRule, { at, key, die, progress }: Instant): Turn {
  const { condition, source } = cause;
  const { stats, body, afflictions } = actor.system;
  const round = Math.ceil((at - progress.startedAt) / ROUND_SECONDS);
  const conRoll = (chance: number): { made: boolean; note: Note } => {
    const roll = die(100);
    return { made: succeeded(gradeRoll(chance, roll)), note: { code: "round.conRoll", roll, chance } };
  };
  const breath = rule.afterBreath && !progress.breathless ? conRoll(breathChance(stats.con, round)) : null;
  if (breath?.made) return { changes: [], repeated: { kind: "holdsBreath", amount: 0 }, roll: breath.note };

  const struck = (): string => afflictions[cause.key]?.subject || struckAt(actor, die(LOCATION_DIE));
  const location = rule.to === "location" ? struck() : rule.to === "lungs" ? lungsOf(body) : "";
  const damage = rollDice(dice(rule.damage), die);
  const { changes } = harm(actor, key, { damage, location, ignoresArmor: rule.to !== "location", nature: rule.nature });
  // What a spell keeps up lasts as long as the spell.
  const stop = source !== "spell" && rule.stopsOnCon ? conRoll(stats.con * rule.stopsOnCon) : null;
  const ends = stop?.made || (source !== "spell" && round >= (rule.rounds ?? Infinity));
  return {
    changes: [...changes, ...(ends ? endCause(actor, cause) : [])],
    repeated: { kind: "condition", condition, location: locationLabel(actor, location), amount: damage },
    notes: ends ? [{ code: "round.stops", condition }] : [],
    roll: (stop ?? breath)?.note,
    ...(rule.afterBreath && { breathless: true }),
  };
}

function ofConditions(actor: Actor): TimedEffect[] {
  const { running, afflictions } = actor.system;
  return causesOf(actor).flatMap((cause): TimedEffect[] => {
    const rule = CONDITION_RULES[cause.condition].eachRound;
    const spell = cause.source === "spell" ? running[cause.key] : null;
    // A wall of Water drowns by a ruling of its own.
    if (!rule || cause.source === "wall") return [];
    if (spell && isHarmless(actor, dice(rule.damage), { ignoresArmor: rule.to !== "location" }, rule.nature)) return [];
    const next = everyRound((spell ?? afflictions[cause.key])?.startedAt);
    return [
      {
        key: `${cause.key}-${cause.condition}`,
        next,
        peril: { code: "round.peril", condition: cause.condition },
        act: (now, at) => conditionTurn(now, cause, rule, at),
      },
    ];
  });
}

const isHurt = ({ system: { hitPoints } }: Actor): boolean => hitPoints.value < hitPoints.max;

function mend(actor: Actor, key: string, amount: number): Change[] {
  return heal(actor, key, amount, { wholeBody: true }).changes;
}

function spellTurn(actor: Actor, spell: string, name: string, effect: RolledEffect): TimedEffect["act"] | null {
  const { eachRound } = effectTraits(effect);
  const { spread, ignoresArmor, subject: nature } = effect;
  if (eachRound === "healing" && isHurt(actor)) {
    return (now, { key, die }) => {
      const amount = Math.max(0, rollDice(diceOfEffect(effect), die));
      return { changes: mend(now, key, amount), repeated: { kind: "heals", name, amount } };
    };
  }
  if (eachRound === "damage" && !isHarmless(actor, diceOfEffect(effect), effect, nature)) {
    return (now, { key, die }) => {
      const location = spread ? "" : (effect.location ?? struckAt(now, die(LOCATION_DIE)));
      const damage = Math.max(0, rollDice(diceOfEffect(effect), die));
      const { changes } = harm(now, key, { damage, location, ignoresArmor, nature });
      return { changes, repeated: { kind: "spell", name, location: locationLabel(now, location), amount: damage } };
    };
  }
  const chance = effect.recovers ? Math.min(95, recoveryChance(actor.system.stats.int, effect.amount)) : 0;
  if (chance < 1) return null;
  return (_now, { die }) => {
    const roll: Note = { code: "recoveryRoll", roll: die(100), chance };
    if (Number(roll.roll) > chance) return { changes: [], repeated: { kind: "stillUnder", name, amount: 0 }, roll };
    return { changes: spellEnding(spell, actor.system.running[spell]), notes: [{ code: "shakesOff", name }], roll };
  };
}

function ofSpells(actor: Actor): TimedEffect[] {
  return present(actor.system.running).flatMap(([key, { name, effects, startedAt }]) => {
    // A victim has one roll a round against a spell, however many conditions it gives.
    const hold = effects.find(({ recovers }) => recovers);
    return effects.flatMap((effect, index): TimedEffect[] => {
      const act = effect.recovers && effect !== hold ? null : spellTurn(actor, key, name, effect);
      const peril: Note | undefined =
        effectTraits(effect).eachRound === "damage" ? { code: "round.perilNamed", name } : undefined;
      return act ? [{ key: `${key}-${index}`, next: everyRound(startedAt), peril, act }] : [];
    });
  });
}

function ofRegeneration(actor: Actor): TimedEffect[] {
  const amount = actor.system.creature.regeneration;
  const act: TimedEffect["act"] = (now, { key }) => ({
    changes: mend(now, key, amount),
    repeated: { kind: "regenerates", amount },
  });
  return amount > 0 && isHurt(actor) ? [{ key: "regeneration", next: everyRound(), act }] : [];
}

/** In the order that they act. Those that could change nothing are left out. */
export function roundEffectsOn(actor: Actor): TimedEffect[] {
  return isDead(actor) ? [] : [...ofConditions(actor), ...ofSpells(actor), ...ofRegeneration(actor)];
}
