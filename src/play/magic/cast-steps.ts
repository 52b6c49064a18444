import { spendMagicPoints, refundMagicPoints } from "../../data/actor/stored-magic-points.ts";
import { actorAt } from "../../foundry/documents.ts";
import { joinOutcomes, logChange, type Change, type Outcome } from "../../rules/core/change.ts";
import { succeeded } from "../../rules/core/d100.ts";
import type { Note } from "../../rules/core/note.ts";
import { resistanceChance } from "../../rules/core/resistance.ts";
import { effectTraits } from "../../rules/effects/kinds.ts";
import { playsItself } from "../../rules/effects/spell-effect.ts";
import { totalPoints } from "../../rules/sorcery/split.ts";
import { skillsThatCount } from "../../rules/temple/plan-temple-cast.ts";
import { spendAction, presentRound } from "../actor/actions.ts";
import { tiesOf } from "../actor/spell-ending.ts";
import { type Origin, runningFrom } from "../effects/impact.ts";
import { landSpell } from "../effects/land-effects.ts";
import { startSpell } from "../effects/lasting-spells.ts";
import type { Card, Step, StepResult } from "../engine/card.ts";
import { owns } from "../engine/ownership.ts";
import { tickChanges } from "../rolls/checks.ts";
import { planOn } from "./card-plan.ts";
import { gradeOfCast, hasLanded, reaches, type CastFacts, type CastTarget } from "./cast-facts.ts";
import { fumbleStep } from "./fumble.ts";
import { busyWith, planOf, situationOf, knownSpell } from "./prepare-cast.ts";

type Cast = Card<CastFacts>;

function originOf({ id, facts }: Cast): Origin {
  const [{ spell, caster, choices }, plan] = [facts, planOn(facts)];
  const { name, img, source } = spell;
  const seconds = plan.permanent ? null : plan.durationSeconds;
  return {
    name,
    img,
    source,
    caster: caster.actor,
    card: id,
    points: plan.sorcery ? totalPoints(plan.sorcery.split) : plan.points,
    seconds,
    sorcery: plan.sorcery ? { ...plan.sorcery, ...(facts.betterDice && { betterDice: gradeOfCast(facts) }) } : null,
    ...(facts.area?.placed && { at: facts.area.spot }),
    ...("intensity" in choices && { intensity: Number(choices.intensity) }),
  };
}

function pendingEntry({ id, facts }: Cast, caster: Actor, held: boolean): Change {
  const { round = 0, rank = 0 } = facts.moment ?? {};
  return {
    path: `pendingCasts.${id}`,
    set: { name: facts.spell.name, held, round, rank, wounds: Object.keys(caster.system.body.wounds) },
  };
}

function declare(card: Cast, caster: Actor, key: string): StepResult {
  const refusals = busyWith(caster, card.id);
  return refusals.length > 0 ? { refusals } : withAction({ changes: [pendingEntry(card, caster, false)] }, caster, key);
}

/** Plans the cast again from the live caster, and charges for it. A blind cast is charged in full until it is revealed. */
function pay({ id, facts, message }: Cast, caster: Actor): StepResult {
  const spell = caster.items.get(facts.spell.id);
  if (!spell) return { refusals: [{ code: "noSuchSpell" }] };
  const known = { ...knownSpell(spell, facts.token), caster };
  const situation = { ...situationOf(known, [], facts.modifier), anyway: facts.anyway && message.author?.isGM };
  const plan = planOf(known, facts.choices, situation, id);
  if (plan.refusals.length > 0) return { refusals: plan.refusals };
  if (plan.cost !== facts.plan.cost || plan.chance !== facts.plan.chance)
    return { refusals: [{ code: "priceChanged" }] };
  if (known.spellType.discharge) return { changes: known.spellType.discharge(spell, situation.zone) };
  const cost = message.blind ? plan.cost : plan.costs[gradeOfCast(facts)];
  return {
    ...spendMagicPoints(caster, `${id}pay`, cost),
    notes: [{ code: message.blind ? "reserved" : "paid", cost }],
    ...(message.blind && { result: cost }),
  };
}

/** A cast takes its action in the round when it is begun. */
function withAction(result: StepResult, caster: Actor, key: string): StepResult {
  if ("refusals" in result) return result;
  return { ...result, changes: [...result.changes, ...spendAction(caster, key, { kind: "cast" })] };
}

function refund({ id, facts, ledger }: Cast): Outcome {
  const { result: paid = 0, changes = [] } = ledger.pay ?? {};
  const back = paid - planOn(facts).costs[gradeOfCast(facts)];
  return back > 0
    ? { changes: refundMagicPoints(`${id}refund`, back, paid, changes), notes: [{ code: "refunded", cost: back }] }
    : { changes: [] };
}

function experience({ tick, targets, plan, choices }: CastFacts, caster: Actor): Change[] {
  if (!tick) return [];
  const hardWon = targets.some(
    (each) => each.resistance && reaches(each) && resistanceChance(plan.attack, each.resistance.passive) < 95,
  );
  const bestHit = targets.flatMap(({ hit }) => (hit ? hit.grade : [])).find(succeeded);
  return [
    { item: tick, tick: "ticked" },
    ...skillsThatCount(choices).flatMap((id) => tickChanges(caster, id, "success")),
    ...tickChanges(caster, "missileControl", bestHit),
    ...(hardWon && caster.type === "character" ? [{ tick: "powTicked" }] : []),
  ];
}

