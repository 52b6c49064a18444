import { Refusal } from "../foundry/note-words.ts";
import type { Note } from "../rules/core/note.ts";
import { isWholeBetween } from "../rules/core/numbers.ts";
import { readModifier } from "../rules/magic/cast-plan.ts";
import type { Card, CardKind } from "./cards/card.ts";
import { postCard } from "./cards/post.ts";
import { DiceCup } from "./dice-cup.ts";

export const RESISTANCE_LIMIT = 9999;

export interface Contest {
  active: number;
  passive: number;
  modifier: number;
}

export const resistanceCard: CardKind<Contest & { roll: number }> = { type: "resistance", steps: () => [] };

export function contestRefusals(contest: Partial<Contest>): Note[] {
  const bad = (["active", "passive"] as const).filter((field) => !isWholeBetween(contest[field], 0, RESISTANCE_LIMIT));
  const refusals: Note[] = bad.map((field) => ({ code: "badNumber", field, min: 0, max: RESISTANCE_LIMIT }));
  readModifier(contest.modifier, refusals);
  return refusals;
}

/** A roll on the resistance table between any two numbers. */
export async function rollResistance(
  active: number,
  passive: number,
  { modifier = 0, mode, speaker }: { modifier?: number; mode?: string; speaker?: Actor | null } = {},
): Promise<Card> {
  const refusals = contestRefusals({ active, passive, modifier });
  if (refusals.length > 0) throw new Refusal(...refusals);
  const cup = new DiceCup();
  return postCard(
    resistanceCard,
    { active, passive, modifier, roll: await cup.die(100) },
    { speaker, mode, cup, settled: true },
  );
}
