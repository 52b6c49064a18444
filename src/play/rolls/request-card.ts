/* One card of rolls by several actors: a GM's request to the party, or the two sides of an opposed roll. */

import { skillIdFor } from "../../data/actor/languages.ts";
import type { FactsOf } from "../../data/cards/card-types.ts";
import type { RequestRow } from "../../data/cards/roll-parts.ts";
import { actorAt } from "../../foundry/documents.ts";
import { refuseIfAny } from "../../foundry/refusal.ts";
import type { Change } from "../../rules/core/change.ts";
import { gradeRoll } from "../../rules/core/d100.ts";
import { opposedVerdict } from "../../rules/core/opposed.ts";
import { type CardKind, type Step, tooLate } from "../engine/card.ts";
import { owns, ownedActor } from "../engine/ownership.ts";
import { type CheckPlan, canCheck, checkName, planCheck, tickChanges } from "./checks.ts";

export type RequestFacts = FactsOf<"request">;

export const hasYetToRoll = ({ result, refusals }: RequestRow): boolean => !result && !refusals;

export const actorsIn = (rows: readonly RequestRow[]): Actor[] => rows.flatMap(({ who }) => actorAt(who.actor) ?? []);

function checkOf({ check, opposedBy = check }: RequestFacts, row: RequestRow): string {
  return row.opposes ? opposedBy : check;
}

export function planRow(facts: RequestFacts, row: RequestRow): Omit<CheckPlan, "name"> {
  const [actor, check] = [actorAt(row.who.actor), checkOf(facts, row)];
  if (!actor) return { chance: 0, working: [], refusals: [{ code: "actorMissing" }] };
  if (!canCheck(actor, check))
    return { chance: 0, working: [], refusals: [{ code: "unlearned", skill: checkName(check, actorsIn(facts.rows)) }] };
  return row.opposes ? planCheck(actor, check) : planCheck(actor, check, facts.modifier, facts);
}

export function rolledRow(facts: RequestFacts, row: RequestRow, roll: number): RequestRow {
  const { chance, working, refusals } = planRow(facts, row);
  refuseIfAny(refusals);
  // The resistance table has no grades but these two.
  const grade = facts.against === undefined ? gradeRoll(chance, roll) : roll <= chance ? "success" : "failure";
  return { ...row, result: { chance, roll, grade, working } };
}

/** How a row of an opposed roll has fared; nothing while it or the other side has yet to roll. */
export function verdictOf({ rows }: RequestFacts, row: RequestRow): ReturnType<typeof opposedVerdict> | undefined {
  const others = rows.filter(({ opposes }) => opposes !== row.opposes);
  if (others.length === 0 || [row, ...others].some(hasYetToRoll)) return undefined;
  return opposedVerdict(
    row.result,
    others.map(({ result }) => result),
  );
}

export const requestCard: CardKind<RequestFacts, { roll: { index: number; roll: number } }> = {
  type: "request",
  steps: ({ facts, message }) =>
    facts.rows.flatMap((row, index): Step[] => {
      if (!row.result) return [];
      const changes = (actor: Actor): Change[] =>
        tickChanges(actor, skillIdFor(actor, checkOf(facts, row)), row.result?.grade);
      const step = {
        key: `r${index}`,
        actor: row.who.actor,
        telltale: true,
        resolve: (actor: Actor) => ({ changes: changes(actor) }),
      };
      const actor = actorAt(row.who.actor);
      if (!row.opposes || !actor || owns(message.author, actor)) return [{ ...step, own: true }];
      // A player's card gives somebody else's character a tick only with a GM's leave.
      return changes(actor).length > 0 ? [{ ...step, confirm: "always" }] : [];
    }),
  waits({ facts }) {
    const [actor, ...others] = facts.rows
      .filter(hasYetToRoll)
      .flatMap(({ who }) => (actorAt(who.actor) ? who.actor : []));
    return actor ? { actor, others, name: checkName(facts.check), note: { code: "awaitsRoll" }, gmOnly: true } : null;
  },
  cancel: ({ facts }) => ({
    ...facts,
    rows: facts.rows.map((row) => (hasYetToRoll(row) ? { ...row, refusals: [{ code: "notWaitedFor" }] } : row)),
  }),
  answers: {
    roll({ facts }, user, { index, roll }) {
      const row = facts.rows[index];
      if (!row || !hasYetToRoll(row)) throw tooLate();
      ownedActor(row.who.actor, user);
      return { ...facts, rows: facts.rows.with(index, rolledRow(facts, row, roll)) };
    },
  },
};
