import { isOneOf } from "../core/numbers.ts";
import { LASTING_EFFECTS, type SpellEffect } from "../magic/spell-effect.ts";
import type { Casting } from "./rune-power.ts";
import { elementsIn } from "./split.ts";

type Doing = Pick<SpellEffect, "kind" | "subject">;

/** What a lasting effect works on. Every ward is alike, whatever it keeps out. */
function fieldOf({ kind, subject }: Doing): string {
  if (kind === "boost" || kind === "condition") return `${kind}.${subject}`;
  return kind === "shield" ? "countermagic" : kind;
}

/** Whether two spells on one subject do the same sort of thing. If only one is sorcery, the earlier then prevails. */
export function interact(first: readonly Doing[], second: readonly Doing[]): boolean {
  const fields = new Set(first.filter(({ kind }) => isOneOf(LASTING_EFFECTS, kind)).map(fieldOf));
  return second.some((effect) => fields.has(fieldOf(effect)));
}

/** Two sorceries on one subject: like ones add together, unless different elements drive them. */
export function meeting(first: Casting, second: Casting): "apart" | "stack" | "conflict" {
  if (!interact(first.recipe.effects, second.recipe.effects)) return "apart";
  const [one, other] = [first, second].map(({ split }) => elementsIn(split).toSorted().join());
  return one && other && one !== other ? "conflict" : "stack";
}
