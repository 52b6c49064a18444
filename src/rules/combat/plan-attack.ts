import { parseDice } from "../core/dice.ts";
import type { Note } from "../core/note.ts";
import { readModifier, type Objections } from "../magic/cast-plan.ts";
import type { Reach } from "./body-plans.ts";
import { addedDamage, rangeBand, reachOf, unwieldyPenalty, type Weapon } from "./weapon.ts";

/** Tokens are measured from centre to centre, so this is generous. Past it a melee attack only warns. */
const MELEE_METERS = 5;

/** What lies between attacker and target, such as a wall. */
export interface Obstacles {
  /** Added to the chance. */
  chance: number;
  /** Added to the damage. */
  damage: number;
  working: Note[];
  warnings: Note[];
}

export const NO_OBSTACLES: Obstacles = { chance: 0, damage: 0, working: [], warnings: [] };

export interface Attack {
  attacker: { skill: number; str: number; siz: number; dex: number; helpless?: boolean };
  weapon: Weapon & { broken?: boolean };
  /** `distance` is in metres, and null where it isn't known. */
  target?: { distance: number | null; dead?: boolean };
  modifier?: number;
  obstacles?: Obstacles;
}

/** All that is known of an attack before its dice are rolled. */
export interface AttackPlan extends Objections {
  chance: number;
  reach: Reach;
  damage: string;
  damageModifier: string;
  /** Added to the damage, however well the attack is rolled. */
  damageBonus: number;
  impales: boolean;
  working: Note[];
}

export function planAttack({ attacker, weapon, target, modifier, obstacles = NO_OBSTACLES }: Attack): AttackPlan {
  const refusals: Note[] = [];
  const blocks = obstacles.warnings.filter(({ code }) => code === "wall.blocks");
  const warnings = obstacles.warnings.filter((note) => !blocks.includes(note));
  const working: Note[] = [{ code: "attackSkill", value: attacker.skill }];
  const reach = reachOf(weapon);
  const distance = target?.distance ?? 0;
  const band = reach === "missile" ? rangeBand(weapon, distance) : "effective";

  const penalty = unwieldyPenalty(weapon, attacker);
  if (penalty > 0) working.push({ code: "unwieldy", penalty, str: weapon.minStr, dex: weapon.minDex });
  let chance = attacker.skill - penalty;
  if (band !== "effective") {
    chance = Math.floor(chance / 2);
    working.push({ code: "longRange", distance, range: weapon.range, value: Math.max(0, chance) });
  }
  const situation = readModifier(modifier, refusals);
  if (situation !== 0) working.push({ code: "attackModifier", value: situation });
  working.push(...obstacles.working);
  chance = Math.max(0, chance + situation + obstacles.chance);

  if (!(distance >= 0)) refusals.push({ code: "badDistance" });
  else if (band === "beyond") refusals.push({ code: "outOfRange", distance, range: weapon.longestRange });
  else if (reach === "melee" && distance > MELEE_METERS) warnings.push({ code: "outOfMelee", distance });
  if (!parseDice(weapon.damage)) refusals.push({ code: "badWeaponDamage", text: weapon.damage });
  if (weapon.broken) refusals.push({ code: "weaponBroken" });
  if (attacker.helpless) refusals.push({ code: "attackerHelpless" });
  if (target?.dead) refusals.push({ code: "targetDead" });
  if (blocks.length > 0) refusals.push(...blocks);
  else if (chance < 1) refusals.push({ code: "noChanceToHit" });

  return {
    chance,
    reach,
    damage: weapon.damage,
    damageModifier: addedDamage(weapon, attacker),
    damageBonus: obstacles.damage,
    impales: weapon.impales,
    working,
    refusals,
    warnings,
  };
}

const WAIVABLE = ["outOfRange", "weaponBroken", "attackerHelpless", "targetDead", "noChanceToHit", "wall.blocks"];

/** Whether a GM may let the attack go ahead in spite of this refusal. Numbers that make no sense can't be waived. */
export function isWaivable({ code }: Note): boolean {
  return WAIVABLE.includes(code);
}
