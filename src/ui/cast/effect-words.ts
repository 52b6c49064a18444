import { nameIn, t } from "../../foundry/words.ts";
import { formatDice } from "../../rules/core/dice.ts";
import type { EffectKind, ScaledEffect } from "../../rules/magic/spell-effect.ts";

interface Worded {
  kind: EffectKind;
  subject?: string;
  spread?: string;
  ignoresArmor?: boolean;
  recovers?: boolean;
  text?: string;
}

function subjectName(id: string): string {
  const group = ["Stat", "Skill", "Category", "Condition", "Nature"].find((each) => game.i18n.has(`TR.${each}.${id}`));
  return id && group ? nameIn(group, id) : id;
}

/** One effect in a few words. `amount` is its dice, or what they rolled. */
export function effectText(
  { kind, subject = "", spread, ignoresArmor, recovers, text = "" }: Worded,
  amount: string,
): string {
  if (kind === "note") return amount === "0" ? text : t("Effect.note", { text, amount });
  const values = {
    amount: kind === "boost" && !amount.startsWith("-") ? `+${amount}` : amount.replace(/^-/, "−"),
    subject: subjectName(subject),
  };
  const natured = subject && ["damage", "ongoingDamage", "armor"].includes(kind);
  const onBody = ["damage", "ongoingDamage", "healing"].includes(kind);
  const riders = [
    ...(onBody && spread === "body" ? [t("Effect.wholeBody")] : []),
    ...(onBody && ignoresArmor ? [t("Effect.ignoresArmor")] : []),
    ...(recovers ? [t("Effect.recovers", { amount })] : []),
    ...(text ? [text] : []),
  ];
  const main = t(`Effect.${kind}${natured ? "Of" : ""}`, values);
  return riders.length > 0 ? t("Effect.withRiders", { main, riders: riders.join(", ") }) : main;
}

export function scaledEffectText(effect: ScaledEffect): string {
  return effectText(effect, formatDice(effect.dice) + (effect.factor === 1 ? "" : ` × ${effect.factor}`));
}
