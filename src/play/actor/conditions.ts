/* Who may act, what their rolls gain and lose, and giving and lifting a condition. */

import { type Cause, causesOf, bleedingWounds } from "../../data/actor/causes.ts";
import { buildOf } from "../../data/actor/hit-points.ts";
import { playStateOf } from "../../data/actor/play-state.ts";
import { bodyState } from "../../rules/combat/body.ts";
import {
  type Act,
  CONDITION_RULES,
  forbidding,
  type RollKind,
  type Affliction,
  type Condition,
} from "../../rules/conditions/conditions.ts";
import { isImmune } from "../../rules/conditions/creatures.ts";
import { type RollCircumstances, type ModifiedChance, modifiedChance } from "../../rules/conditions/modifiers.ts";
import { type Change, type Outcome, present, NOTHING, joinOutcomes, revival } from "../../rules/core/change.ts";
import { nextOrder } from "../../rules/core/entry-log.ts";
import type { Note } from "../../rules/core/note.ts";
import { sideOf } from "../../rules/temple/temples.ts";
import { spellEnding } from "./spell-ending.ts";
import { trueSightReaches } from "./true-sight.ts";

/** The refusal of an act that an actor's conditions forbid, naming the condition; none if it may. */
export function whyNot(actor: Actor, act: Act, target?: Actor | null): Note[] {
  const obeyed = (cause: Cause): boolean => !!CONDITION_RULES[cause.condition].obeys && cause.by === target?.uuid;
  const condition = forbidding(actor.system.conditions, act);
  if (condition) return [{ code: `cannot.${act}`, condition }];
  const master = act === "attack" && target ? causesOf(actor).find(obeyed) : undefined;
  return master ? [{ code: "cannot.turnOn", condition: master.condition }] : [];
}

export function may(actor: Actor, act: Act): boolean {
  return !forbidding(actor.system.conditions, act);
}

export interface RollOptions extends Pick<RollCircumstances, "modifier" | "others"> {
  /** An attack's target, or the attacker that a defence meets. */
  opponent?: Actor | null;
  /** How far away the opponent is said to be, for when there is no map. */
  meters?: number | null;
}

/** Those of an opponent's conditions that count in this actor's rolls. */
export function conditionsFacing(
  actor: Actor,
  opponent?: Actor | null,
  meters?: number | null,
): Set<Condition> | undefined {
  if (!opponent) return undefined;
  const side = actor.system.temple && sideOf(actor.system.temple);
  const counts = (id: Condition): boolean =>
    id === "invisible"
      ? !trueSightReaches(actor, opponent, meters)
      : (CONDITION_RULES[id].onlyAgainst ?? side) === side;
  return new Set([...opponent.system.conditions].filter(counts));
}

export function chanceOf(actor: Actor, roll: RollKind, skill: number, options: RollOptions = {}): ModifiedChance {
  const conditions = {
    own: actor.system.conditions,
    opponent: conditionsFacing(actor, options.opponent, options.meters),
  };
  return modifiedChance(skill, { ...options, roll, ...conditions });
}

export type AfflictionDetails = Partial<Omit<Affliction, "condition" | "endsAt">> & { seconds?: number };

/** Gives a condition for a cause of its own, whether or not the actor has it already. `key` is the step's. */
export function afflict(key: string, condition: Condition, { seconds, ...details }: AfflictionDetails = {}): Change {
  const { startedAt = game.time.worldTime } = details;
  const endsAt = seconds === undefined ? null : startedAt + seconds;
  const affliction: Affliction = { condition, by: "", subject: "", strength: 0, ...details, startedAt, endsAt };
  return { path: `afflictions.${key}${condition}`, set: affliction };
}

/** The same, with its line on the card. A creature that is immune is left as it is. */
export function giveCondition(actor: Actor, key: string, condition: Condition, details?: AfflictionDetails): Outcome {
  if (isImmune(actor.system.creature, condition)) return immunity(condition);
  return { changes: [afflict(key, condition, details)], notes: [{ code: "condition.gains", condition }] };
}

export function immunity(condition: Condition): Outcome {
  return { changes: [], notes: [{ code: "condition.immune", condition }] };
}

/** Marks these causes as lifted, and forgets the marks whose wounds or effects are gone. */
function markLifted(actor: Actor, keys: readonly string[], condition: Condition, keep?: { keep: true }): Change[] {
  const { lifted, body } = actor.system;
  const effects = new Set([...actor.allApplicableEffects()].map(({ id }) => id));
  const stale = present(lifted).filter(([key]) => !body.wounds[key] && !effects.has(key));
  return [
    ...stale.map(([key]): Change => ({ path: `lifted.${key}`, set: null, keep: true })),
    ...keys.map((key): Change => ({ path: `lifted.${key}`, set: { condition }, ...keep })),
  ];
}

function hasMortalWounds(actor: Actor): boolean {
  return bodyState({ ...buildOf(actor), wounds: actor.system.body.wounds }).statuses.includes("dead");
}

/** The changes that end one cause; none where only healing or MP can. Ending a spell's condition ends the spell. */
export function endCause(actor: Actor, { source, key, condition }: Cause): Change[] {
  if (source === "affliction") return [{ path: `afflictions.${key}`, set: null }];
  if (source === "spell") return spellEnding(key, actor.system.running[key]);
  if (source === "wounds" && condition === "bleeding") {
    return markLifted(actor, bleedingWounds(actor.system, actor.system.body.wounds[key]?.location ?? ""), condition);
  }
  if (source === "wounds" && condition === "dead") {
    return hasMortalWounds(actor) ? [] : [revival(`at${nextOrder(playStateOf(actor).hitPointLog)}`)];
  }
  if (source !== "status") return [];
  // No card can put back a deleted effect, so the status becomes an affliction and that is ended.
  const standIn = { ...afflict(key, condition), keep: true as const };
  const ended = { path: `afflictions.${key}${condition}`, set: null };
  return [...markLifted(actor, [key], condition, { keep: true }), standIn, ended];
}

/** Lifts a condition as far as these sources cause it. By default a spell's stays, as for one who stands up. */
export function liftCondition(
  actor: Actor,
  condition: Condition,
  sources: readonly Cause["source"][] = ["affliction", "status"],
): Outcome {
  const all = causesOf(actor).filter((cause) => cause.condition === condition);
  const ends = all.map((cause) => (sources.includes(cause.source) ? endCause(actor, cause) : []));
  const standing = all.find((_cause, at) => ends[at]?.length === 0);
  if (all.length === 0) return NOTHING;
  return { changes: ends.flat(), notes: [standing ? whyItStands(standing) : { code: "condition.loses", condition }] };
}

export function whyItStands({ condition, source, name = "" }: Cause): Note {
  if (source === "wounds" && condition === "dead") return { code: "condition.staysDead" };
  if (source === "wounds" || source === "magicPoints" || source === "drained")
    return { code: `condition.stands.${source}`, condition };
  return { code: "condition.stands.named", condition, name };
}

/** Ends what a wound or an attack ends: the sleeper wakes, and the befuddled come to their senses. */
export function rouse(actor: Actor, by: "hurt" | "attacked"): Outcome {
  const ended = [...actor.system.conditions].filter((id) => CONDITION_RULES[id].endsWhen === by);
  return joinOutcomes(ended.map((id) => liftCondition(actor, id, ["affliction", "status", "spell"])));
}
