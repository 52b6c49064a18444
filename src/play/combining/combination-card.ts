import { actorAt } from "../../foundry/documents.ts";
import { Refusal, refuseIfAny } from "../../foundry/refusal.ts";
import { iconPath } from "../../foundry/system.ts";
import { t, storedName } from "../../foundry/words.ts";
import { isOneOf } from "../../rules/core/records.ts";
import {
  inHarmony,
  planCombination,
  REACTIONS,
  type Combination,
  type Method,
  type Reaction,
} from "../../rules/sorcery/combination.ts";
import type { Pair } from "../../rules/sorcery/contests.ts";
import type { Split } from "../../rules/sorcery/split.ts";
import { canRelease } from "../actor/fighter.ts";
import { harm, struckAt } from "../actor/harm.ts";
import { spellEnding } from "../actor/spell-ending.ts";
import type { Party } from "../actor/targets.ts";
import type { Origin } from "../effects/impact.ts";
import { landSpell } from "../effects/land-effects.ts";
import type { Landing } from "../effects/roll-effects.ts";
import { actorsWhere } from "../engine/actor-index.ts";
import { type Move, findCard, tooLate, type CardKind, type Step, type Card, type Waiting } from "../engine/card.ts";
import { ownedActor, owns, requireGm } from "../engine/ownership.ts";
import { planOn } from "../magic/card-plan.ts";
import { castCard } from "../magic/cast-card.ts";
import { release } from "../magic/cast-dice.ts";
import type { CastFacts } from "../magic/cast-facts.ts";
import { dropped, aimedAt } from "../magic/cast-moves.ts";

/** One of the two spells: held on a cast's card, or already running on its caster under a key. */
export interface CombinedSpell {
  who: Party;
  name: string;
  split: Split;
  cast?: string;
  running?: string;
}

export interface Blast {
  formula: string;
  amount: number;
  d20: number;
}

export interface CombinationResult extends Pick<Combination, "reaction" | "product"> {
  contest?: { pows: Pair<number>; rolls: Pair<number> };
  /** Whether each spell goes on to do its own work. */
  stays: Pair<boolean>;
  /** The tokens that were targeted when the signal was given. */
  aimedAt?: string[];
  caught: (Party & Blast)[];
  /** Those on whom a fusion works, and its strength. */
  fused?: { points: number; seconds: number | null; targets: (Party & { landing: Landing })[] };
  /** An explosion with nobody to centre it on. */
  loose?: Blast;
}

export interface CombinationFacts {
  method: Method;
  first: CombinedSpell;
  second?: CombinedSpell;
  ruling?: Reaction;
  result?: CombinationResult;
}

/** The keys of the steps that end the first and the second spell, if they were running. */
export const ENDINGS = ["endFirst", "end"] as const;

interface Answers {
  join: { combinedSpell: CombinedSpell };
  rule: { ruling: Reaction };
  release: { second: string; result: CombinationResult };
}

/** Whether the spell is still there to be combined, and a held one is still promised to this card. */
export function isReady({ who, cast, running = "" }: CombinedSpell, card: string): boolean {
  const actor = actorAt(who.actor);
  if (!cast) return !!actor?.system.running[running];
  const { stage, combination = card } = findCard(castCard, cast)?.facts ?? {};
  return !!actor?.system.pendingCasts[cast]?.held && stage === "held" && combination === card && canRelease(actor);
}

export function combinedSpellId({ cast, running }: CombinedSpell): string {
  return cast ?? running ?? "";
}

export function hasHarmony({ system }: Actor): boolean {
  return system.spells.some(({ sorcery }) => sorcery?.recipe.kind === "mentalHarmony");
}

function harmonyLinks(): { caster: string; target: string }[] {
  return actorsWhere(hasHarmony).flatMap(({ uuid, system }) =>
    system.spells.flatMap(({ caster, sorcery }) =>
      sorcery?.recipe.kind === "mentalHarmony" ? { caster, target: uuid } : [],
    ),
  );
}

export function combinationOf({ method, first, ruling }: CombinationFacts, second: CombinedSpell): Combination {
  const linked = method === "harmony" && inHarmony(harmonyLinks(), first.who.actor, second.who.actor);
  return planCombination({ method, splits: [first.split, second.split], linked, ruling });
}

