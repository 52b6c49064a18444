import { spellEffect, type SpellEffect, type EffectDraft } from "../effects/spell-effect.ts";
import { ELEMENTS, isForm, type Element } from "./runes.ts";

export const RECIPE_KINDS = [
  "custom",
  "bolt",
  "wall",
  "healing",
  "disruption",
  "nightmare",
  "mentalHarmony",
  "spiritBinding",
] as const;
export type RecipeKind = (typeof RECIPE_KINDS)[number];

export const RECIPE_REACHES = ["ranged", "touch", "self"] as const;

/** Who wrote a recipe: Reynolds and Hunt, this project, or somebody at the table. */
export const RECIPE_ORIGINS = ["text", "ours", "table"] as const;

/** In a recipe, stands for whichever Form the caster chooses. */
export const ANY_FORM = "form";

/** A level that effects can scale with: 6, less half the points in Moon and Illusion, rounded up. */
export const RECOVERY = "recovery";

export const RECIPE_LIMITS = { runes: 12, effects: 20, shape: 20, areaMeters: 1000 } as const;

/** Which runes make a spell, and what it does. The points are chosen at each cast. */
export interface Recipe {
  kind: RecipeKind;
  runes: string[];
  /** Runes that the caster may add or leave out. */
  optional: string[];
  reach: (typeof RECIPE_REACHES)[number];
  /** It must hit, by Missile Control, and can be dodged. */
  missile: boolean;
  /** The characteristic that a target resists with; empty where none does. */
  resistedBy: string;
  /** The points of Mastery that its shape takes. */
  shape: number;
  /** Above 0, it takes everyone within this radius. */
  areaMeters: number;
  /** A wall of Darkness is cold, not dark. */
  cold: boolean;
  effects: SpellEffect[];
}

interface Pattern extends Partial<Omit<Recipe, "kind" | "effects">> {
  /** It also needs one of these. */
  elements?: readonly Element[];
}

export const PATTERNS: Readonly<Record<RecipeKind, Pattern>> = {
  custom: {},
  bolt: { elements: ELEMENTS, runes: ["movement", "mastery"], missile: true },
  wall: { elements: ELEMENTS, runes: ["stasis", "mastery"], optional: ["movement"] },
  healing: { elements: ["earth", "water", "fire", "air"], runes: ["fertility", "magic"], optional: [ANY_FORM] },
  disruption: { runes: ["death", "magic"], optional: [ANY_FORM], resistedBy: "pow" },
  nightmare: { runes: ["moon", "illusion", ANY_FORM, "stasis", "magic"], resistedBy: "pow" },
  mentalHarmony: { runes: ["harmony", ANY_FORM, "stasis", "magic"], reach: "touch" },
  spiritBinding: { runes: ["harmony", "spirit", ANY_FORM, "magic"], reach: "touch", resistedBy: "pow" },
};

/** For each point in the element. That Earth's and Water's knockback grows as Air's does is our ruling. */
const BOLTS: Readonly<Record<string, EffectDraft[]>> = {
  fire: [
    { kind: "damage", amount: "1d6", subject: "heat" },
    { kind: "ignite", amount: "5" },
  ],
  earth: [
    { kind: "damage", amount: "1d6" },
    { kind: "knockback", amount: "1d3" },
  ],
  water: [
    { kind: "damage", amount: "1d3" },
    { kind: "knockback", amount: "1d4" },
    { kind: "knockDown", amount: "10" },
    { kind: "disarm", amount: "5" },
  ],
  air: [
    { kind: "knockback", amount: "1d8" },
    { kind: "knockDown", amount: "5" },
    { kind: "disarm", amount: "10" },
  ],
  darkness: [{ kind: "damage", amount: "1d6", subject: "cold", origin: "ours" }],
};

const EFFECTS: Partial<Record<RecipeKind, EffectDraft[]>> = {
  healing: [{ kind: "healing", amount: "2", scalesWith: "fertility" }],
  disruption: [{ kind: "damage", amount: "1d2", scalesWith: "death", ignoresArmor: true }],
  nightmare: [{ kind: "condition", subject: "afraid", amount: "1", scalesWith: RECOVERY, from: 0, origin: "ours" }],
  spiritBinding: ["bound", "controlled"].map((subject) => ({
    kind: "condition",
    subject,
    per: 0,
    scalesWith: "harmony",
    affects: "spirit",
    origin: "ours",
  })),
};

/** A spell as the text lists it. `element` matters to a bolt, a wall and Healing. */
export function standardRecipe(kind: RecipeKind, element?: Element): Recipe {
  const { elements, runes = [], optional = [], ...traits } = PATTERNS[kind];
  const drafts = kind === "bolt" && element ? BOLTS[element] : EFFECTS[kind];
  return {
    kind,
    runes: elements && element ? [element, ...runes] : [...runes],
    optional: [...optional],
    reach: "ranged",
    missile: false,
    resistedBy: "",
    shape: 1,
    areaMeters: 0,
    cold: false,
    ...traits,
    effects: (drafts ?? []).map((draft) => spellEffect({ ...(element && { scalesWith: element }), ...draft })),
  };
}

export function runesOf({ runes, optional }: Pick<Recipe, "runes" | "optional">): string[] {
  return [...new Set([...runes, ...optional])];
}

export function canLast(recipe: Recipe): boolean {
  return runesOf(recipe).includes("stasis") || recipe.kind === "spiritBinding";
}

/** Whether this rune can stand where the recipe asks for any Form. */
export function fillsAnyForm(recipe: Recipe, rune: string): boolean {
  const listed = runesOf(recipe);
  return isForm(rune) && listed.includes(ANY_FORM) && !listed.includes(rune);
}

/** Whether this is the Form of those whom the spell is cast on. Spirit Binding has a second Form, which is not. */
export function isSubjectForm(recipe: Recipe, rune: string): boolean {
  const listed = runesOf(recipe);
  if (!listed.includes(ANY_FORM)) return rune === listed.find(isForm);
  return rune === ANY_FORM || fillsAnyForm(recipe, rune);
}

/** The recipe's own fields, without whatever else came with it. */
export function bareRecipe(recipe: Recipe): Recipe {
  const { kind, runes, optional, reach, missile, resistedBy, shape, areaMeters, cold, effects } = recipe;
  return { kind, runes, optional, reach, missile, resistedBy, shape, areaMeters, cold, effects };
}
