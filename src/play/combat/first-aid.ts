import type { FactsOf } from "../../data/cards/card-types.ts";
import { actorAt } from "../../foundry/documents.ts";
import { Refusal, refuseIfAny } from "../../foundry/refusal.ts";
import { firstAid, firstAidDice, woundToTreat } from "../../rules/combat/first-aid.ts";
import type { Change } from "../../rules/core/change.ts";
import { gradeRoll } from "../../rules/core/d100.ts";
import { isDead, isHelpless, isSenseless } from "../actor/fighter.ts";
import { hitPointNote, locationLabel } from "../actor/harm.ts";
import { partyOf } from "../actor/targets.ts";
import { previewWith } from "../engine/batch.ts";
import type { Card, CardKind, StepResult } from "../engine/card.ts";
import { DiceCup } from "../engine/dice-cup.ts";
import { ownedActor } from "../engine/ownership.ts";
import { postCard } from "../engine/post.ts";
import { planCheck, tickChanges, type CheckPlan } from "../rolls/checks.ts";

export type TreatmentFacts = FactsOf<"treatment">;

export interface TreatmentOrder {
  /** The UUID of a token or actor. Left out, the healer is the patient. */
  patient?: string;
  /** Left out, the most urgent. */
  location?: string;
  modifier?: number;
  mode?: string;
}

function treat(patient: Actor, key: string, { wound: woundKey, grade, amount }: TreatmentFacts): StepResult {
  const { body } = patient.system;
  const wound = body.wounds[woundKey];
  if (!wound || wound.treated) return { refusals: [{ code: "nothingToTreat" }] };
  const { healed, harm, treated } = firstAid(body, woundKey, grade, amount);
  const changes: Change[] =
    treated || harm
      ? [{ key, hitPoints: { kind: "treatment", wound: woundKey, healed, harm, ...(treated && { treated }) } }]
      : [];
  const bleeds = previewWith(patient, changes).system.conditions.has("bleeding");
  const code = treated ? "woundTreated" : harm ? "woundWorsened" : "woundUntreated";
  return {
    changes,
    notes: [
      { code, location: locationLabel(patient, wound.location) },
      ...(bleeds ? [{ code: "stillBleeds" as const }] : []),
    ],
    secrets: treated || harm ? [hitPointNote(patient, healed - harm)] : [],
  };
}

export const treatmentCard: CardKind<TreatmentFacts> = {
  type: "treatment",
  steps: ({ facts }) => [
    {
      key: "tick",
      actor: facts.healer.actor,
      own: true,
      resolve: (healer) => ({ changes: tickChanges(healer, "firstAid", facts.grade) }),
    },
    {
      key: "treat",
      actor: facts.patient.actor,
      after: "tick",
      confirm: "bySetting",
      resolve: (patient, key) => treat(patient, key, facts),
    },
  ],
};

export function planFirstAid(
  healer: Actor,
  patient: Actor,
  { location, modifier }: TreatmentOrder,
): CheckPlan & { wound: string } {
  const plan = planCheck(healer, "firstAid", modifier);
  const wound = woundToTreat(patient.system.body, location) ?? "";
  // Anybody who is conscious can treat their own wounds.
  if (healer.uuid === patient.uuid ? isSenseless(healer) : isHelpless(healer))
    plan.refusals.push({ code: "healerHelpless" });
  if (!wound) plan.refusals.push({ code: "nothingToTreat" });
  else if (isDead(patient)) plan.refusals.push({ code: "targetDead" });
  return { ...plan, wound };
}

export async function giveFirstAid(uuid: string, order: TreatmentOrder = {}): Promise<Card<TreatmentFacts>> {
  const [healer, patient] = [ownedActor(uuid), actorAt(order.patient ?? uuid)];
  if (!patient) throw new Refusal({ code: "actorMissing" });
  const { refusals, ...plan } = planFirstAid(healer, patient, order);
  refuseIfAny(refusals);
  const cup = new DiceCup();
  const roll = await cup.die(100);
  const grade = gradeRoll(plan.chance, roll);
  const amount = await cup.roll(firstAidDice(grade));
  const facts = { ...plan, name: "firstAid", healer: partyOf(healer), patient: partyOf(patient), roll, grade, amount };
  return postCard(treatmentCard, facts, { speaker: healer, mode: order.mode, cup });
}
