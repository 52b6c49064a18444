/* Every die of a cast, rolled on the client of whoever moves it on. Each function gives the card's next facts. */

import { actorAt } from "../../foundry/documents.ts";
import { NO_OBSTACLES, wallModifiers, type Obstacles } from "../../rules/combat/plan-attack.ts";
import { CHARACTERISTICS } from "../../rules/core/characteristics.ts";
import { succeeded, gradeRoll, type GradedRoll } from "../../rules/core/d100.ts";
import { diceOf } from "../../rules/core/dice.ts";
import { isOneOf } from "../../rules/core/records.ts";
import { overcomes } from "../../rules/core/resistance.ts";
import { scaleEffects } from "../../rules/effects/spell-effect.ts";
import type { CastPlan } from "../../rules/magic/cast-plan.ts";
import { betterDice, freeLevels } from "../../rules/sorcery/free-levels.ts";
import { mayDodgeBolt, presentRound } from "../actor/actions.ts";
import { may, chanceOf } from "../actor/conditions.ts";
import { isWelcome, resistanceOf } from "../effects/affected.ts";
import { landingOn } from "../effects/land-effects.ts";
import { rivalOf } from "../effects/lasting-spells.ts";
import { rollEffects, type Landing } from "../effects/roll-effects.ts";
import type { DiceCup } from "../engine/dice-cup.ts";
import { obstaclesBetween } from "../map/obstacles.ts";
import { finishedPlan, planOn } from "./card-plan.ts";
import { gradeOfCast, reaches, type CastFacts, type CastTarget } from "./cast-facts.ts";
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

/** A cast that is finished can no longer lapse, so it forgets its fight. */
export function finished({ fight: _fight, ...facts }: CastFacts, stage: "over" | "dropped" = "over"): CastFacts {
  return { ...facts, stage, plan: finishedPlan(facts) };
}

/** `extraDamage` is what walls in the way add to it. */
async function rollLanding(facts: CastFacts, cup: DiceCup, extraDamage = 0): Promise<Landing> {
  if (facts.loose) return { ...facts.loose };
  const [plan, grade] = [planOn(facts), facts.betterDice ? gradeOfCast(facts) : "success"];
  const effects = scaleEffects(plan.effects, { ...plan, damageBonus: plan.damageBonus + extraDamage });
  return rollEffects(cup, effects, (dice) => betterDice(dice, grade));
}

export function dodgeChance(actor: Actor): number {
  const skill = may(actor, "dodge") && busyWith(actor).length === 0 ? (actor.system.allSkills.dodge?.total ?? 0) : 0;
  return skill > 0 ? chanceOf(actor, "dodge", skill).value : 0;
}

export async function rollAgainst(chance: number, cup: DiceCup): Promise<GradedRoll> {
  const roll = await cup.die(100);
  return { chance, roll, grade: gradeRoll(chance, roll) };
}

async function rollToHit(
  caster: Actor | null,
  { opponent, meters, inTheWay }: { opponent: Actor; meters: number | null; inTheWay: Obstacles },
  hit: NonNullable<CastPlan["hit"]>,
  cup: DiceCup,
): Promise<CastTarget["hit"]> {
  const aim = await cup.roll(diceOf(hit.extraD10s, 10, hit.chance));
  const circumstances = { opponent, meters, others: wallModifiers(inTheWay) };
  const modified = caster ? chanceOf(caster, "bolt", aim, circumstances) : { value: aim, working: [] };
  const chance = inTheWay.blocks?.length ? 0 : modified.value;
  const working = [...modified.working, ...inTheWay.warnings, ...(inTheWay.blocks ?? [])];
  return { ...(await rollAgainst(Math.max(0, chance), cup)), ...(working.length > 0 && { working }) };
}

async function rollTarget(facts: CastFacts, chosen: CastTarget, cup: DiceCup): Promise<CastTarget> {
  const plan = planOn(facts);
  const { attack, resistedBy, hit, sorcery } = plan;
  const [actor, caster] = [actorAt(chosen.actor), actorAt(facts.caster.actor)];
  const target = { ...chosen };
  if (!actor) return { ...target, landing: { effects: [] } };
  const consents =
    target.willing ||
    target.actor === facts.caster.actor ||
    isWelcome(actor, scaleEffects(plan.effects, plan), facts.caster.actor);
  const inTheWay = hit && caster ? obstaclesBetween(caster, actor, "missile") : NO_OBSTACLES;
  if (plan.unapproved || isDoubtful(facts, target)) target.confirm = "ifPlayer";
  if (hit) target.hit = await rollToHit(caster, { opponent: actor, meters: target.distance, inTheWay }, hit, cup);
  if (target.hit && !succeeded(target.hit.grade)) return target;
  if (isOneOf(CHARACTERISTICS, resistedBy) && !consents) {
    const [passive, roll] = [resistanceOf(actor, resistedBy), await cup.die(100)];
    target.resistance = { passive, roll, overcome: overcomes(roll, attack, passive) };
  }
  if (!reaches(target)) return target;

  target.landing = landingOn(actor, await rollLanding(facts, cup, inTheWay.damage), facts.caster.actor);
  if (rivalOf(actor, sorcery)) target.landing.contest = [await cup.die(100), await cup.die(100)];
  // A player chooses whether to dodge; an NPC tries if it can spare the action.
  if (hit && !consents && dodgeChance(actor) > 0 && mayDodgeBolt(actor, facts.caster.actor))
    target.dodge = actor.hasPlayerOwner ? "asked" : await rollAgainst(dodgeChance(actor), cup);
  const fight = target.dodge && presentRound(actor);
  return fight ? { ...target, fight } : target;
}
