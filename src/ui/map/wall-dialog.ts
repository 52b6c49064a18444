import { actorAt } from "../../foundry/documents.ts";
import { t } from "../../foundry/words.ts";
import { nameOf, partiesFrom, partyOf, targetedTokens } from "../../play/actor/targets.ts";
import { dataOf } from "../kit/actions.ts";
import { isChecked, typedNumber } from "../kit/field-values.ts";
import { PanelWindow } from "../kit/panel-window.ts";
import type { Panel } from "../kit/panel.ts";
import { targetChoices } from "../kit/target-choices.ts";
import { toggle } from "../kit/toggle.ts";

interface Reply {
  uuids: string[];
  amount: number;
}

export interface Question {
  title: string;
  caster: Actor;
  /** Asks whom it concerns. */
  who?: boolean;
  /** Asks for a number, labelled `TR.Wall.amount.<amount>`. */
  amount?: string;
  /** A button each, labelled `TR.Wall.answer.<key>`. */
  answers: Record<string, (reply: Reply) => Promise<unknown>>;
}

/** The user's targets are ticked. Anybody else whom they know of can be. */
export function askAbout({ title, caster, who, amount: asked, answers }: Question): Promise<unknown> {
  const chosen = new Set(targetedTokens().flatMap((uuid) => actorAt(uuid)?.uuid ?? []));
  const known = { [caster.uuid]: nameOf(partyOf(caster)), ...targetChoices(caster) };
  for (const target of partiesFrom([...chosen])) known[target.actor] = nameOf(target);
  let amount = NaN;
  const panel: Panel<null> = {
    template: "map/dialog",
    view: () => ({
      actors:
        who &&
        Object.entries(known).map(([key, label]) => ({
          type: "checkbox",
          input: "who",
          key,
          label,
          value: chosen.has(key),
        })),
      amount: asked && t(`Wall.amount.${asked}`),
      buttons: Object.keys(answers).map((key) => ({ key, label: t(`Wall.answer.${key}`) })),
    }),
    inputs: {
      who: (_, field) => toggle(chosen, dataOf(field, "key"), isChecked(field)),
      amount: (_, field) => (amount = typedNumber(field, NaN)),
    },
    actions: {
      async answer(_, control) {
        await dialog.finish(async () => answers[dataOf(control, "key")]?.({ uuids: [...chosen], amount }));
      },
    },
  };
  const dialog = new PanelWindow({ id: "wall-dialog", title, width: 340, subject: null, panels: [panel] });
  return dialog.open();
}
