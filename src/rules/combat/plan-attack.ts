import { type Condition, UNSEEN } from "../conditions/conditions.ts";
import { type Modifier, modifiedChance } from "../conditions/modifiers.ts";
import { parseDice, formatDice } from "../core/dice.ts";
import type { Note } from "../core/note.ts";
import type { Enchantment } from "../effects/enchantments.ts";
import type { Objections } from "../magic/cast-plan.ts";
import type { Reach } from "./body-plans.ts";
import { type Tactics, tacticsIn } from "./choose-tactics.ts";
import { type AttackSituation, wieldedSkill } from "./situation.ts";
import { addedDamage, rangeBand, reachOf, unwieldyPenalty } from "./weapon.ts";

/** Tokens are measured from centre to centre, so this is generous. Past it a melee attack only warns. */
export const MELEE_METERS = 5;

/** What lies between attacker and target, such as a wall. */
export interface Obstacles {
  /** Added to the chance. */
  chance: number;
  /** Added to the damage. */
  damage: number;
  working: Note[];
  warnings: Note[];
  /** Why nothing gets through, where that is so. */
  blocks?: Note[];
  /** The target is unseen, and the blow can't be aimed. */
  blinds?: boolean;
}

export const NO_OBSTACLES: Obstacles = { chance: 0, damage: 0, working: [], warnings: [] };

export interface Attack extends AttackSituation {
  modifier?: number;
  /** The conditions of the attacker, and of the target. */
  own?: ReadonlySet<Condition>;
  opponent?: ReadonlySet<Condition>;
  enchantment?: Enchantment;
  obstacles?: Obstacles;
  tactics?: Tactics;
}

/** What an exchange needs to know of the attack. */
export interface Stroke {
  chance: number;
  reach: Reach;
  damage: string;
  damageModifier: string;
  /** Added to the damage, however well the attack is rolled. */
  damageBonus: number;
  impales: boolean;
  /** What spells add to its damage, and the points of armour that they let it pass. */
  spellDamage?: string;
  piercing?: number;
  /** The fields from here on come of tactics. */
  tactics?: Readonly<Partial<Record<string, string>>>;
  /** The id of the location that it is aimed at. */
  location?: string;
  lastRank?: boolean;
  /** Knocks nobody back. */
  pulled?: boolean;
  undefended?: boolean;
  charges?: boolean;
  /** The two sides of a roll on the resistance table, and the armour that comes off the first. */
  active?: number;
  passive?: number;
  armor?: number;
  /** The attacker's chance to stay upright. */
  footing?: number;
  /** The first and last face of the d20 for each location that is behind cover. */
  cover?: Record<string, [number, number]>;
  /** The chance that a shot into a melee would have had in the open. */
  strays?: { upTo: number; fighters: number };
}

/** All that is known of an attack before its dice are rolled. */
export interface AttackPlan extends Stroke, Objections {
  working: Note[];
  /** The refusals that a GM may set aside. Numbers that make no sense are not among them. */
  waivable: Note[];
}

function skillOf(attack: Attack, working: Note[]): number {
  const { attacker, weapon, target } = attack;
  const penalty = unwieldyPenalty(weapon, attacker);
  if (penalty > 0) working.push({ code: "unwieldy", penalty, str: weapon.minStr, dex: weapon.minDex });
  let skill = wieldedSkill(attack);
  for (const { id, tactic } of tacticsIn(attack.tactics)) {
    const value = tactic.skill?.(skill, attack) ?? skill;
    if (value !== skill) working.push({ code: "tacticLeaves", tactic: id, value });
    skill = value;
  }
  const distance = target?.distance ?? 0;
  if (reachOf(weapon) === "melee" || rangeBand(weapon, distance) === "effective") return skill;
  working.push({ code: "longRange", distance, range: weapon.range, value: Math.floor(skill / 2) });
  return Math.floor(skill / 2);
}

export function wallModifiers({ working, chance, blinds }: Obstacles): Modifier[] {
  return working.map((note, index) => ({
    note,
    add: index === 0 ? chance : 0,
    ...(blinds && { group: UNSEEN.group }),
  }));
}

function otherModifiers({ obstacles = NO_OBSTACLES, enchantment }: Attack): Modifier[] {
  const walls = wallModifiers(obstacles);
  const value = enchantment?.chance ?? 0;
  return [...walls, ...(value ? [{ add: value, note: { code: "spellChance" as const, value } }] : [])];
}

export function planAttack(attack: Attack): AttackPlan {
  const { attacker, weapon, target, obstacles = NO_OBSTACLES, tactics = {}, enchantment } = attack;
  const [waivable, warnings]: [Note[], Note[]] = [[], [...obstacles.warnings]];
  const working: Note[] = [{ code: "attackSkill", value: attacker.skill }];
  const {
    value: chance,
    refusals,
    working: modifiers,
  } = modifiedChance(skillOf(attack, working), {
    roll: reachOf(weapon),
    own: attack.own ?? new Set(),
    opponent: attack.opponent,
    modifier: attack.modifier,
    others: otherModifiers(attack),
  });
  working.push(...modifiers);
  const spellDamage = enchantment && weapon.damage ? formatDice(enchantment.damage) : "0";

  let stroke: Stroke = {
    chance: obstacles.blocks?.length ? 0 : chance,
    reach: reachOf(weapon),
    damage: weapon.damage,
    damageModifier: addedDamage(weapon, attacker),
    damageBonus: obstacles.damage,
    impales: weapon.impales,
    ...(spellDamage !== "0" && { spellDamage }),
    ...(enchantment?.piercing && { piercing: enchantment.piercing }),
  };
  for (const { id, tactic, choice } of tacticsIn(tactics)) {
    const changed = tactic.plan?.(choice, attack, stroke);
    if (changed?.chance !== undefined) working.push({ code: "tacticLeaves", tactic: id, value: changed.chance });
    stroke = { ...stroke, ...changed, tactics };
  }

  const distance = target?.distance ?? 0;
  if (!(distance >= 0)) refusals.push({ code: "badDistance" });
  else if (stroke.reach === "melee" && distance > MELEE_METERS) warnings.push({ code: "outOfMelee", distance });
  else if (stroke.reach === "missile" && rangeBand(weapon, distance) === "beyond")
    waivable.push({ code: "outOfRange", distance, range: weapon.longestRange });
  if (!parseDice(weapon.damage)) refusals.push({ code: "badWeaponDamage", text: weapon.damage });
  if (weapon.broken) waivable.push({ code: "weaponBroken" });
  if (target?.dead) waivable.push({ code: "targetDead" });
  if (obstacles.blocks?.length) waivable.push(...obstacles.blocks);
  else if (stroke.chance < 1) waivable.push({ code: "noChanceToHit" });
  return { ...stroke, working, refusals: [...refusals, ...waivable], waivable, warnings };
}
