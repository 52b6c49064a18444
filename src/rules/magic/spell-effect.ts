import { addDice, DICE_LIMITS, multiplyDice, noDice, parseDice, type Dice } from "../core/dice.ts";

/** Effects that happen once, when the spell lands. */
export const INSTANT_EFFECTS = [
  /** `amount` points of damage, placed by `spread`. `subject` may name its nature: heat or cold. */
  "damage",
  /** `amount` points healed, placed by `spread`. */
  "healing",
  /** Takes `amount` points off the spells running on the target. */
  "dispel",
  /** Knocks back as `amount` points of damage would. */
  "knockback",
  /** The target rolls DEX × 5, less `amount`, or falls. */
  "knockDown",
  /** An `amount`% chance that the target drops its weapon. */
  "disarm",
  /** An `amount`% chance that the location hit catches fire, if it can burn. */
  "ignite",
  /** Only says its `text`, and its `amount` if it has one: a rung of a ladder, or something for the GM to judge. */
  "note",
] as const;

/** Effects that hold while the spell runs. */
export const LASTING_EFFECTS = [
  /** `amount` points of armour everywhere. With a `subject` (heat or cold), against that damage alone. */
  "armor",
  /** Adds `amount`, which may be negative, to the characteristic, skill or skill category in `subject`. */
  "boost",
  /** Gives the condition in `subject`. With an `amount`, the victim rolls INT × that each round to recover. */
  "condition",
  /** `amount` points of damage at the end of each round, placed by `spread`. */
  "ongoingDamage",
  /** Countermagic of `amount` points, which a strong enough spell knocks down. */
  "countermagic",
  /** Countermagic of `amount` points that is never knocked down. */
  "shield",
] as const;

export const EFFECT_KINDS = [...INSTANT_EFFECTS, ...LASTING_EFFECTS] as const;
export type EffectKind = (typeof EFFECT_KINDS)[number];

export const CONDITIONS = ["asleep", "afraid", "befuddled", "blind", "paralysed", "burning", "prone"] as const;
export const DAMAGE_NATURES = ["heat", "cold"] as const;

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
}

export function spellEffect(effect: Pick<SpellEffect, "kind"> & Partial<SpellEffect>): SpellEffect {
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
  const firstDamage = active.find((effect) => effect.kind === "damage");
  return active.map((effect) => {
    const { kind, subject, ignoresArmor, text } = effect;
    const level = levelOf(effect);
    const steps = effect.per > 0 ? Math.floor(level / effect.per) : 1;
    const dice = addDice(
      multiplyDice(parseAmount(effect.amount, level) ?? noDice(), steps),
      parseAmount(effect.plus, level) ?? noDice(),
      noDice(effect === firstDamage ? power.damageBonus : 0),
    );
    const onBody = kind === "damage" || kind === "healing";
    const spread = onBody && power.wholeBody ? "body" : effect.spread;
    const recovery = kind === "condition" && effect.amount !== "" && { recovers: true as const };
    return { kind, subject, ignoresArmor, text, spread, dice, factor: onBody ? power.amountFactor : 1, ...recovery };
  });
}
