import type { RollDie } from "../../core/dice.ts";
import { powLost } from "./calling.ts";
import type { Catalogue, CreationDraft } from "./draft.ts";
import { pickSpells } from "./priest.ts";
import { reviewDraft } from "./review.ts";
import { levelsRaised, rollRuneDice } from "./sorcerer.ts";
import { suggestPoints } from "./suggest-points.ts";

/**
 * Spends the POW that would be lost, and then the skill points. A priest with no spell yet spends all but one point of
 * POW; one who has chosen some is taken to be saving the rest.
 */
export function spendTheRest(draft: CreationDraft, catalogue: Catalogue, rollDie: RollDie): CreationDraft {
  const review = reviewDraft(draft, catalogue);
  const { rolled, age, pow, calling } = review;
  const lost = powLost(rolled.pow, age, pow.spent);
  const next = { ...draft };
  if (draft.path === "temple") {
    const count = Math.max(lost, pow.spent === 0 ? pow.total - 1 : 0);
    next.spells = [...draft.spells, ...pickSpells(draft, catalogue, review, count, rollDie)];
  }
  if (draft.path === "rune") {
    next.levels = levelsRaised(draft, Object.keys(calling.runes), lost);
    next.runeDice = rollRuneDice(next, catalogue, rollDie);
  }
  return { ...next, points: suggestPoints(next, catalogue, rollDie) };
}
