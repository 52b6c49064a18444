/* Taking a condition off by hand: on the sheet, or by removing its icon. */

import { statusCauses, causesOf } from "../../data/actor/causes.ts";
import { actorUnder } from "../../foundry/documents.ts";
import { onHook } from "../../foundry/hooks.ts";
import { word } from "../../foundry/note-words.ts";
import { Refusal } from "../../foundry/refusal.ts";
import { notify } from "../../foundry/words.ts";
import { type Condition, CONDITION_RULES, conditionOfStatus } from "../../rules/conditions/conditions.ts";
import type { Outcome } from "../../rules/core/change.ts";
import { mirrorOperations, changeActor } from "../engine/batch.ts";
import { registerActorJob, ACTOR_AND_EFFECT_CHANGES } from "../engine/jobs.ts";
import { ownedActor, requireGm } from "../engine/ownership.ts";
import { write } from "../engine/writer.ts";
import { liftCondition, whyItStands } from "./conditions.ts";
import { postRecord } from "./records.ts";
import { partyOf } from "./targets.ts";
import { conditionIcon, isPlainStatus } from "./token-icons.ts";

/** Spells must be ended, and wounds healed. `ofWounds` also stops bleeding, and lifts a death whose wounds are mended. */
function lifted(actor: Actor, condition: Condition, ofWounds: boolean): Outcome {
  return liftCondition(actor, condition, ["affliction", "status", ...(ofWounds ? (["wounds"] as const) : [])]);
}

/** Posts a card, so that it can be undone. Rejects, with the reason, if there is nothing that a user can lift. */
export async function liftByHand(uuid: string, condition: Condition): Promise<void> {
  const actor = ownedActor(uuid);
  if (CONDITION_RULES[condition].onlyGmLifts) requireGm();
  const { changes, notes = [] } = lifted(actor, condition, game.user.isGM);
  if (changes.length === 0) throw new Refusal(...notes);
  await postRecord({
    title: { code: "condition.lifted", condition },
    img: conditionIcon(condition),
    rows: [{ who: partyOf(actor), notes, changes }],
  });
}

/** The mirror puts an icon back for as long as a cause stands. */
async function onIconRemoved(effect: ActiveEffect, _options: object, userId: string): Promise<void> {
  const actor = actorUnder(effect);
  if (userId !== game.user.id || !actor || actor.pack || actor.system.lifted[effect.id ?? ""]) return;
  // An effect that does more than show a status is a cause of its own, and takes no other with it.
  if (!isPlainStatus(effect)) return;
  for (const condition of [...effect.statuses].flatMap((status) => conditionOfStatus(status) ?? [])) {
    const shownElsewhere = statusCauses(actor).some((cause) => cause.condition === condition);
    if (shownElsewhere || !actor.system.conditions.has(condition)) continue;
    const mayLift = game.user.isGM || !CONDITION_RULES[condition].onlyGmLifts;
    if (mayLift) await write(() => changeActor(actor, lifted(actor, condition, condition === "dead").changes));
    const standing = causesOf(actor).find((cause) => cause.condition === condition);
    if (standing) notify("warn", word(mayLift ? whyItStands(standing) : { code: "gmOnly" }));
  }
}

export function watchIcons(): void {
  onHook("deleteActiveEffect", onIconRemoved);
  registerActorJob(mirrorOperations, ACTOR_AND_EFFECT_CHANGES);
}
