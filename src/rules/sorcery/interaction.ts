import { effectTraits } from "../effects/kinds.ts";
import type { SpellEffect } from "../effects/spell-effect.ts";
import type { Sorcery } from "./rune-power.ts";
import { elementsIn } from "./split.ts";

type EffectSubject = Pick<SpellEffect, "kind" | "subject">;

/** What a lasting effect works on. Every ward is alike, whatever it keeps out. */
function fieldOf(effect: EffectSubject): string {
  const { ward, bySubject } = effectTraits(effect);
  return ward ? "ward" : bySubject ? `${effect.kind}.${effect.subject}` : effect.kind;
}

/** Whether two spells on one subject do the same sort of thing. If only one is sorcery, the earlier then prevails. */
export function interact(first: readonly EffectSubject[], second: readonly EffectSubject[]): boolean {
  const fields = new Set(first.filter((effect) => effectTraits(effect).lasts).map(fieldOf));
  return second.some((effect) => fields.has(fieldOf(effect)));
}

/** Two sorceries on one subject: like ones add together, unless different elements drive them. */
export function interactionOf(first: Sorcery, second: Sorcery): "apart" | "stack" | "conflict" {
  if (!interact(first.recipe.effects, second.recipe.effects)) return "apart";
  const [one, other] = [first, second].map(({ split }) => elementsIn(split).toSorted().join());
  return one && other && one !== other ? "conflict" : "stack";
}
