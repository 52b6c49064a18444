import { word } from "../../foundry/note-words.ts";
import { Refusal } from "../../foundry/refusal.ts";
import { ownedActor } from "../../play/engine/ownership.ts";
import { planCheck, rollCheck, canCheck } from "../../play/rolls/checks.ts";
import { usualOpposition } from "../../rules/core/opposed.ts";
import { dataOf, type Action } from "../kit/actions.ts";
import { percent } from "../kit/figures.ts";
import { oddsView } from "../kit/roll-view.ts";
import { openRollDialog } from "./roll-dialog.ts";

function openCheckDialog(actor: Actor, id: string, opening: number): Promise<unknown> {
  const { name } = planCheck(actor, id);
  return openRollDialog({
    name,
    roller: actor.name,
    icon: "d100",
    modifier: opening,
    preview({ modifier }) {
      if (!canCheck(ownedActor(actor.uuid), id)) throw new Refusal({ code: "skillGone", name });
      const { chance, working, refusals } = planCheck(actor, id, modifier);
      return {
        chance: percent(chance),
        odds: oddsView(chance),
        lines: working.map(word),
        refusals: refusals.map(word),
      };
    },
    roll: (options) => rollCheck(actor.uuid, id, options),
    oppose: async (options) =>
      (await import("./party-dialog.ts")).openPartyDialog({
        ...options,
        check: id,
        opposedBy: usualOpposition(id),
        actors: [actor.uuid],
      }),
  });
}

/** As with a spell, a click opens the dialog and Shift skips it. */
export function startCheck(actor: Actor, id: string, skipDialog: boolean, modifier = 0): Promise<unknown> {
  return skipDialog ? rollCheck(actor.uuid, id, modifier ? { modifier } : {}) : openCheckDialog(actor, id, modifier);
}

export const checkActions: Record<string, Action<Actor>> = {
  check: (actor, control, event) =>
    startCheck(actor, dataOf(control, "skill"), event.shiftKey, Number(dataOf(control, "modifier"))),
};

export const SKILL_DRAG = "TemplesAndRunesSkill";

export function skillDrag(actor: Actor, skill: string): string {
  return JSON.stringify({ type: SKILL_DRAG, actor: actor.uuid, skill });
}
