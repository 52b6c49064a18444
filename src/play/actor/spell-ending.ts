import { actorAt } from "../../foundry/documents.ts";
import type { Change } from "../../rules/core/change.ts";
import type { RunningSpell } from "../../rules/running/running-spell.ts";

/** Takes a running spell off one actor. */
export function endSpell(key: string): Change {
  return { path: `running.${key}`, set: null };
}

/** The other halves of a drain or a loan, which runs on two actors. */
export function tiesOf(spell: RunningSpell | null | undefined): { actor: string; key: string }[] {
  return (spell?.effects ?? []).flatMap(({ tiedTo }) => tiedTo ?? []);
}

/** The changes that end a running spell, and its other halves wherever this user can write them. */
export function spellEnding(key: string, spell: RunningSpell | null | undefined): Change[] {
  const ties = tiesOf(spell).filter(({ actor }) => actorAt(actor)?.isOwner);
  return [endSpell(key), ...ties.map((tie) => ({ other: tie.actor, changes: [endSpell(tie.key)] }))];
}
