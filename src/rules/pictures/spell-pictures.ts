import { fitted } from "../core/picture.ts";
import { isOneOf } from "../core/records.ts";
import type { EffectKind } from "../effects/kinds.ts";
import type { SpellEffect } from "../effects/spell-effect.ts";
import { ELEMENTS, isElement } from "../sorcery/runes.ts";
import { GODS, godOf, TEMPLES } from "../temple/temples.ts";

const BY_KIND: Readonly<Record<EffectKind, string>> = {
  damage: "damage",
  ongoingDamage: "damage",
  corrode: "damage",
  ignite: "fire",
  healing: "healing",
  regeneration: "healing",
  revive: "healing",
  cure: "ketengku",
  curePoison: "ketengku",
  cureDisease: "ketengku",
  knockback: "fist",
  knockDown: "fist",
  disarm: "fist",
  push: "fist",
  pull: "fist",
  boost: "rise",
  mastery: "rise",
  lend: "rise",
  drain: "fall",
  condition: "spiral",
  weaponChance: "sword",
  weaponDamage: "sword",
  weaponPiercing: "sword",
  armor: "shield",
  wornArmor: "shield",
  countermagic: "ward",
  shield: "ward",
  resistance: "ward",
  absorb: "ward",
  reflect: "ward",
  dispel: "dispel",
  light: "eye",
  darkness: "eye",
  sight: "eye",
  speed: "movement",
  teleport: "movement",
  poison: "poisoned",
  disease: "poisoned",
  summon: "spirit",
  raise: "spirit",
  double: "spirit",
  illusion: "spirit",
  conjure: "spell",
  note: "spell",
};

type Effects = readonly Pick<SpellEffect, "kind" | "subject" | "amount">[];

/** The first effect that does more than leave a note. */
function effectGlyph(effects: Effects): string {
  const first = effects.find(({ kind }) => kind !== "note");
  if (!first) return "spell";
  if (first.subject === "heat" && BY_KIND[first.kind] === "damage") return "fire";
  return first.kind === "boost" && first.amount.startsWith("-") ? "fall" : BY_KIND[first.kind];
}

/** What it does, in the colours of the first temple that teaches it. */
export function templeSpellPicture(spell: { list: string; temples: readonly string[]; effects: Effects }): string {
  const [temple = ""] = spell.list === "universal" ? [] : spell.temples;
  return fitted(effectGlyph(spell.effects), isOneOf(TEMPLES, temple) ? godOf(temple) : "blue");
}

/** What it does, in the colour of its element. */
export function runeSpellPicture(recipe: { kind: string; runes: readonly string[]; effects: Effects }): string {
  const glyph = isOneOf(SHAPES, recipe.kind) ? recipe.kind : effectGlyph(recipe.effects);
  return fitted(glyph, recipe.runes.find(isElement) ?? "violet");
}

const SHAPES = ["bolt", "wall"] as const;

/** Every picture that the two above can give. */
export function spellPictures(): string[] {
  const glyphs = [...new Set(Object.values(BY_KIND))];
  return [
    ...[...GODS, "blue"].flatMap((lacquer) => glyphs.map((glyph) => fitted(glyph, lacquer))),
    ...[...ELEMENTS, "violet"].flatMap((lacquer) => [...glyphs, ...SHAPES].map((glyph) => fitted(glyph, lacquer))),
  ];
}