/** Those who may give the signal: the owners of the held spells. */
export function mayRelease({ first, second }: CombinationFacts, user: User): boolean {
  return [first, second].some((combinedSpell) => combinedSpell?.cast && owns(user, actorAt(combinedSpell.who.actor)));
}

function steps({ id, facts: { first, second, result } }: Card<CombinationFacts>): Step[] {
  if (!result || !second) return [];
  const start: Step = { key: "start", actor: first.who.actor, own: true, resolve: () => ({ changes: [] }) };
  const follows = { after: start.key, confirm: "bySetting" } as const;
  const endings = [first, second].flatMap(({ running, name, who }, index): Step[] => {
    if (!running || result.stays[index]) return [];
    const resolve: Step["resolve"] = ({ system }) => ({
      changes: spellEnding(running, system.running[running]),
      notes: [{ code: "spellEnds", name }],
    });
    return [{ ...follows, key: ENDINGS[index] ?? "", actor: who.actor, resolve }];
  });
  const { points = 0, seconds = 0, targets = [] } = result.fused ?? {};
  const origin = (): Origin => ({
    name: storedName("Combine.made", String(result.product)),
    img: iconPath("harmony"),
    source: "rune",
    caster: first.who.actor,
    card: id,
    points,
    seconds,
    sorcery: null,
  });
  return [
    start,
    ...endings,
    ...result.caught.map(({ actor, amount, d20 }, index): Step => ({
      ...follows,
      key: `t${index}`,
      actor,
      resolve: (target, key) => harm(target, key, { damage: amount, location: struckAt(target, d20) }),
    })),
    ...targets.map(({ actor, landing }, index): Step => ({
      ...follows,
      key: `f${index}`,
      actor,
      resolve: (target, key) => landSpell(target, key, landing, origin()),
    })),
  ];
}

/** It waits for its partner and its signal, and then until both held spells have gone. */
function waits({ id, facts: { first, second, result } }: Card<CombinationFacts>): Waiting | null {
  const isPromised = (spell?: CombinedSpell): boolean => {
    const cast = findCard(castCard, spell?.cast);
    return !!cast && !cast.undone && cast.facts.stage === "held" && (cast.facts.combination ?? id) === id;
  };
  if (!isPromised(first) && !(result && isPromised(second))) return null;
  const others = second?.cast ? [second.who.actor] : [];
  return {
    actor: first.who.actor,
    others,
    name: t("Combine.title"),
    note: { code: "combinationWaits" },
    gmOnly: !!result,
  };
}

export const combinationCard: CardKind<CombinationFacts, Answers> = {
  type: "combination",
  steps,
  waits,
  answers: {
    join({ id, facts }, user, { combinedSpell }) {
      ownedActor(combinedSpell.who.actor, user);
      if (facts.result || (facts.second && isReady(facts.second, id))) throw tooLate();
      const { refusals } = combinationOf(facts, combinedSpell);
      refuseIfAny(refusals);
      return { ...facts, second: combinedSpell };
    },

    rule({ facts }, user, { ruling }) {
      requireGm(user);
      if (facts.result || !isOneOf(REACTIONS, ruling)) throw tooLate();
      return { ...facts, ruling };
    },

    release({ id, facts }, user, { second: seen, result }) {
      const { first, second } = facts;
      if (!mayRelease(facts, user)) throw new Refusal({ code: "notYours" });
      if (facts.result || !second || combinedSpellId(second) !== seen) throw tooLate();
      if (!isReady(first, id) || !isReady(second, id)) throw new Refusal({ code: "partnerGone" });
      const { refusals } = combinationOf(facts, second);
      refuseIfAny(refusals);
      return { ...facts, result };
    },
  },
};

/** Once the signal is given, each held spell goes on to its own work, or is spent. */
export function spentInCombination({ id, facts }: Card<CastFacts>): Move<CastFacts> | null {
  const card = findCard(combinationCard, facts.combination);
  const { first, second, result } = card?.facts ?? {};
  const index = [first?.cast, second?.cast].indexOf(id);
  if (!result || card?.undone || index < 0) return null;
  if (!result.stays[index]) return () => dropped(facts, { code: "spentInCombination" });
  const tokens = (result.aimedAt ?? []).filter(actorAt).slice(0, planOn(facts).maxTargets ?? Infinity);
  return async (cup) => {
    try {
      return await release(aimedAt(facts, tokens), cup);
    } catch (error) {
      if (error instanceof Refusal) return dropped(facts, ...error.refusals);
      throw error;
    }
  };
}
