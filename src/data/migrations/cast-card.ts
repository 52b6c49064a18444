import { MINUTE } from "../../rules/core/calendar.ts";
import { gradeRoll } from "../../rules/core/d100.ts";
import type { Note } from "../../rules/core/note.ts";
import { overcomes } from "../../rules/core/resistance.ts";
import {
  type Named,
  graded,
  type StoredCard,
  type Ledger,
  spending,
  type Converted,
  type UngradedRoll,
} from "./card.ts";

interface Format1Target extends Named {
  resistance?: { passive: number; roll: number };
  hit?: UngradedRoll & { working?: Note[] };
  dodge?: UngradedRoll | "asked";
}

export interface Format1Cast {
  stage: string;
  caster: Named;
  plan: { chance: number; attack: number; casting?: object; working: { delay?: Note[] } };
  targets: Format1Target[];
  moment?: { round: number };
  roll?: number;
  betterDice?: true;
}

/** The fight under way that an actor is in. */
function fightOf(uuid: string): Combat | undefined {
  const fights = game.combats.filter(
    ({ started, combatants }) => started && combatants.some(({ actor }) => actor?.uuid === uuid),
  );
  return fights.find(({ active }) => active) ?? fights[0];
}

export function castTargetOf({ resistance, hit, dodge, ...target }: Format1Target, attack: number): object {
  const fight = dodge === "asked" && fightOf(target.actor);
  return {
    ...target,
    ...(resistance && {
      resistance: { ...resistance, overcome: overcomes(resistance.roll, attack, resistance.passive) },
    }),
    ...(hit && { hit: graded(hit) }),
    ...(hit?.working?.some(({ code }) => code === "wall.randomHits") && { confirm: "always" }),
    ...(dodge && { dodge: dodge === "asked" ? dodge : graded(dodge) }),
    ...(fight && { fight: { id: fight.id, round: fight.round } }),
  };
}

export function castFactsOf(facts: Format1Cast): object {
  const { stage, caster, targets, roll } = facts;
  const { casting: sorcery, ...plan } = facts.plan;
  const ritualMinutes = plan.working.delay?.find(({ code }) => code === "ritual")?.minutes;
  const fight = { id: fightOf(caster.actor)?.id ?? "", lapsesAt: game.time.worldTime + MINUTE };
  return {
    ...facts,
    plan: { ...plan, ...(sorcery && { sorcery }), ...(ritualMinutes !== undefined && { ritualMinutes }) },
    targets: targets.map((target) => castTargetOf(target, plan.attack)),
    ...(roll !== undefined && { grade: gradeRoll(plan.chance, roll) }),
    ...(stage === "declared" && { fight }),
  };
}

/** A dodged bolt has cost its target an action, in the round when the bolt went off. */
function dodgeSteps({ id, facts, ledger }: StoredCard<Format1Cast>, posted: number): Ledger {
  const steps: Ledger = {};
  for (const [index, { actor, dodge }] of facts.targets.entries()) {
    const [key, fight] = [`d${index}`, fightOf(actor)];
    if (typeof dodge !== "object" || !facts.moment || !fight || posted < (fight._stats.createdTime ?? 0)) continue;
    const entry = ledger[key] ?? { state: "done", actor };
    const action = { kind: "dodge", foe: facts.caster.actor } as const;
    const spent = spending(`${id}${key}`, action, { id: fight.id ?? "", round: facts.moment.round });
    if (spent.length > 0) steps[key] = { ...entry, changes: [...(entry.changes ?? []), ...spent] };
  }
  return steps;
}

export function convertCast(card: StoredCard<Format1Cast>, message: ChatMessage): Converted {
  const { pay, close } = card.ledger;
  const ledger = { ...card.ledger, ...(close?.state === "done" && dodgeSteps(card, message.timestamp ?? 0)) };
  // A blind cast's refund is worked out from what it paid.
  const reserved = pay?.notes?.find(({ code }) => code === "reserved");
  if (pay && reserved) ledger.pay = { ...pay, result: Number(reserved.cost) };
  return { facts: castFactsOf(card.facts), ledger };
}
