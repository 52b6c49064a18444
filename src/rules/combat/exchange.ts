import { gradeRoll, succeeded, type Grade } from "../core/d100.ts";
import { dice, formatDice, maxOfDice, multiplyDice, type Dice, diceOf } from "../core/dice.ts";
import type { Note, Worked } from "../core/note.ts";
import { LOCATION_DIE, type Reach } from "./body-plans.ts";
import { tacticsIn } from "./choose-tactics.ts";
import { type Rolled, D100, fails, type BlowContest } from "./contest.ts";
import { dodges, type Defence } from "./defence.ts";
import { combatFumble, type CombatFumble } from "./fumbles.ts";
import { footingChance, knockbackMeters } from "./knockback.ts";
import type { Stroke } from "./plan-attack.ts";

export type Side = "attack" | "defence";

/** What a GM has decided in place of the dice. */
export interface Rulings {
  attack?: Grade;
  defence?: Grade;
  /** The id of the location struck. */
  location?: string;
  damage?: number;
  knockback?: number;
}

export interface Exchange {
  attack: Stroke & {
    /** Of the attacking weapon; 0 for one that can't be damaged. */
    armorPoints: number;
  };
  /** Null until the defender has chosen. */
  defence: Defence | null;
  defender: { siz: number; dex: number };
  rulings?: Rulings;
  /** Rows drawn from a GM's own fumble table, in place of ours. */
  drawn?: Partial<Record<Side, CombatFumble>>;
}

export interface Hit {
  locationRoll: number;
  /** The id of the location struck, where it isn't left to the roll. */
  location?: string;
  /** Before parry and armour. */
  damage: Worked;
  /** Stopped by the parry. */
  blocked: number;
  /** The parry has stopped all of it. */
  parried?: boolean;
  ignoresArmor: boolean;
  impales: boolean;
  /** An impaling weapon stays in the wound, if it makes one. */
  sticks: boolean;
  knockback: number;
  falls: boolean;
  /** The fields from here on come of tactics. This is what the blow costs in place of its damage, whatever the armour. */
  wound?: number;
  covered?: boolean;
  contest?: BlowContest;
  disarms?: boolean;
  gives?: { condition: "unconscious" | "grappled" | "immobilised"; rounds: number };
  attackerFalls?: boolean;
}

export interface ExchangeResult {
  grades: { attack: Grade; defence?: Grade };
  /** `threat` is a hit that the defender has yet to answer. */
  outcome: "miss" | "threat" | "dodged" | "covered" | "hit";
  /** Which of the fighters in a melee a shot strays into, from 0, which is its target. */
  stray?: number;
  hit?: Hit;
  /** Armour points that each side's weapon loses in the clash. */
  wear: Record<Side, number>;
  fumbles: Partial<Record<Side, CombatFumble & { locationRoll: number }>>;
}

const D20 = dice(`1d${LOCATION_DIE}`);

/** Whether a defence that meets a miss may damage the attacker's weapon. */
export function canDamageWeapon(defence: Defence, { reach, armorPoints }: Exchange["attack"]): boolean {
  return defence.kind === "parry" && !!defence.damage && reach === "melee" && armorPoints > 0;
}

/** One attack against one defence, as far as the target's armour. */
export function resolveExchange(exchange: Exchange, rolled: Rolled): ExchangeResult {
  const { attack, defence, rulings = {} } = exchange;
  const { grade, stray } = rulings.attack ? { grade: rulings.attack } : attackRoll(attack, rolled);
  const result: ExchangeResult = {
    grades: { attack: grade },
    outcome: succeeded(grade) ? "threat" : "miss",
    wear: { attack: 0, defence: 0 },
    fumbles: {},
    ...(stray !== undefined && { stray }),
  };
  if (grade === "fumble") result.fumbles.attack = fumbleOf(exchange, "attack", attack.reach, rolled);
  if (!defence) return result;

  const answer =
    defence.kind === "none" ? undefined : (rulings.defence ?? gradeRoll(defence.chance, rolled("defence", D100)));
  if (answer) result.grades.defence = answer;
  const parry = defence.kind === "parry" && answer && succeeded(answer) ? defence : null;
  if (defence.kind === "parry" && answer === "fumble")
    result.fumbles.defence = fumbleOf(exchange, "defence", "melee", rolled);

  // A fumbled dodge steps into the blow.
  if (!succeeded(grade) && !(defence.kind === "dodge" && answer === "fumble")) {
    if (parry && canDamageWeapon(parry, attack) && rolled("riposte", dice(parry.damage)) > attack.armorPoints)
      result.wear.attack = 1;
    return result;
  }
  if (defence.kind === "dodge" && answer && dodges(grade, answer)) return { ...result, outcome: "dodged" };

  const stops = parry && answer === "critical" ? Infinity : (parry?.armorPoints ?? 0);
  // A stray is aimed at nothing, and another fighter isn't behind the target's cover.
  const landed =
    stray === undefined
      ? exchange
      : { ...exchange, attack: { ...attack, location: undefined, cover: stray ? {} : attack.cover } };
  let hit = hitOf(landed, grade, stops, rolled);
  if (parry && hit.damage.value > stops) result.wear.defence = 1;
  if (parry && hit.blocked === hit.damage.value) hit.parried = true;
  for (const { tactic } of tacticsIn(attack.tactics)) hit = { ...hit, ...tactic.hit?.(hit, landed, rolled) };
  return hit.covered
    ? { ...result, outcome: "covered", wear: { attack: 0, defence: 0 } }
    : { ...result, outcome: "hit", hit };
}

