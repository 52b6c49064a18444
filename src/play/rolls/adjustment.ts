import type { FactsOf } from "../../data/cards/card-types.ts";
import type { Adjustment } from "../../data/cards/roll-parts.ts";
import { Refusal, refuseIfAny } from "../../foundry/refusal.ts";
import { LOCATION_DIE } from "../../rules/combat/body-plans.ts";
import { outOfRange } from "../../rules/core/note.ts";
import { harm, heal, struckAt } from "../actor/harm.ts";
import { imposedBy } from "../actor/imposing.ts";
import { partiesFrom } from "../actor/targets.ts";
import type { Card, CardKind } from "../engine/card.ts";
import { DiceCup } from "../engine/dice-cup.ts";
import { postCard } from "../engine/post.ts";

const MOST_POINTS = 9999;

export type AdjustmentFacts = FactsOf<"adjustment">;

/** Any number, applied as damage or healing. What its author doesn't own waits for a GM to confirm it. */
export const adjustmentCard: CardKind<AdjustmentFacts> = {
  type: "adjustment",
  steps: ({ facts: { kind, amount, targets }, message }) =>
    targets.map(({ actor, d20 }, index) => ({
      key: `t${index}`,
      ...imposedBy(message, actor),
      resolve(target, key) {
        if (kind === "healing") return heal(target, key, amount, { wholeBody: true });
        if (kind === "generalDamage") return harm(target, key, { damage: amount, ignoresArmor: true });
        return harm(target, key, { damage: amount, location: struckAt(target, d20) });
      },
    })),
};

export async function applyAmount(
  kind: Adjustment,
  amount: number,
  uuids: readonly string[],
  mode?: string,
): Promise<Card> {
  refuseIfAny(outOfRange("amount", amount, 0, MOST_POINTS));
  if (uuids.length === 0) throw new Refusal({ code: "nobodyChosen" });
  const cup = new DiceCup();
  const targets: AdjustmentFacts["targets"] = [];
  for (const party of partiesFrom(uuids))
    targets.push({ ...party, d20: kind === "damage" ? await cup.die(LOCATION_DIE) : 0 });
  return postCard(adjustmentCard, { kind, amount, targets }, { mode, cup });
}
