import { t } from "../../foundry/words.ts";
import { CHARACTERISTICS } from "../../rules/core/characteristics.ts";
import { recordOf } from "../../rules/core/numbers.ts";
import { CATEGORIES, SKILLS } from "../../rules/core/skills.ts";
import { POINT_LIMIT } from "../../rules/magic/cast-plan.ts";
import {
  CONDITIONS,
  DAMAGE_NATURES,
  EFFECT_KINDS,
  spellEffect,
  SPREADS,
  type EffectKind,
  type SpellEffect,
} from "../../rules/magic/spell-effect.ts";
import { namesIn, optionsOf, type FieldView } from "../kit/fields.ts";
import { boostedName } from "./effect-words.ts";

type Key = keyof SpellEffect;

const HARM: Key[] = ["subject", "spread", "ignoresArmor"];

/** What each kind of effect takes, besides an amount and the levels at which it applies. */
const OWN_FIELDS: Partial<Record<EffectKind, Key[]>> = {
  damage: HARM,
  ongoingDamage: HARM,
  healing: ["spread"],
  armor: ["subject"],
  boost: ["subject"],
  condition: ["subject"],
  note: ["text"],
};

const FIRST_VALUES: Partial<Record<EffectKind, Partial<SpellEffect>>> = {
  damage: { amount: "1d3" },
  healing: { amount: "1d3" },
  boost: { subject: "str" },
  condition: { subject: CONDITIONS[0], amount: "", per: 0 },
  note: { amount: "" },
  knockDown: { amount: "5" },
  disarm: { amount: "10" },
  ignite: { amount: "5" },
};

/** An effect of this kind that works as it stands. */
export function freshEffect(kind: EffectKind, kept: Partial<SpellEffect>): SpellEffect {
  return spellEffect({ kind, amount: "1", ...FIRST_VALUES[kind], ...kept });
}

function subjectsOf({ kind, subject }: SpellEffect): Record<string, string> {
  if (kind === "condition") return namesIn("Condition", CONDITIONS);
  if (kind !== "boost") return { ...namesIn("Nature", ["", ...DAMAGE_NATURES]), "": t("EffectField.anyNature") };
  return recordOf([...CHARACTERISTICS, ...CATEGORIES, ...Object.keys(SKILLS), subject], boostedName);
}

/** The fields of one effect: those that say what it does, and those that say how it grows. */
export function effectFields(effect: SpellEffect, scales: Record<string, string>): Record<string, FieldView[]> {
  const { kind, scalesWith } = effect;
  const level = scales[scalesWith] ?? scalesWith;
  const lists: Partial<Record<Key, Record<string, string>>> = {
    kind: namesIn("EffectKind", EFFECT_KINDS),
    subject: subjectsOf(effect),
    spread: namesIn("EffectField.spreads", SPREADS),
    scalesWith: { ...scales, [scalesWith]: level },
  };
  const field = (key: Key): FieldView => {
    const special = `EffectField.${kind}.${key}`;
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
  const choosesScale = Object.keys(lists.scalesWith ?? {}).length > 1;
  return {
    what: (["kind", ...(OWN_FIELDS[kind] ?? [])] as const).map(field),
    growth: (
      ["amount", "per", ...(choosesScale ? (["scalesWith"] as const) : []), "plus", "from", "upTo"] as const
    ).map(field),
  };
}
