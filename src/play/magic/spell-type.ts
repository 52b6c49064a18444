import type { Change } from "../../rules/core/change.ts";
import type { SpellEffect } from "../../rules/effects/spell-effect.ts";
import type { CastPlan, CastSituation } from "../../rules/magic/cast-plan.ts";
import type { Zone } from "../../rules/magic/zones.ts";
import type { SpellSource } from "../../rules/running/running-spell.ts";
import type { Sorcery } from "../../rules/sorcery/rune-power.ts";
import type { Spot } from "../actor/areas.ts";
import type { Target } from "../actor/targets.ts";
import type { DiceCup } from "../engine/dice-cup.ts";

export interface SpellPlan extends CastPlan {
  effects: SpellEffect[];
  /** Where its area is centred, or for `self` who its only target is. */
  aim: "target" | "caster" | "self";
  sorcery?: Sorcery;
  /** A device whose figures and effects only a GM may read. */
  unidentified?: true;
  /** An invention that no GM has approved. */
  unapproved?: true;
  /** Only its caster's condition forbids it, so a GM may cast it anyway. */
  waivable?: boolean;
}

export interface Situation extends Required<CastSituation> {
  targets: readonly Target[];
  /** The point chosen for an area. */
  at?: Spot;
  /** A GM waives what the caster's condition forbids. */
  anyway?: boolean;
}

/** One number that the caster chooses. */
export interface PointField {
  /** Its dotted path in the choices. */
  path: string;
  label: string;
  /** The id of the skill or rune that it draws on. */
  source: string;
  /** Says how good the caster is at it. */
  hint: string;
  min: number;
}

/** How one type of item is cast. Everything after the plan is shared. */
export interface SpellType<Spell extends Item = Item> {
  source: SpellSource;
  pointFields(spell: Spell, caster: Actor): PointField[];
  /** The choices to open with: the last ones if there are any, with the range and the targets filled in. */
  opening(spell: Spell, caster: Actor, situation: Situation, last?: object): object;
  /** The choices without what `opening` filled in for these targets, to be kept for next time. */
  unaimed(spell: Spell, choices: object, situation: Situation): object;
  plan(spell: Spell, caster: Actor, choices: object, situation: Situation): SpellPlan;
  /** The id of the item that a success gives an experience tick. */
  tick?(spell: Spell, caster: Actor, plan: SpellPlan, cup: DiceCup): string | Promise<string>;
  /** Works with no roll, and is paid for with these changes in place of MP. */
  discharge?(spell: Spell, zone: Zone): Change[];
}

const spellTypes = new Map<string, object>();

export function registerSpellType<Type extends Item.SubType>(
  type: Type,
  spellType: SpellType<Item & Item.OfType<Type>>,
): void {
  spellTypes.set(type, spellType);
}

export function spellTypeOf(item: Item): SpellType | undefined {
  return spellTypes.get(item.type) as SpellType | undefined;
}
