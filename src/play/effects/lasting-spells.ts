import { isImmune } from "../../rules/conditions/creatures.ts";
import { drainedConditions } from "../../rules/conditions/drained.ts";
import { present, type Change, type Outcome } from "../../rules/core/change.ts";
import { CHARACTERISTICS } from "../../rules/core/characteristics.ts";
import type { Note } from "../../rules/core/note.ts";
import { isOneOf } from "../../rules/core/records.ts";
import { bonusesFrom } from "../../rules/effects/rolled-effect.ts";
import { afterDispelling } from "../../rules/running/dispelling.ts";
import type { RunningSpell } from "../../rules/running/running-spell.ts";
import { conflictSurvivors } from "../../rules/sorcery/contests.ts";
import { interact, interactionOf } from "../../rules/sorcery/interaction.ts";
import type { Sorcery } from "../../rules/sorcery/rune-power.ts";
import { usesOf } from "../../rules/sorcery/split.ts";
import { spellEnding, tieEndings } from "../actor/spell-ending.ts";
import type { Landing } from "./roll-effects.ts";

/** The spells on an actor, oldest first. An undo may have put one back after those that began later. */
export function spellsByAge({ system }: Actor): [string, RunningSpell][] {
  return present(system.running).sort(([, a], [, b]) => (a.order ?? 0) - (b.order ?? 0));
}

export function startSpell(actor: Actor, key: string, spell: RunningSpell): Change {
  const order = (spellsByAge(actor).at(-1)?.[1].order ?? 0) + 1;
  return { path: `running.${key}`, set: { ...spell, order } };
}

/** Points come off as differences, so they can be undone in any order. The end and the effects must be undone in order. */
function wearingDown(key: string, spell: RunningSpell, left: RunningSpell): Change[] {
  const path = `running.${key}`;
  const points = Object.entries(spell.sorcery?.split ?? {}).flatMap(([rune, uses]) =>
    usesOf(rune).map((use) => ({
      path: `${path}.sorcery.split.${rune}.${use}`,
      add: (left.sorcery?.split[rune]?.[use] ?? 0) - (uses[use] ?? 0),
    })),
  );
  return [
    ...[{ path: `${path}.points`, add: left.points - spell.points }, ...points].filter(({ add }) => add !== 0),
    { path: `${path}.endsAt`, set: left.endsAt, inOrder: true },
    { path: `${path}.effects`, set: left.effects, inOrder: true },
  ];
}

export function dispel(key: string, spell: RunningSpell, points: number): Outcome {
  const left = afterDispelling(spell, points, game.time.worldTime);
  const code = !left ? "dispelled" : left === spell ? "withstandsDispel" : "wornDown";
  const changes = left ? wearingDown(key, spell, left) : spellEnding(key, spell);
  return { changes, notes: [{ code, name: spell.name, points: left?.points ?? 0 }] };
}

/** The running sorcery that this one would contest. */
export function rivalOf(actor: Actor, incoming: Sorcery | null | undefined): [string, RunningSpell] | undefined {
  return present(actor.system.running).find(
    ([, { sorcery }]) => incoming && sorcery && interactionOf(sorcery, incoming) === "conflict",
  );
}

function effectSubjects({ effects }: RunningSpell): Parameters<typeof interact>[0] {
  return effects.map(({ kind, subject = "" }) => ({ kind, subject }));
}

/** A running spell that does the same sort of thing, where just one of the two is sorcery. */
function foreignTo(actor: Actor, spell: RunningSpell): RunningSpell | undefined {
  const magic = actor.system.spells.filter(({ source }) => source !== "natural" && spell.source !== "natural");
  return magic.find(
    (other) =>
      (other.source === "rune") !== (spell.source === "rune") && interact(effectSubjects(other), effectSubjects(spell)),
  );
}

/** Says what becomes of an actor whose characteristic a spell takes to 0. Whoever settles the card tells of a death. */
function drainedNotes({ system }: Actor, spell: RunningSpell): Note[] {
  const { characteristics, stats, creature, conditions } = system;
  const after = { ...stats };
  for (const [id, amount] of bonusesFrom([spell]))
    if (isOneOf(CHARACTERISTICS, id)) after[id] = Math.max(0, after[id] + amount);
  const gained = drainedConditions(characteristics, after, creature).filter(
    (condition) => condition !== "dead" && !conditions.has(condition) && !isImmune(creature, condition),
  );
  return [...new Set(gained)].map((condition) => ({ code: "condition.gains", condition }));
}

/** Sets a spell running on an actor, unless one that is already there keeps it out. */
export function settleAmongSpells(actor: Actor, key: string, spell: RunningSpell, rolls?: Landing["contest"]): Outcome {
  const foreign = foreignTo(actor, spell);
  // The caster's half of a drain has begun already.
  const keptOut = tieEndings(key, spell);
  // The texts never set temple magic beside sorcery, so there we only warn.
  const onlyWarns = foreign?.source === "temple" || spell.source === "temple";
  if (foreign && !onlyWarns) return { changes: keptOut, notes: [{ code: "earlierPrevails", name: foreign.name }] };
  const notes: Note[] = foreign ? [{ code: "doesNotMix", name: foreign.name }] : [];
  if (spell.effects.length === 0) notes.push({ code: "takesHold" });
  const rival = rivalOf(actor, spell.sorcery);
  if (!rival || !rolls)
    return { changes: [startSpell(actor, key, spell)], notes: [...notes, ...drainedNotes(actor, spell)] };
  const [rivalKey, holder] = rival;
  const { name, points } = holder;
  const [newStays, oldStays] = conflictSurvivors([spell.points, points], rolls);
  return {
    changes: [
      ...(oldStays ? [] : spellEnding(rivalKey, holder)),
      ...(newStays ? [startSpell(actor, key, spell)] : keptOut),
    ],
    notes: [
      ...notes,
      { code: "conflictRolls", name, points: spell.points, against: points, roll: rolls[0], rivalRoll: rolls[1] },
      { code: newStays ? "conflictWon" : oldStays ? "conflictLost" : "conflictBothEnd", name },
    ],
  };
}
