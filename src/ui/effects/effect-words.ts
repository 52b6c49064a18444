import { nameIn, t } from "../../foundry/words.ts";
import { CHARACTERISTICS } from "../../rules/core/characteristics.ts";
import { formatDice } from "../../rules/core/dice.ts";
import { isOneOf } from "../../rules/core/numbers.ts";
import { CATEGORIES } from "../../rules/core/skills.ts";
import type { ScaledEffect } from "../../rules/magic/spell-effect.ts";
import { diceText } from "../kit/figures.ts";

/** The name of the characteristic, skill category or skill that an effect changes. */
export function boostedName(id: string): string {
  if (isOneOf(CHARACTERISTICS, id)) return nameIn("Stat", id);
  return isOneOf(CATEGORIES, id) ? t("EffectPreview.category", { name: nameIn("Category", id) }) : nameIn("Skill", id);
}

/** What an effect will do, before its dice are rolled: “3d6 heat damage to one location”. */
export function wordEffect(effect: ScaledEffect): string {
  const { kind, subject, spread, text, factor } = effect;
  const formula = diceText(formatDice(effect.dice));
  const amount = factor === 1 ? formula : `(${formula}) × ${factor}`;
  const some = formula !== "0";
  if (kind === "note") return some ? t("EffectPreview.note", { text, amount }) : text;
  if (kind === "condition") {
    return t(`EffectPreview.${some ? "recovery" : "condition"}`, { name: nameIn("Condition", subject), amount });
  }
  if (kind === "boost") {
    const key = isOneOf(CHARACTERISTICS, subject) ? "boostStat" : "boostSkill";
    return t(`EffectPreview.${key}`, {
      name: boostedName(subject),
      amount: /^\d/.test(formula) ? `+${amount}` : amount,
    });
  }
  const nature = nameIn("Nature", subject);
  const words = t(`EffectPreview.${kind === "armor" && subject ? "armorAgainst" : kind}`, {
    amount,
    nature,
    damage: t(`EffectPreview.${subject ? "natureDamage" : "plainDamage"}`, { nature }),
    place: t(`EffectPreview.${kind === "healing" ? "heal" : "hit"}.${spread}`),
  });
  const harms = kind === "damage" || kind === "ongoingDamage";
  return harms && effect.ignoresArmor ? t("EffectPreview.ignoringArmor", { words }) : words;
}
