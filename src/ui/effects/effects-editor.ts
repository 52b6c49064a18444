import { updatePaths } from "../../foundry/documents.ts";
import { Refusal } from "../../foundry/refusal.ts";
import { t } from "../../foundry/words.ts";
import { queue } from "../../play/engine/one-at-a-time.ts";
import { isOneOf } from "../../rules/core/records.ts";
import { EFFECT_KINDS } from "../../rules/effects/kinds.ts";
import { parseAmount, type SpellEffect } from "../../rules/effects/spell-effect.ts";
import { dataOf, type Field } from "../kit/actions.ts";
import { valueOf } from "../kit/field-values.ts";
import type { Panel } from "../kit/panel.ts";
import { effectFields, freshEffect } from "./effect-fields.ts";

export interface EffectsHolder<Subject> {
  read(subject: Subject): readonly SpellEffect[];
  /** Stores the list. The window must redraw afterwards, as a sheet does by itself. */
  write(subject: Subject, effects: SpellEffect[]): unknown;
  /** The levels that an effect may grow with, each with its name. Intensity alone, if left out. */
  scales?(subject: Subject): Record<string, string>;
}

function edited(effect: SpellEffect, field: Field): SpellEffect {
  const key = dataOf(field, "key");
  const value = valueOf(field);
  const { scalesWith, from, upTo } = effect;
  if (key === "kind" && isOneOf(EFFECT_KINDS, value)) return freshEffect(value, { scalesWith, from, upTo });
  if ((key === "amount" || key === "plus") && !parseAmount(field.value, 1)) {
    throw new Refusal({ code: "badAmount", text: field.value });
  }
  // An effect that the table has changed is neither Petersen's nor ours.
  return { ...effect, [key]: value, origin: "" };
}

/** The panel on which a spell's or a device's effects are built. */
export function effectsEditor<Subject>(holder: EffectsHolder<Subject>): Panel<Subject> {
  const scalesOf = (subject: Subject): Record<string, string> =>
    holder.scales?.(subject) ?? { intensity: t("Skill.intensity") };
  const indexOf = (control: HTMLElement): number => Number(dataOf(control, "effect"));
  // Each edit waits for the one before it to be stored, or it would write that one's old value back.
  const inTurn = queue();
  const edit = (subject: Subject, change: (effects: readonly SpellEffect[]) => SpellEffect[]): Promise<unknown> =>
    inTurn(async () => await holder.write(subject, change(holder.read(subject))));
  return {
    template: "effects/editor",
    view: (subject) => ({
      effects: holder.read(subject).map((effect, index) => ({
        ...effectFields(effect, scalesOf(subject)),
        label: t("EffectField.numbered", { number: index + 1 }),
        origin: effect.origin && t(`EffectField.origins.${effect.origin}`),
        problem: (effect.upTo ?? Infinity) < effect.from && t("EffectField.neverApplies"),
      })),
    }),
    actions: {
      addEffect(subject) {
        const [scalesWith = "intensity"] = Object.keys(scalesOf(subject));
        return edit(subject, (effects) => [...effects, freshEffect("damage", { scalesWith })]);
      },
      removeEffect: (subject, control) => edit(subject, (effects) => effects.toSpliced(indexOf(control), 1)),
    },
    changes: {
      effect: (subject, field) =>
        edit(subject, (effects) =>
          effects.map((effect, at) => (at === indexOf(field) ? edited(effect, field) : effect)),
        ),
    },
  };
}

/** The editor for an item that keeps its effects in `system.effects`. */
export function itemEffectsEditor<
  Subject extends Item & { system: { effects: readonly SpellEffect[] } },
>(): Panel<Subject> {
  return effectsEditor({
    read: ({ system }) => system.effects,
    write: (item, effects) => updatePaths(item, { "system.effects": effects }),
  });
}