/** A lasting spell is listed on its caster: as a pointer to its targets, or as running there itself if it needs none. */
function listing(card: Cast, caster: Actor, key: string): Change[] {
  const [{ targets, loose }, plan] = [card.facts, planOn(card.facts)];
  if (!hasLanded(card.facts) || (plan.durationSeconds === 0 && !plan.permanent)) return [];
  const spell = runningFrom(originOf(card), loose?.effects.filter((effect) => effectTraits(effect).forGm) ?? []);
  if (targets.length === 0) return playsItself(loose?.effects ?? []) ? [] : [startSpell(caster, key, spell)];
  return [{ path: `sustained.${card.id}`, set: { targets: targets.map(({ actor }) => actor), endsAt: spell.endsAt } }];
}

function bonusPoint({ system }: Actor, key: string): Outcome {
  const note: Note = { code: "bonusRaised", value: system.earnedBonus + 1 };
  const raise = { path: "magicBonus", add: system.earnedBonus + 1 - system.magicBonus };
  return { changes: [raise, logChange(key, game.time.worldTime, note)], notes: [note] };
}

/** A dodge takes an action in the round when the bolt flew, and may earn a tick. */
function dodgeStep({ facts }: Cast, { actor: uuid, dodge, fight }: CastTarget, index: number): Step[] {
  if (typeof dodge !== "object" || (!fight && !succeeded(dodge.grade))) return [];
  const resolve: Step["resolve"] = (actor, key) => {
    const isFightOver = fight && fight.id !== presentRound(actor)?.id;
    const action = isFightOver ? [] : spendAction(actor, key, { kind: "dodge", foe: facts.caster.actor }, fight);
    return { changes: [...tickChanges(actor, "dodge", dodge.grade), ...action] };
  };
  return [{ key: `d${index}`, actor: uuid, after: "pay", resolve }];
}

function landingStep(card: Cast, target: CastTarget, index: number): Step[] {
  const [{ landing }, { author }, live] = [target, card.message, actorAt(target.actor)];
  if (!landing || !reaches(target)) return [];
  const presumed = target.willing && !owns(author, live);
  const doubtful = presumed || target.confirm === "always" || (target.confirm === "ifPlayer" && !author?.isGM);
  const atRisk =
    landing.contest || landing.effects.some((effect) => effectTraits(effect).endsSpells)
      ? live?.system.spells
      : undefined;
  return [
    {
      key: `t${index}`,
      actor: target.actor,
      others: atRisk?.flatMap(tiesOf).map(({ actor }) => actor),
      after: "pay",
      confirm: doubtful ? "always" : "bySetting",
      resolve: (actor, key, preview) => landSpell(actor, key, landing, { ...originOf(card), preview }),
    },
  ];
}

export function castSteps(card: Cast): Step[] {
  const { stage, caster, moment, roll, spell, fumble, targets } = card.facts;
  const steps: Step[] = [];
  const byCaster = (key: string, resolve: Step["resolve"], traits: Partial<Step> = { after: "pay" }): void => {
    steps.push({ key, actor: caster.actor, own: true, resolve, ...traits });
  };
  const clearPending = (): Outcome => ({ changes: [{ path: `pendingCasts.${card.id}`, set: null }] });
  const declared = { evenBlind: true, ...(moment && { after: "declare" }) };

  if (moment) byCaster("declare", (actor, key) => declare(card, actor, key), { evenBlind: true });
  if (stage === "declared") return steps;
  if (moment) byCaster("begin", clearPending, declared);
  if (stage === "dropped" && roll === undefined) return steps;
  byCaster("pay", (actor, key) => (moment ? pay(card, actor) : withAction(pay(card, actor), actor, key)), declared);
  // A spell is held from the moment that it succeeds, though its caster has yet to choose a bonus.
  if (stage === "held" || (stage === "choosing" && card.facts.hold))
    byCaster("hold", (actor) => ({ changes: [pendingEntry(card, actor, true)] }));
  if (stage === "held" || stage === "choosing") return steps;
  if (card.ledger.hold) byCaster("letGo", clearPending);
  byCaster("close", (actor, key) =>
    joinOutcomes([refund(card), { changes: [...experience(card.facts, actor), ...listing(card, actor, key)] }]),
  );
  if (card.facts.aimedLater) byCaster("list", (actor, key) => ({ changes: listing(card, actor, key) }));
  if (fumble) steps.push({ ...fumbleStep(fumble), after: "pay" });
  if (card.facts.bonusPoint && spell.source === "temple") byCaster("bonus", bonusPoint);
  const landed = hasLanded(card.facts) ? targets : [];
  return [
    ...steps,
    ...landed.flatMap((target, at) => [...dodgeStep(card, target, at), ...landingStep(card, target, at)]),
  ];
}
