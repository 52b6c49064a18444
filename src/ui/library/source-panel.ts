import { isEditable, updatePaths } from "../../foundry/documents.ts";
import { listOf, t } from "../../foundry/words.ts";
import { madeFrom, replaceOriginal } from "../../play/library/made-from.ts";
import { sourceOf, ownChanges, resetSpell } from "../../play/library/own-changes.ts";
import { separation } from "../../play/library/spell-keys.ts";
import type { AnySpell } from "../../play/library/spell-source.ts";
import { ask } from "../kit/ask.ts";
import type { Panel } from "../kit/panel.ts";

function fieldNames(fields: readonly string[]): string {
  return listOf(
    fields.map((field) =>
      t(game.i18n.has(`TR.SpellSource.fields.${field}`) ? `SpellSource.fields.${field}` : `Field.${field}`),
    ),
  );
}

async function sourceView(spell: AnySpell): Promise<object> {
  const source = await sourceOf(spell);
  const editable = isEditable(spell);
  if (!source) {
    const original = spell.actor ? undefined : madeFrom(spell);
    return original
      ? { text: t("SpellSource.madeFrom", original), replace: editable && t("SpellSource.replace", original) }
      : {};
  }
  const changed = ownChanges(spell, source);
  if (changed.length === 0 && (spell.actor || !editable)) return {};
  const words = spell.actor ? "changedCopy" : changed.length > 0 ? "replacesChanged" : "replaces";
  return {
    text: t(`SpellSource.${words}`, { name: source.name }),
    fields: fieldNames(changed),
    reset: editable && changed.length > 0,
    separate: editable && !spell.actor && changed.length > 0,
  };
}

/** Says how a temple or rune spell differs from its source. */
export const sourcePanel: Panel<AnySpell> = {
  template: "library/spell-source",
  visible: (spell) => !spell.pack,
  view: sourceView,
  actions: {
    async reset(spell) {
      const source = await sourceOf(spell);
      if (!source) return;
      const question = t("SpellSource.resetQuestion", { fields: fieldNames(ownChanges(spell, source)) });
      const answers = { yes: t("SpellSource.reset"), no: t("SpellSource.keep") };
      if ((await ask(t("SpellSource.resetTitle", { name: spell.name }), [question], answers)) === "yes")
        await resetSpell(spell);
    },
    separate: (spell) => updatePaths(spell, { ...separation(spell), "system.origin": "table" }),
    replace: replaceOriginal,
  },
};
