import { isAtHand } from "../../data/actor/equipment.ts";
import { armsOf } from "../../data/item/grips.ts";
import { word } from "../../foundry/note-words.ts";
import { t } from "../../foundry/words.ts";
import { actionsOf } from "../../play/actor/actions.ts";
import { weaponOf, weaponsIn } from "../../play/actor/hands.ts";
import { possibleMoves, takeInHand, stow, makeMove } from "../../play/combat/moves.ts";
import { isLeaving, hasActionLeft } from "../../rules/combat/actions.ts";
import { STANDING_DEFENCES } from "../../rules/combat/defence.ts";
import { dataOf } from "../kit/actions.ts";
import { type FieldView, optionsOf, fieldFor, namesIn } from "../kit/fields.ts";
import type { Panel } from "../kit/panel.ts";
import { locationName } from "./body-panel.ts";

function handFields(actor: Actor): FieldView[] {
  const weapons = actor.itemTypes.weapon.filter(
    ({ system }) => system.kind !== "natural" && isAtHand(system) && system.left > 0,
  );
  if (weapons.length === 0) return [];
  const names = { "": t("Hands.empty"), ...Object.fromEntries(weapons.map(({ id, name }) => [id ?? "", name])) };
  return armsOf(actor).map(({ id, disabled }) => ({
    type: "select",
    change: "hand",
    key: id,
    label: t("Hands.heldBy", { arm: locationName(actor, id) }),
    value: "",
    options: disabled ? optionsOf({ "": t("Body.disabled") }, "") : optionsOf(names, weaponsIn(actor, id)[0]?.id ?? ""),
  }));
}

function standingDefenceField(actor: Actor): FieldView[] {
  if (actor.type !== "character" && !actor.hasPlayerOwner) return [];
  return [fieldFor(actor, "standingDefence", namesIn("Defend.choice", STANDING_DEFENCES), t("Defend.standing"))];
}

/** What each hand holds, and what a fighter may do in place of an attack. */
export const handsPanel: Panel<Actor> = {
  template: "combat/hands",
  tab: "combat",
  view(actor) {
    const leaving = actionsOf(actor).findLast(isLeaving);
    const moves = possibleMoves(actor).filter(
      (kind) => !isLeaving({ kind }) || hasActionLeft(actionsOf(actor), { kind }),
    );
    return {
      hands: [...handFields(actor), ...standingDefenceField(actor)],
      moves: actor.isOwner
        ? moves.map((id) => ({ id, label: t(`Tactic.${id}`), hint: word({ code: `move.${id}` }) }))
        : [],
      leaving: leaving && t(`Hands.${leaving.kind}${leaving.failed ? "Struck" : ""}`),
    };
  },
  changes: {
    hand(actor, field) {
      const arm = dataOf(field, "key");
      const [chosen, held] = [weaponOf(actor, field.value), weaponsIn(actor, arm)[0]];
      return chosen ? takeInHand(chosen, arm) : held && stow(held);
    },
  },
  actions: { move: (actor, control) => makeMove(actor.uuid, dataOf(control, "move")) },
};
