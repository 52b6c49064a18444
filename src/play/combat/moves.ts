/* What a fighter does with a turn or with their hands, other than attack. */

import { causesOf } from "../../data/actor/causes.ts";
import { Refusal, refuseIfAny } from "../../foundry/refusal.ts";
import { iconPath } from "../../foundry/system.ts";
import { isLeaving } from "../../rules/combat/actions.ts";
import { type Move, type MoveId, MOVE_IDS, MOVES } from "../../rules/combat/moves.ts";
import type { Change } from "../../rules/core/change.ts";
import { isOneOf } from "../../rules/core/records.ts";
import { presentRound, actionWarnings, spendAction } from "../actor/actions.ts";
import { may, liftCondition, whyItStands, whyNot } from "../actor/conditions.ts";
import type { WeaponItem } from "../actor/fighter.ts";
import { whyNotWield, drawWeapon, letGo } from "../actor/hands.ts";
import { postRecord, type RecordRow } from "../actor/records.ts";
import { partyOf } from "../actor/targets.ts";
import { changeActor } from "../engine/batch.ts";
import { ownedActor } from "../engine/ownership.ts";
import { write } from "../engine/writer.ts";
import { busyWith } from "../magic/prepare-cast.ts";

export function possibleMoves(actor: Actor): MoveId[] {
  const fighter = { fighting: !!presentRound(actor), prone: actor.system.conditions.has("prone") };
  return MOVE_IDS.filter((id) => MOVES[id].possible(fighter) && may(actor, "move"));
}

/** Refuses to end a condition that a wound or a spell keeps up. */
function moveChanges(actor: Actor, id: MoveId): Change[] {
  const { ends }: Move = MOVES[id];
  if (!ends) return [];
  const lasting = causesOf(actor).find(
    ({ condition, source }) => condition === ends && source !== "affliction" && source !== "status",
  );
  if (lasting) throw new Refusal(whyItStands(lasting));
  return liftCondition(actor, ends).changes;
}

/** Stands up, disengages or runs. Like a second attack, standing up with no action left gets a warning. */
export async function makeMove(uuid: string, id: string, { mode }: { mode?: string } = {}): Promise<ChatMessage> {
  const actor = ownedActor(uuid);
  if (!isOneOf(MOVE_IDS, id))
    throw new Refusal({ code: "unknownTactic", name: String(id), known: MOVE_IDS.join(", ") });
  refuseIfAny([...whyNot(actor, "move"), ...busyWith(actor)]);
  if (!possibleMoves(actor).includes(id)) throw new Refusal({ code: "tacticImpossible", tactic: id });
  const warnings = actionWarnings(actor, { kind: id });
  if (isLeaving({ kind: id })) refuseIfAny(warnings);
  const changes = moveChanges(actor, id);
  const spent = spendAction(actor, foundry.utils.randomID(), { kind: id });
  const row: RecordRow = {
    who: partyOf(actor),
    notes: [{ code: `move.${id}` }, ...warnings],
    changes: [...changes, ...spent],
  };
  return (
    await postRecord(
      { title: { code: "move.title", tactic: id }, img: iconPath("sword"), rows: [row] },
      { speaker: actor, mode },
    )
  ).message;
}

function changeHands(weapon: WeaponItem, changesOf: (actor: Actor) => Change[]): Promise<unknown> {
  const actor = ownedActor(weapon.actor?.uuid ?? "");
  return write(() => changeActor(actor, changesOf(actor)));
}

/** Draws a weapon, into one arm if that is named, and stows whatever is in its way. */
export function takeInHand(weapon: WeaponItem, arm = ""): Promise<unknown> {
  return changeHands(weapon, (actor) => {
    refuseIfAny(whyNotWield(actor, weapon));
    return drawWeapon(actor, weapon, arm).changes;
  });
}

export function stow(weapon: WeaponItem): Promise<unknown> {
  return changeHands(weapon, (actor) => letGo(actor, weapon));
}

/** Gathers all of a stack that has been thrown. */
export function pickUp(weapon: WeaponItem): Promise<unknown> {
  return changeHands(weapon, () => [{ item: weapon.id ?? "", path: "thrown", set: 0 }]);
}
