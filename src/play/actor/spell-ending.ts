import { actorAt } from "../../foundry/documents.ts";
import type { Operation } from "../../foundry/v14.ts";
import { type Change, present } from "../../rules/core/change.ts";
import type { RunningSpell } from "../../rules/running/running-spell.ts";
import { changeActor } from "../engine/batch.ts";

/** Takes a running spell off one actor. */
export function endSpell(key: string): { path: string; set: null } {
  return { path: `running.${key}`, set: null };
}

/** The other halves of a drain or a loan, which runs on two actors. */
export function tiesOf(spell: RunningSpell | null | undefined): { actor: string; key: string }[] {
  return (spell?.effects ?? []).flatMap(({ tiedTo }) => tiedTo ?? []);
}

/** The changes that end a spell's other halves, and theirs in turn. */
export function tieEndings(key: string, spell: RunningSpell | null | undefined, from?: string): Change[] {
  return tiesOf(spell).flatMap((tie) => {
    const other = actorAt(tie.actor);
    if (!other || tie.key === from) return [];
    const half = other.system.running[tie.key];
    const ending: Change = other.isOwner
      ? { other: tie.actor, changes: [endSpell(tie.key)] }
      : { other: tie.actor, changes: half ? [{ ...endSpell(tie.key), was: half }] : [], onlyRecorded: true };
    return [ending, ...tieEndings(tie.key, half, key)];
  });
}

export function spellEnding(key: string, spell: RunningSpell | null | undefined): Change[] {
  return [endSpell(key), ...tieEndings(key, spell)];
}

/** With no GM online, a wound or a roll can end one half where nobody may write the other. This ends what is left. */
export function endStrandedHalves(actor: Actor): Operation[] {
  const stranded = present(actor.system.running).filter(([, spell]) =>
    tiesOf(spell).some((tie) => {
      const other = actorAt(tie.actor);
      return other && !other.system.running[tie.key];
    }),
  );
  return changeActor(
    actor,
    stranded.flatMap(([key, spell]) => spellEnding(key, spell)),
  );
}
