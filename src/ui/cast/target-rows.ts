import { actorAt } from "../../foundry/documents.ts";
import { t } from "../../foundry/words.ts";
import { isSeen } from "../../play/actor/targets.ts";
import { planOn } from "../../play/magic/card-plan.ts";
import { dodgeChance } from "../../play/magic/cast-dice.ts";
import { type CastFacts, type CastTarget, reaches, hasLanded } from "../../play/magic/cast-facts.ts";
import { succeeded } from "../../rules/core/d100.ts";
import { effectTraits } from "../../rules/effects/kinds.ts";
import type { RolledEffect } from "../../rules/effects/rolled-effect.ts";
import { rowView, type Row } from "../cards/row-view.ts";
import { rollOf, figureOf } from "../cards/secrets.ts";
import { type StepView, stepView } from "../cards/step-view.ts";
import { resistanceView } from "../check/resistance-view.ts";
import { rolledEffectText, landingView } from "../effects/rolled-effects.ts";
import { percent } from "../kit/figures.ts";
import type { RollView } from "../kit/roll-view.ts";
import { type Cast, isLive, mayAct } from "./live-cast.ts";

function targetRolls({ plan, caster }: CastFacts, target: CastTarget): RollView[] {
  const { resistance, hit, dodge } = target;
  const rolls: RollView[] = [];
  if (hit)
    rolls.push({
      ...rollOf(caster.actor, hit),
      label: t(succeeded(hit.grade) ? `Cast.hit.${hit.grade}` : "Cast.miss"),
    });
  if (resistance) {
    const { passive, roll, overcome } = resistance;
    // Either side's value can be worked out from the chance and the other's.
    const known = figureOf([caster.actor, target.actor], true);
    rolls.push(resistanceView({ active: plan.attack, passive, modifier: 0 }, roll, !known, overcome));
  }
  if (typeof dodge === "object")
    rolls.push({ ...rollOf(target.actor, dodge), label: t(reaches(target) ? "Cast.notDodged" : "Cast.dodged") });
  return rolls;
}

/** The effects that the step's own lines don't tell of. */
function untoldEffects({ ledger }: Cast, { landing }: CastTarget, step: StepView | null): string[] {
  const silent = step?.state === "waiting" || (step?.state === "done" && step.lines.length === 0);
  const { state, changes = [] } = ledger[step?.key ?? ""] ?? {};
  const runs =
    state === "done" && changes.some((change) => "set" in change && change.set && change.path.startsWith("running."));
  const untold = (effect: RolledEffect): boolean =>
    silent || (effectTraits(effect).lasts ? runs : !!effectTraits(effect).forGm);
  return landing?.effects.filter(untold).map(rolledEffectText) ?? [];
}

export function targetRow(card: Cast, target: CastTarget, index: number): object[] {
  const { facts } = card;
  // That an area caught somebody unseen is itself a secret.
  if (planOn(facts).areaMeters > 0 && !isSeen(target)) return [];
  const row = { who: target, index, rolls: targetRolls(facts, target), working: target.willing && [t("Cast.willing")] };
  if (facts.stage === "dropped" || (facts.stage === "over" && !hasLanded(facts)))
    return [rowView({ ...row, grade: "failure", verdict: [t("Cast.unaffected")] })];
  if (target.dodge === "asked")
    return [
      rowView({
        ...row,
        verdict: row.rolls.slice(0, 1).map(({ label }) => label),
        ...(isLive(card) && dodgeOffer(target)),
      }),
    ];
  if (!reaches(target))
    return [rowView({ ...row, grade: "failure", verdict: row.rolls.slice(-1).map(({ label }) => label) })];
  const step = stepView(card, `t${index}`);
  return [
    rowView({
      ...row,
      verdict: untoldEffects(card, target, step),
      steps: [step],
      landing: landingView(target.landing),
    }),
  ];
}

export function dodgeOffer({ actor }: CastTarget): Partial<Row> {
  const live = actorAt(actor);
  if (!live || !mayAct(actor)) return { waiting: t(live ? "Cast.mayDodge" : "Card.state.missing") };
  const label = t("Cast.dodge", { chance: percent(dodgeChance(live)) });
  return {
    buttons: [
      { act: "dodge", label, primary: true },
      { act: "stand", label: t("Cast.stand") },
    ],
  };
}
