/* A cast's card keeps its plan. Once the cast is over, the card stores only what it can't work out again. */

import { sameValue } from "../../foundry/v14.ts";
import { PLAIN_POWER } from "../../rules/effects/spell-effect.ts";
import type { CastPlan } from "../../rules/magic/cast-plan.ts";
import type { SpellSource } from "../../rules/running/running-spell.ts";
import { ACCURACY_A_POINT } from "../../rules/sorcery/measures.ts";
import { runePointsWorking, runeDelayWorking, runeCosts } from "../../rules/sorcery/plan-rune-cast.ts";
import { standardRecipe } from "../../rules/sorcery/recipe.ts";
import { runePower } from "../../rules/sorcery/rune-power.ts";
import { type Split, pointsFor } from "../../rules/sorcery/split.ts";
import { templePointsWorking, type TempleChoices, templeCosts } from "../../rules/temple/plan-temple-cast.ts";
import type { SpellPlan } from "./spell-type.ts";

export type CardPlan = Omit<SpellPlan, "refusals" | "limitedBy" | "waivable">;

const USUAL = {
  ...PLAIN_POWER,
  levels: {},
  effects: [],
  durationSeconds: 0,
  permanent: false,
  areaMeters: 0,
  maxTargets: 1,
  aim: "target",
  resistedBy: "",
  hit: null,
} satisfies Partial<CardPlan>;

type Derived = keyof typeof USUAL | "costs";

/** Read it with `planOn`. */
export type StoredPlan = Omit<CardPlan, Derived> & Partial<Pick<CardPlan, Derived>>;

interface Planned {
  spell: { source: SpellSource };
  choices: object;
  plan: StoredPlan;
}

export function cardPlan({ refusals: _r, limitedBy: _l, waivable: _w, ...plan }: SpellPlan): CardPlan {
  return plan;
}

/** The lines of working that only repeat the caster's choices, as they would read with no house rule. */
function usualWorking({ spell, choices, plan: { hit } }: Planned): CastPlan["working"] {
  if (spell.source !== "rune") return { cost: templePointsWorking(choices as TempleChoices) };
  const split = choices as Split;
  const missileControl = (hit?.chance ?? 0) - ACCURACY_A_POINT * pointsFor(split, "accuracy");
  const { working } = runePower({ recipe: standardRecipe(hit ? "bolt" : "custom"), split, missileControl, house: {} });
  return { ...working, cost: runePointsWorking(split), delay: runeDelayWorking(split) };
}

function usualPlan({ spell, plan }: Planned): Pick<CardPlan, Derived> {
  return { ...USUAL, costs: (spell.source === "rune" ? runeCosts : templeCosts)(plan.cost) };
}

export function planOn(facts: Planned): CardPlan {
  return { ...usualPlan(facts), ...facts.plan };
}

/** The plan with all its working, for whoever reads the card. */
export function workedPlanOn(facts: Planned): CardPlan {
  return { ...planOn(facts), working: { ...usualWorking(facts), ...facts.plan.working } };
}

function unusual<Fields extends object>(fields: Fields, usual: Record<string, unknown>): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([key, value]) => !sameValue(value, usual[key]))) as Fields;
}

/** The effects have been rolled by now, so their power goes too, and the sorcery unless the spell runs on. */
export function finishedPlan(facts: Planned): StoredPlan {
  const { sorcery, levels: _l, damageBonus: _d, amountFactor: _a, wholeBody: _w, effects: _e, ...plan } = planOn(facts);
  const lasts = plan.durationSeconds > 0 || plan.permanent;
  return {
    ...unusual(plan, usualPlan(facts)),
    working: unusual(plan.working, usualWorking(facts)),
    ...(lasts && sorcery && { sorcery }),
  };
}
