import { runeItem, sorcererOf } from "../../data/sorcery/sorcerer.ts";
import { t } from "../../foundry/words.ts";
import { runeDifficulty } from "../../rules/sorcery/difficulty.ts";
import {
  bannedWith,
  CONDITION_RUNES,
  ELEMENTS,
  FORMS,
  isBanned,
  isForm,
  POWER_PAIRS,
} from "../../rules/sorcery/runes.ts";
import { itemDrag } from "../actor/item-rows.ts";
import { dataOf } from "../kit/actions.ts";
import { fieldFor, namesIn } from "../kit/fields.ts";
import type { LatePanel } from "../kit/panel.ts";
import { runeView } from "./rune-view.ts";
import { openRune } from "./tools.ts";

function runesView(actor: Actor): object {
  const sorcerer = sorcererOf(actor);
  const { runes, alignment, form } = sorcerer;
  const tile = (rune: string): object => {
    const item = runeItem(actor, rune);
    const banned = isBanned(runes, rune);
    return {
      ...runeView(rune, actor),
      held: item && { id: item.id, ...runes[rune], ticked: item.system.ticked },
      drag: item && itemDrag(item.uuid),
      own: rune === alignment || rune === form,
      banned,
      difficulty: banned ? t("Sorcery.banned") : t(`Difficulty.${runeDifficulty(rune, sorcerer)}`),
    };
  };
  const forms = [...new Set([...FORMS, ...Object.keys(runes).filter(isForm)])];
  return {
    elements: ELEMENTS.map(tile),
    alignment: alignment && runeView(alignment).name,
    pairs: POWER_PAIRS.map(([left, right]) => ({
      left: tile(left),
      right: tile(right),
      exclusive: !!bannedWith(left),
    })),
    groups: [
      { name: t("RuneClass.condition"), tiles: CONDITION_RUNES.map(tile) },
      { name: t("RuneClass.form"), tiles: forms.map(tile) },
    ],
    fields: [
      fieldFor(actor, "element", namesIn("Rune", ["", ...ELEMENTS])),
      fieldFor(actor, "form", namesIn("Rune", [...new Set([...forms, form])])),
    ],
  };
}

export const runesPanel: LatePanel<Actor> = {
  view: runesView,
  actions: { rune: (actor, control) => openRune(actor, dataOf(control, "rune")) },
};
