import { slug } from "../../rules/core/slug.ts";
import { PLAIN_SPELL } from "../../rules/text/plain-spell.ts";
import { glyphOf } from "../../rules/text/spell-definition.ts";
import type { TempleSpell } from "../../rules/temple/temple-spell.ts";
import type { Temple } from "../../rules/temple/temples.ts";

/** A spell as it is written down here: its name, and whatever differs from a plain spell. */
export interface SpellSource extends Partial<Omit<TempleSpell, "key" | "origin" | "temples">> {
  name: string;
  temples?: Temple[];
  /** Its first temple's glyph, if left out. */
  icon?: string;
}

export interface PackedSpell {
  name: string;
  icon: string;
  system: TempleSpell;
}

export function packedSpell({ name, icon, ...source }: SpellSource, origin: TempleSpell["origin"]): PackedSpell {
  const system = { ...PLAIN_SPELL, ...source, key: slug(name), origin };
  return { name, icon: icon ?? glyphOf(system), system };
}
