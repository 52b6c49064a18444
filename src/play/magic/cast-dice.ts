/* Every die of a cast, rolled on the client of whoever moves it on. Each function gives the card's next facts. */

import { actorAt } from "../../foundry/documents.ts";
import { NO_OBSTACLES, wallModifiers } from "../../rules/combat/plan-attack.ts";
import { CHARACTERISTICS } from "../../rules/core/characteristics.ts";
import { succeeded, gradeRoll, type GradedRoll } from "../../rules/core/d100.ts";
import { diceOf } from "../../rules/core/dice.ts";
import { isOneOf } from "../../rules/core/numbers.ts";
import { overcomes } from "../../rules/core/resistance.ts";
import { scaleEffects } from "../../rules/effects/spell-effect.ts";
import { betterDice, freeLevels } from "../../rules/sorcery/free-levels.ts";
import { mayDodgeBolt, presentRound } from "../actor/actions.ts";
import { may, chanceOf } from "../actor/conditions.ts";
import { isWelcome, resistanceOf } from "../effects/affected.ts";
import { landingOn } from "../effects/land-effects.ts";
import { rivalOf } from "../effects/lasting-spells.ts";
import { rollEffects, type Landing } from "../effects/roll-effects.ts";
import type { DiceCup } from "../engine/dice-cup.ts";
import { obstaclesBetween } from "../map/obstacles.ts";
import { gradeOfCast, reaches, type CastFacts, type CastTarget, powerOf } from "./cast-facts.ts";
import { rollRuneFumble, templeFumble } from "./fumble.ts";
import { busyWith, type KnownSpell } from "./prepare-cast.ts";
import { isDoubtful } from "./recipients.ts";
import type { SpellPlan } from "./spell-type.ts";

export async function rollCast(facts: CastFacts, known: KnownSpell, plan: SpellPlan, cup: DiceCup): Promise<CastFacts> {
  const { spell, caster, spellType } = known;
  if (spellType.discharge) return release(facts, cup);
  const { roll, grade } = await rollAgainst(facts.plan.chance, cup);
  const rolled = { ...facts, roll, grade };
  if (grade === "fumble") return finished({ ...rolled, fumble: await fumbleOf(rolled, cup) });
  if (!succeeded(grade)) return finished(rolled);
  const next =
    plan.sorcery && freeLevels(grade) > 0
      ? { ...rolled, stage: "choosing" as const }
      : await holdOrRelease(rolled, cup);
  const tick = caster.type === "character" && (await spellType.tick?.(spell, caster, plan, cup));
  return tick ? { ...next, tick } : next;
}

export function fumbleOf({ caster, spell, plan }: CastFacts, cup: DiceCup): ReturnType<typeof rollRuneFumble> {
  const cause = { who: caster, spell: spell.name };
  return plan.sorcery ? rollRuneFumble(cause, plan.points, cup) : Promise.resolve(templeFumble(cause, plan.cost));
}

export async function holdOrRelease(facts: CastFacts, cup: DiceCup): Promise<CastFacts> {
  return facts.hold ? { ...facts, stage: "held" } : release(facts, cup);
}

export async function release(facts: CastFacts, cup: DiceCup): Promise<CastFacts> {
  const targets = await rollTargets(facts, cup);
  return finished({ ...facts, targets, ...(targets.length === 0 && { loose: await rollLanding(facts, cup) }) });
}

export async function rollTargets(facts: CastFacts, cup: DiceCup): Promise<CastTarget[]> {
  const targets: CastTarget[] = [];
  for (const target of facts.targets) targets.push(await rollTarget(facts, target, cup));
  return targets;
}

/** A card is kept small. Where the land changed nothing, the working of the cost only repeats the choices. */
export function finished(facts: CastFacts, stage: "over" | "dropped" = "over"): CastFacts {
  const { sorcery, levels: _l, damageBonus: _d, amountFactor: _a, wholeBody: _w, ...plan } = facts.plan;
  const lasts = plan.durationSeconds > 0 || plan.permanent;
  const { cost: _cost, ...shorter } = plan.working;
  const working = plan.cost === plan.points ? shorter : plan.working;
  return { ...facts, stage, plan: { ...plan, working, effects: [], ...(lasts && sorcery && { sorcery }) } };
}

async function rollLanding(facts: CastFacts, cup: DiceCup): Promise<Landing> {
  if (facts.loose) return { ...facts.loose };
  const grade = facts.betterDice ? gradeOfCast(facts) : "success";
  return rollEffects(cup, scaleEffects(facts.plan.effects, powerOf(facts.plan)), (dice) => betterDice(dice, grade));
}

export function dodgeChance(actor: Actor): number {
  const skill = may(actor, "dodge") && busyWith(actor).length === 0 ? (actor.system.allSkills.dodge?.total ?? 0) : 0;
  return skill > 0 ? chanceOf(actor, "dodge", skill).value : 0;
}

export async function rollAgainst(chance: number, cup: DiceCup): Promise<GradedRoll> {
  const roll = await cup.die(100);
  return { chance, roll, grade: gradeRoll(chance, roll) };
}

async function rollTarget(facts: CastFacts, chosen: CastTarget, cup: DiceCup): Promise<CastTarget> {
  const { attack, resistedBy, hit, sorcery } = facts.plan;
  const actor = actorAt(chosen.actor);
  const target = { ...chosen };
  if (!actor) return { ...target, landing: { effects: [] } };
  const consents =
    target.willing ||
    target.actor === facts.caster.actor ||
    isWelcome(actor, scaleEffects(facts.plan.effects, powerOf(facts.plan)), facts.caster.actor);
  const caster = actorAt(facts.caster.actor);
  const inTheWay = hit && caster ? obstaclesBetween(caster, actor, "missile") : NO_OBSTACLES;
  if (facts.plan.unapproved || isDoubtful(facts, target)) target.confirm = "ifPlayer";
  if (hit) {
    const aim = await cup.roll(diceOf(hit.extraD10s, 10, hit.chance));
    const circumstances = { opponent: actor, meters: target.distance, others: wallModifiers(inTheWay) };
    const modified = caster ? chanceOf(caster, "bolt", aim, circumstances) : { value: aim, working: [] };
    const chance = inTheWay.blocks?.length ? 0 : modified.value;
    const working = [...modified.working, ...inTheWay.warnings, ...(inTheWay.blocks ?? [])];
    target.hit = { ...(await rollAgainst(Math.max(0, chance), cup)), ...(working.length > 0 && { working }) };
  }
  if (target.hit && !succeeded(target.hit.grade)) return target;
  if (isOneOf(CHARACTERISTICS, resistedBy) && !consents) {
    const [passive, roll] = [resistanceOf(actor, resistedBy), await cup.die(100)];
    target.resistance = { passive, roll, overcome: overcomes(roll, attack, passive) };
  }
  if (!reaches(target)) return target;
  const landing = await rollLanding(
    { ...facts, plan: { ...facts.plan, damageBonus: powerOf(facts.plan).damageBonus + inTheWay.damage } },
    cup,
  );
  target.landing = landingOn(actor, landing, facts.caster.actor);
  if (rivalOf(actor, sorcery)) target.landing.contest = [await cup.die(100), await cup.die(100)];
  // A player chooses whether to dodge; an NPC tries if it can spare the action.
  if (hit && !consents && dodgeChance(actor) > 0 && mayDodgeBolt(actor, facts.caster.actor))
    target.dodge = actor.hasPlayerOwner ? "asked" : await rollAgainst(dodgeChance(actor), cup);
  const fight = target.dodge && presentRound(actor);
  return fight ? { ...target, fight } : target;
}
