import { slug } from "../../rules/core/slug.ts";
import type { EffectKind } from "../../rules/effects/kinds.ts";
import { type SpellEffect, spellEffect } from "../../rules/effects/spell-effect.ts";
import { templeSpellPicture } from "../../rules/pictures/spell-pictures.ts";
import type { TempleSpell } from "../../rules/temple/temple-spell.ts";
import type { Temple } from "../../rules/temple/temples.ts";
import { PLAIN_SPELL } from "../../rules/text/plain-spell.ts";
import { SPELL_PICTURES } from "./pictures.ts";

/** A spell as it is written down here: its name, and whatever differs from a plain spell. */
export interface WrittenSpell extends Partial<Omit<TempleSpell, "key" | "origin" | "temples">> {
  name: string;
  temples?: Temple[];
}

export interface PackedSpell {
  name: string;
  icon: string;
  system: TempleSpell;
}

export function packedSpell({ name, ...source }: WrittenSpell, origin: TempleSpell["origin"]): PackedSpell {
  const system = { ...PLAIN_SPELL, ...source, key: slug(name), origin };
  return { name, icon: SPELL_PICTURES[name] ?? templeSpellPicture(system), system };
}

type Rest = Partial<SpellEffect>;

/** An effect whose amount is for each Intensity, unless `per` says otherwise. */
export function effect(kind: EffectKind, amount: string, rest: Rest = {}): SpellEffect {
  return spellEffect({ kind, amount, ...rest });
}

export function boost(subject: string, amount: string, rest: Rest = {}): SpellEffect {
  return effect("boost", amount, { subject, ...rest });
}

/** With `recovery`, the victim rolls INT × that each round to shake the condition off. */
export function condition(subject: string, { recovery = "", ...rest }: Rest & { recovery?: string } = {}): SpellEffect {
  return effect("condition", recovery, { subject, per: 0, ...rest });
}

export function cure(subject: string, rest: Rest = {}): SpellEffect {
  return effect("cure", "", { subject, per: 0, ...rest });
}

export function note(text: string, amount = "", rest: Rest = {}): SpellEffect {
  return effect("note", amount, { text, ...rest });
}

export function writtenBy(origin: SpellEffect["origin"], effects: readonly SpellEffect[] = []): SpellEffect[] {
  return effects.map((each) => ({ ...each, origin }));
}

/** What is written down of one of Petersen's spells beyond its row in the index, by its name. */
export type SpellDetails = Record<string, Omit<WrittenSpell, "name">>;
