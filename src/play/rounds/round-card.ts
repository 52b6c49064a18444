import { t } from "../../foundry/words.ts";
import type { Outcome } from "../../rules/core/change.ts";
import { hitPointNote, harm } from "../actor/harm.ts";
import { stateNotes } from "../actor/state-notes.ts";
import type { Party } from "../actor/targets.ts";
import { inSequence, previewWith } from "../engine/batch.ts";
import type { CardKind, Step } from "../engine/card.ts";
import type { SpellAt } from "../magic/ending-spells.ts";

export interface RoundFacts {
  /** The round of a fight that has ended; 0 for any other passing of time. */
  round: number;
  /** Only a card that format 1 left unsettled has blows that are `owed`. */
  rows: { who: Party; owed?: Parameters<typeof harm>[2][] }[];
  /** The spells that ran out meanwhile. */
  expired: SpellAt[];
  /** What would kill the player's character in the only row. It waits for a GM. */
  fatal?: Required<Outcome>;
}

/** Adds, to the lines that say what time did, those that say what has become of the actor. */
export function withEndState(before: Actor, after: Actor, told: Omit<Required<Outcome>, "changes">): typeof told {
  const change = after.system.hitPoints.value - before.system.hitPoints.value;
  return {
    notes: [...told.notes, ...stateNotes(before, after)],
    secrets: [...told.secrets, ...(change === 0 ? [] : [hitPointNote(before, change)])],
  };
}

function owedSteps(rows: RoundFacts["rows"]): Step[] {
  return rows.flatMap(({ who, owed }, index): Step[] => {
    if (!owed) return [];
    const resolve: Step["resolve"] = (actor, key) =>
      inSequence(
        actor,
        owed.map((blow, at) => (now: Actor) => harm(now, `${key}b${at}`, blow)),
      );
    return [{ key: `r${index}`, actor: who.actor, own: true, resolve }];
  });
}

function fatalStep(who: Party, { changes, ...told }: Required<Outcome>): Step {
  const resolve: Step["resolve"] = (actor) => ({ changes, ...withEndState(actor, previewWith(actor, changes), told) });
  return { key: "r0", actor: who.actor, own: true, confirm: "always", resolve };
}

/** The clock posts this card with its work done, unless that work is fatal. */
export const roundCard: CardKind<RoundFacts> = {
  type: "round",
  waits({ facts, ledger }) {
    const [row] = facts.rows;
    if (!facts.fatal || !row || ledger.r0) return null;
    return { actor: row.who.actor, name: t("Round.passes"), note: { code: "round.awaitsGm" }, gmOnly: true };
  },
  steps: ({ facts: { rows, fatal } }) => (fatal ? rows.map(({ who }) => fatalStep(who, fatal)) : owedSteps(rows)),
};
