import { t } from "../../foundry/words.ts";
import { recordOf } from "../../rules/core/records.ts";
import { AFFECTED } from "../../rules/effects/affected.ts";
import { type EffectKind, EFFECT_KINDS, effectTraits } from "../../rules/effects/kinds.ts";
import { spellEffect, SPREADS, type SpellEffect } from "../../rules/effects/spell-effect.ts";
import { POINT_LIMIT } from "../../rules/magic/cast-plan.ts";
import { namesIn, optionsOf, type FieldView } from "../kit/fields.ts";
import { subjectName, kindName } from "./effect-words.ts";

type Key = keyof SpellEffect;

/** An effect of this kind that works as it stands. */
export function freshEffect(kind: EffectKind, kept: Partial<SpellEffect>): SpellEffect {
  return spellEffect({ kind, amount: "1", ...effectTraits({ kind }).first, ...kept });
}

function subjectsOf(effect: SpellEffect): Record<string, string> {
  const ids = [...Object.values(effectTraits(effect).subjects ?? {}).flat(), effect.subject];
  return recordOf(
    ids,
    (subject) =>
      subjectName({ ...effect, subject }) ||
      t(game.i18n.has(`TR.Effect.${effect.kind}.any`) ? `Effect.${effect.kind}.any` : "EffectField.any"),
  );
}

/** The fields of one effect: those that say what it does, and those that say how it grows. */
export function effectFields(effect: SpellEffect, scales: Record<string, string>): Record<string, FieldView[]> {
  const { kind, scalesWith } = effect;
  const level = scales[scalesWith] ?? scalesWith;
  const lists: Partial<Record<Key, Record<string, string>>> = {
    kind: recordOf(
      EFFECT_KINDS.toSorted((a, b) => kindName(a).localeCompare(kindName(b), game.i18n.lang)),
      kindName,
    ),
    subject: subjectsOf(effect),
    affects: recordOf(AFFECTED, (id) => t(`EffectField.affected.${id || "all"}`)),
    spread: namesIn("EffectField.spreads", SPREADS),
    scalesWith: { ...scales, [scalesWith]: level },
  };
  const field = (key: Key): FieldView => {
    const special = `Effect.${kind}.${key}`;
    const label = t(game.i18n.has(`TR.${special}`) ? special : `EffectField.${key}`, { level });
    const value = effect[key];
    const shared = { label, value, key, change: "effect" };
    if (lists[key]) return { ...shared, type: "select", options: optionsOf(lists[key], String(value)) };
    if (typeof value === "string") return { ...shared, type: "text" };
    if (typeof value === "boolean") return { ...shared, type: "checkbox" };
    return {
      ...shared,
      type: "number",
      min: key === "per" ? 0 : 1,
      max: POINT_LIMIT,
      step: 1,
      required: key !== "upTo",
    };
  };
  const { subjects, fields = [], noAmount } = effectTraits(effect);
  const choosesScale = Object.keys(lists.scalesWith ?? {}).length > 1;
  return {
    what: (["kind", ...(subjects ? (["subject"] as const) : []), ...fields, "affects"] as const).map(field),
    growth: (["amount", "per", "scalesWith", "plus", "from", "upTo"] as const)
      .filter((key) => (key === "scalesWith" ? choosesScale : !noAmount || key === "from" || key === "upTo"))
      .map(field),
  };
}
