import { nameIn, t } from "../../foundry/words.ts";
import { liftByHand } from "../../play/actor/lifting.ts";
import { conditionIcon } from "../../play/actor/token-icons.ts";
import { CONDITION_RULES, CONDITION_IDS } from "../../rules/conditions/conditions.ts";
import { isOneOf } from "../../rules/core/records.ts";
import { dataOf } from "../kit/actions.ts";
import type { Panel } from "../kit/panel.ts";

/** Always in sight while there is anything in it. */
export const conditionsPanel: Panel<Actor> = {
  template: "conditions/strip",
  visible: ({ system }) => system.conditions.size > 0,
  view: (actor) => ({
    conditions: [...actor.system.conditions].map((id) => {
      const { derived, onlyGmLifts } = CONDITION_RULES[id];
      const name = nameIn("Condition", id);
      return {
        id,
        name,
        img: conditionIcon(id),
        hint: t(`ConditionHint.${id}`),
        lift: !derived && (game.user.isGM || !onlyGmLifts),
      };
    }),
  }),
  actions: {
    async lift(actor, control) {
      const condition = dataOf(control, "condition");
      if (isOneOf(CONDITION_IDS, condition)) await liftByHand(actor.uuid, condition);
    },
  },
};
