import { sum } from "../core/numbers.ts";
import { type RolledEffect, effectsOfKind, type HasEffects } from "../effects/rolled-effect.ts";
import type { Sorcery } from "../sorcery/rune-power.ts";

/** `natural` is no spell at all, but lasts like one, as the effect of a fumble or of a sting does. */
export const SPELL_SOURCES = ["temple", "rune", "spirit", "divine", "natural"] as const;
export type SpellSource = (typeof SPELL_SOURCES)[number];

/** A spell as it runs on one actor. */
export interface RunningSpell {
  name: string;
  img: string;
  source: SpellSource;
  /** The caster's UUID, and the id of the cast's card. Both are empty for a spell that was entered by hand. */
  caster: string;
  card: string;
  points: number;
  /** World time. One that never ends by itself has no `endsAt`. */
  startedAt: number;
  endsAt: number | null;
  /** One more than the highest on its actor when it began, as world time stands still between casts. */
  order?: number;
  effects: RolledEffect[];
  /** For sorcery, what it takes to work the spell out again once dispelling has worn it down. */
  sorcery: Sorcery | null;
}

/** Magical armour against everything, or with a nature the armour against that alone. Like spells add up. */
export function spellArmor(spells: readonly RunningSpell[], nature = ""): number {
  return sum(effectsOfKind(spells, "armor").map(({ amount, subject = "" }) => (subject === nature ? amount : 0)));
}

export function hasExpired({ endsAt }: Pick<RunningSpell, "endsAt">, time: number): boolean {
  return endsAt !== null && endsAt <= time;
}

/** The POT of a spell's dormant poison; 0 if it has none. No other poison runs as a spell. */
export function dormantPoison(spell: HasEffects): number {
  return sum(effectsOfKind([spell], "poison").map(({ amount }) => amount));
}
