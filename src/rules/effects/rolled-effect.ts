import { type Dice, parseDice, noDice } from "../core/dice.ts";
import type { Affected } from "./affected.ts";
import { type EffectKind, effectTraits } from "./kinds.ts";

/** An effect with its dice rolled. What is left out has its usual value, which keeps cards small. */
export interface RolledEffect {
  kind: EffectKind;
  amount: number;
  /** The dice behind the amount. */
  formula?: string;
  /** The d100 for an effect that only has a chance to happen. */
  roll?: number;
  /** A condition whose victim rolls INT × `amount` each round to recover. */
  recovers?: true;
  subject?: string;
  spread?: "body";
  /** Ongoing damage that stays where it began, as fire does. */
  location?: string;
  ignoresArmor?: true;
  text?: string;
  affects?: Affected;
  /** It was worked out from its target as it landed, so wearing its spell down leaves it as it is. */
  fixed?: true;
  /** A boost that doubles its skill. However many such run on one skill, it is doubled once. */
  doubles?: true;
  /** On a summoning, the UUID of the actor beside whom its creatures appear. */
  beside?: string;
  /** On a drain or a loan, the running spell that is its other half. */
  tiedTo?: { actor: string; key: string };
}

export interface HasEffects {
  effects: readonly RolledEffect[];
}

export function effectsOfKind(spells: readonly HasEffects[], kind: EffectKind): RolledEffect[] {
  return spells.flatMap(({ effects }) => effects.filter((effect) => effect.kind === kind));
}

/** What an effect comes to: its amount, or the dice that it rolls each time that it acts. */
export function diceOfEffect(effect: RolledEffect): Dice {
  const { formula, amount } = effect;
  return (effectTraits(effect).rollsEachTime && formula && parseDice(formula)) || noDice(amount);
}

/** What these spells add to `system.bonus`, an id at a time. */
export function bonusesFrom(spells: readonly HasEffects[]): [id: string, amount: number][] {
  const bonuses: [string, number][] = [];
  const doublings = new Map<string, number>();
  for (const effect of spells.flatMap(({ effects }) => effects)) {
    const id = effectTraits(effect).bonus?.(effect.subject ?? "");
    if (id && effect.doubles) doublings.set(id, Math.max(effect.amount, doublings.get(id) ?? 0));
    else if (id) bonuses.push([id, effect.amount]);
  }
  return [...bonuses, ...doublings];
}

/** The ids of the conditions that a spell gives while it runs. */
export function conditionsFrom({ effects }: HasEffects): string[] {
  return effects.flatMap((effect) => effectTraits(effect).condition?.(effect.subject ?? "") || []);
}

/** A spell that is made for beasts, the undead or spirits works on them though they have no mind. */
export function needsNoMind({ effects }: HasEffects): boolean {
  return effects.some(({ affects }) => affects === "beast" || affects === "undead" || affects === "spirit");
}
