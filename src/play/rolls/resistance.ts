import type { FactsOf } from "../../data/cards/card-types.ts";
import { refuseIfAny } from "../../foundry/refusal.ts";
import { outOfRange, type Note } from "../../rules/core/note.ts";
import { overcomes, RESISTANCE_LIMIT } from "../../rules/core/resistance.ts";
import { readModifier } from "../../rules/core/typed-modifier.ts";
import { partyOf } from "../actor/targets.ts";
import type { Card, CardKind } from "../engine/card.ts";
import { DiceCup } from "../engine/dice-cup.ts";
import { postCard } from "../engine/post.ts";

export interface Contest {
  active: number;
  passive: number;
  modifier: number;
}

export type ResistanceFacts = FactsOf<"resistance">;

export const resistanceCard: CardKind<ResistanceFacts> = { type: "resistance", steps: () => [] };

export function contestWorking({ active, passive, modifier }: Contest): Note[] {
  return [
    { code: "resistanceTable", active, passive },
    ...(modifier ? [{ code: "modifier" as const, value: modifier }] : []),
    { code: "resistanceLimits" },
  ];
}

export function contestRefusals(contest: Partial<Contest>): Note[] {
  const refusals = (["active", "passive"] as const).flatMap((side) =>
    outOfRange(side, contest[side], 0, RESISTANCE_LIMIT),
  );
  readModifier(contest.modifier, refusals);
  return refusals;
}

/** A roll on the resistance table between any two numbers. */
export async function rollResistance(
  active: number,
  passive: number,
  { modifier = 0, mode, speaker }: { modifier?: number; mode?: string; speaker?: Actor | null } = {},
): Promise<Card> {
  refuseIfAny(contestRefusals({ active, passive, modifier }));
  const cup = new DiceCup();
  const roll = await cup.die(100);
  const overcome = overcomes(roll, active, passive, modifier);
  return postCard(
    resistanceCard,
    { active, passive, modifier, roll, overcome, ...(speaker && { who: partyOf(speaker) }) },
    { speaker, mode, cup, settled: true },
  );
}
