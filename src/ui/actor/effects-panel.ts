import { shownBy } from "../../data/actor/causes.ts";
import { t } from "../../foundry/words.ts";
import { isSensesEffect } from "../../play/effects/token-senses.ts";
import { dataOf } from "../kit/actions.ts";
import { confirmRemoval } from "../kit/ask.ts";
import { isChecked } from "../kit/field-values.ts";
import type { LatePanel } from "../kit/panel.ts";

function effectOfRow(actor: Actor, control: HTMLElement): ActiveEffect | undefined {
  return actor.effects.get(dataOf(control, "effect-id"));
}

/** Foundry's own Active Effects, as a GM or a module adds them. */
export const effectsPanel: LatePanel<Actor> = {
  view: (actor) => ({
    effects: actor.effects
      .filter((effect) => !shownBy(effect) && !isSensesEffect(effect))
      .map(({ id, name, img, disabled }) => ({ id, name, img, enabled: !disabled })),
  }),
  actions: {
    async addEffect(actor) {
      const [effect] = await actor.createEmbeddedDocuments("ActiveEffect", [
        { name: t("Sheet.newEffect"), img: actor.img },
      ]);
      await effect?.sheet?.render(true);
    },
    openEffect: (actor, control) => effectOfRow(actor, control)?.sheet?.render(true),
    async removeEffect(actor, control) {
      if (await confirmRemoval(effectOfRow(actor, control)?.name ?? "")) await effectOfRow(actor, control)?.delete();
    },
  },
  changes: {
    enabled: (actor, field) => effectOfRow(actor, field)?.update({ disabled: !isChecked(field) }),
  },
};
