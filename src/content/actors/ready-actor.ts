import type { BodyPlanId } from "../../rules/combat/body-plans.ts";
import type { Creature } from "../../rules/conditions/creatures.ts";
import type { WeaponRider } from "../../rules/species/natural-weapons.ts";
import type { Species } from "../../rules/species/species.ts";
import type { Temple } from "../../rules/temple/temples.ts";

/** A character or a foe as a stat block would print it: every percentage is the total on the sheet. */
export interface ReadyActor {
  name: string;
  text: string;
  /** A line for the GM of a foe. */
  howItFights?: string;
  /** Its name, and what kind of thing it is, are from M. A. R. Barker's world. */
  fromTekumel?: true;
  /** It has no quarrel with the party until they give it one. */
  neutral?: true;
  icon: string;
  /** Gives the body, hide, Move and natural weapons that aren't stated. Without it, only a living humanoid is human. */
  species?: Species;
  /** STR, CON, SIZ, INT, POW, DEX, APP. */
  stats: [number, number, number, number, number, number, number];
  bodyPlan?: BodyPlanId;
  creature?: Partial<Creature>;
  naturalArmor?: number;
  move?: number;
  skills: Record<string, number>;
  /** Listed weapons by name, each with its attack and parry. */
  weapons?: Record<string, [attack: number, parry?: number]>;
  /** Teeth and the like by name, each with its attack and its damage before the modifier. */
  attacks?: Record<string, [attack: number, damage: string, rider?: WeaponRider]>;
  /** Its attack with each weapon that its species is born with. */
  bornAttack?: number;
  /** What its listed weapons are smeared with, by name. */
  riders?: Record<string, WeaponRider>;
  /** Armour and gear by name. */
  kit?: string[];
  /** A magician of no human temple has none. */
  priest?: { temple: Temple | ""; mag: number; bonus: number; spells: Record<string, number> };
  sorcerer?: { element: string; runes: Record<string, [level: number, skill: number]>; recipes: string[] };
  life?: { age?: number; clan?: string; rank?: string; kaitars?: number };
}