/** A shot into a melee that would have hit in the open hits one of its fighters at random. */
function attackRoll({ chance, strays }: Stroke, rolled: Rolled): { grade: Grade; stray?: number } {
  const roll = rolled("attack", D100);
  const grade = gradeRoll(chance, roll);
  if (!strays || succeeded(grade)) return { grade };
  const inTheOpen = gradeRoll(strays.upTo, roll);
  if (!succeeded(inTheOpen)) return { grade: inTheOpen };
  return { grade: "success", stray: rolled("stray", diceOf(1, strays.fighters)) - 1 };
}

function hitOf({ attack, defender, rulings = {} }: Exchange, grade: Grade, stops: number, rolled: Rolled): Hit {
  const special = grade === "special" || grade === "critical";
  const impales = special && attack.impales;
  const locationRoll = rolled("location", D20);
  const location = rulings.location ?? attack.location;
  const damage: Worked =
    rulings.damage === undefined
      ? damageOf(attack, grade === "critical", impales, rolled)
      : { value: rulings.damage, working: [{ code: "ruledDamage", value: rulings.damage }] };
  const blocked = Math.min(stops, damage.value);
  // A special blow that can't impale knocks back as if the target had no SIZ.
  const force = attack.pulled ? 0 : damage.value;
  const knockback = rulings.knockback ?? knockbackMeters(force, special && !impales ? 0 : defender.siz);
  const lodged = impales && attack.reach === "melee" && damage.value > blocked;
  return {
    locationRoll,
    ...(location && { location }),
    damage,
    blocked,
    ignoresArmor: grade === "critical",
    impales,
    knockback,
    falls: knockback > 0 && fails("footing", footingChance(defender.dex), rolled),
    sticks: lodged && fails("free", Math.floor(attack.chance / 2), rolled),
  };
}

/** An impale doubles the weapon's damage and a critical takes the most that it can do. The modifier is rolled once. */
function damageOf(attack: Exchange["attack"], critical: boolean, impales: boolean, rolled: Rolled): Worked {
  const weapon = multiplyDice(dice(attack.damage), impales ? 2 : 1);
  const own = critical ? maxOfDice(weapon) : rolled(impales ? "impale" : "damage", weapon);
  const code = critical ? "criticalDamage" : impales ? "impaleDamage" : "weaponDamage";
  const working: Note[] = [{ code, dice: formatDice(weapon), value: own }];
  const modifier = attack.damageModifier ? rolled("modifier", dice(attack.damageModifier)) : 0;
  if (attack.damageModifier) working.push({ code: "modifierDamage", dice: attack.damageModifier, value: modifier });
  const spells = attack.spellDamage ? rolled("spells", dice(attack.spellDamage)) : 0;
  if (attack.spellDamage) working.push({ code: "spellDamage", dice: attack.spellDamage, value: spells });
  if (attack.damageBonus !== 0) working.push({ code: "obstacleDamage", value: attack.damageBonus });
  return { value: Math.max(0, own + modifier + spells + attack.damageBonus), working };
}

function fumbleOf(
  { drawn }: Exchange,
  side: Side,
  reach: Reach,
  rolled: Rolled,
): CombatFumble & { locationRoll: number } {
  const fumble = drawn?.[side] ?? combatFumble(reach, rolled(`${side}Fumble`, D100));
  return { ...fumble, locationRoll: fumble.hurt ? rolled(`${side}Hurt`, D20) : 0 };
}

export type Rolls = Partial<Record<string, number>>;

/** The first roll that the exchange needs and these don't hold; null once it can be resolved from them. */
export function nextRoll(exchange: Exchange, rolls: Rolls): { name: string; dice: Dice } | null {
  const missing: { name: string; dice: Dice }[] = [];
  resolveExchange(exchange, (name, wanted) => {
    if (rolls[name] === undefined) missing.push({ name, dice: wanted });
    return rolls[name] ?? 1;
  });
  return missing[0] ?? null;
}
