import { addDice, DICE_LIMITS, multiplyDice, noDice, parseDice, type Dice } from "../core/dice.ts";
import type { Affected } from "./affected.ts";
import { type EffectKind, effectTraits } from "./kinds.ts";
import type { EffectFigures, EffectTraits } from "./traits.ts";

/** Who wrote an effect: Sandy Petersen, or this project. Empty where it is the table's own, or the sorcery text's. */
export const EFFECT_ORIGINS = ["", "petersen", "ours"] as const;

/** `location`: one location, rolled for damage and the worst hurt for healing. `body`: general damage, or all wounds. */
export const SPREADS = ["location", "body"] as const;
export type Spread = (typeof SPREADS)[number];

/** One thing that a spell does, as data. */
export interface SpellEffect {
  kind: EffectKind;
  /** Dice or a number for each step. `N` stands for the level, so `1dN` grows its die. */
  amount: string;
  /** Levels in a step; only whole steps count. At 0 the amount applies once. */
  per: number;
  /** Dice or a number added once. */
  plus: string;
  /** Whose level counts: `intensity`, or the rune whose effect points do. */
  scalesWith: string;
  /** The effect applies from this level up to that one, which makes it a rung of a ladder. */
  from: number;
  upTo: number | null;
  subject: string;
  spread: Spread;
  ignoresArmor: boolean;
  text: string;
  affects: Affected;
  origin: (typeof EFFECT_ORIGINS)[number];
}

/** An effect with only what differs from the usual. */
export type EffectDraft = Pick<SpellEffect, "kind"> & Partial<SpellEffect>;

export function spellEffect(effect: EffectDraft): SpellEffect {
  return {
    amount: "",
    per: 1,
    plus: "",
    scalesWith: "intensity",
    from: 1,
    upTo: null,
    subject: "",
    spread: "location",
    ignoresArmor: false,
    text: "",
    affects: "",
    origin: "",
    ...effect,
  };
}

/** How strongly one cast drives its spell's effects. */
export interface EffectPower {
  /** By `scalesWith`. */
  levels: Record<string, number>;
  /** Added to the first damage effect. */
  damageBonus: number;
  /** Multiplies damage and healing once rolled, rounding down. */
  amountFactor: number;
  /** Spreads damage and healing over the body, whatever the effect says. */
  wholeBody: boolean;
}

export const PLAIN_POWER = { damageBonus: 0, amountFactor: 1, wholeBody: false } as const;

/** An effect at the strength of one cast. */
export interface ScaledEffect extends Pick<SpellEffect, "kind" | "subject" | "spread" | "ignoresArmor" | "text"> {
  dice: Dice;
  factor: number;
  affects?: Affected;
  /** A condition that its victim rolls to shake off, even where the multiple has fallen to 0. */
  recovers?: true;
}

/** Reads an effect's `amount` or `plus` at a level; null if it is no formula. */
export function parseAmount(text: string, level: number): Dice | null {
  // Beside a digit, the level would become part of another number.
  if (/[\dn]\s*n|n\s*\d/i.test(text)) return null;
  const value = Math.max(1, level);
  return parseDice(
    text.replace(/n(?=\s*d)/gi, String(Math.min(value, DICE_LIMITS.count))).replace(/n/gi, String(value)),
  );
}

export function scaleEffects(effects: readonly SpellEffect[], power: EffectPower): ScaledEffect[] {
  const levelOf = (effect: SpellEffect): number => power.levels[effect.scalesWith] ?? 0;
  const active = effects.filter(
    (effect) => levelOf(effect) >= effect.from && levelOf(effect) <= (effect.upTo ?? Infinity),
  );
  const firstDamage = active.find((effect) => effectTraits(effect).hitPoints === "lost");
  return active.map((effect) => {
    const { kind, subject, ignoresArmor, text, affects } = effect;
    const level = levelOf(effect);
    const steps = effect.per > 0 ? Math.floor(level / effect.per) : 1;
    const dice = addDice(
      multiplyDice(parseAmount(effect.amount, level) ?? noDice(), steps),
      parseAmount(effect.plus, level) ?? noDice(),
      noDice(effect === firstDamage ? power.damageBonus : 0),
    );
    const { hitPoints: onBody, shakenOff } = effectTraits(effect);
    const spread = onBody && power.wholeBody ? "body" : effect.spread;
    const recovery = shakenOff && effect.amount !== "" && { recovers: true as const };
    return {
      kind,
      subject,
      ignoresArmor,
      text,
      spread,
      dice,
      factor: onBody ? power.amountFactor : 1,
      ...recovery,
      ...(affects && { affects }),
    };
  });
}

type Figures = EffectFigures & { kind: EffectKind };

function intentOf(effect: Figures): EffectTraits["intent"] {
  const { intent, helps } = effectTraits(effect);
  if (intent !== "unlessNegative") return helps?.includes(effect.subject) ? "kindly" : intent;
  return effect.dice.add < 0 || effect.dice.groups.some(({ count }) => count < 0) ? "hostile" : "kindly";
}

/** Whether an effect does its target good, at this strength. */
export function isKindly(effect: Figures): boolean {
  return intentOf(effect) === "kindly";
}

export function isHostile(effect: Figures): boolean {
  return intentOf(effect) === "hostile";
}

/** Whether the system plays any of these effects out by itself. */
export function playsItself(effects: readonly Pick<SpellEffect, "kind">[]): boolean {
  return effects.some((effect) => !effectTraits(effect).forGm);
}

/** Whether a spell of Petersen's has effects of ours, where his aren't known. */
export function hasStandIn({ origin, effects }: { origin: string; effects: readonly SpellEffect[] }): boolean {
  return origin === "petersen" && effects.some((effect) => effect.origin === "ours");
}

/** Whether a spell takes its caster somewhere, so that a point on the map can stand in for its target. */
export function carriesCaster(effects: readonly Pick<SpellEffect, "kind" | "subject">[]): boolean {
  return effects.some(({ kind, subject }) => kind === "teleport" && subject === "toTarget");
}
