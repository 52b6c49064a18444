import { nameIn, t } from "../../foundry/words.ts";
import { formatDice } from "../../rules/core/dice.ts";
import { isOneOf } from "../../rules/core/records.ts";
import { CATEGORIES } from "../../rules/core/skills.ts";
import { type EffectKind, effectTraits } from "../../rules/effects/kinds.ts";
import { type ScaledEffect, type SpellEffect, scaleEffects, PLAIN_POWER } from "../../rules/effects/spell-effect.ts";
import type { TempleSpell } from "../../rules/temple/temple-spell.ts";
import { diceText } from "../kit/figures.ts";

export function kindName(kind: EffectKind): string {
  return t(`Effect.${kind}.name`);
}

/** The name of what an effect works on. One that the table made up stands for itself. */
export function subjectName(effect: Pick<SpellEffect, "kind" | "subject">): string {
  const { subject } = effect;
  const groups = Object.entries(effectTraits(effect).subjects ?? {});
  const [group = "Skill"] = groups.find(([, ids]) => ids.includes(subject)) ?? groups.at(-1) ?? [];
  // A weapon's skill has no name but on its owner's sheet.
  const [category = "", weapon] = subject.split("-");
  return weapon && isOneOf(CATEGORIES, category) ? t(`WeaponSkill.${category}`) : nameIn(group, subject);
}

/** What an effect will do, before its dice are rolled: “3d6 heat damage to one location”. */
export function wordEffect(effect: ScaledEffect): string {
  const { kind, spread, text, factor } = effect;
  const traits = effectTraits(effect);
  const formula = diceText(formatDice(effect.dice));
  const amount = factor === 1 ? formula : `${effect.dice.groups.length > 0 ? `(${formula})` : formula} × ${factor}`;
  const words = t(`Effect.${kind}.${traits.wording?.(effect) ?? "does"}`, {
    amount,
    signed: /^\d/.test(formula) ? `+${amount}` : amount,
    subject: subjectName(effect),
    text,
    place: t(`EffectPreview.${traits.intent === "kindly" ? "heal" : "hit"}.${spread}`),
  });
  const passes = effect.ignoresArmor && traits.fields?.includes("ignoresArmor");
  const whole = passes ? t("EffectPreview.ignoringArmor", { words }) : words;
  return effect.affects
    ? t("EffectPreview.affecting", { who: t(`EffectField.affected.${effect.affects}`), words: whole })
    : whole;
}

export function effectsAt({ effects }: Pick<TempleSpell, "effects">, intensity: number): string[] {
  return scaleEffects(effects, { ...PLAIN_POWER, levels: { intensity } }).map(wordEffect);
}
