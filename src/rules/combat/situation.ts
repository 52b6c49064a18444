import type { LocationState } from "./body.ts";
import type { ChosenParts } from "./split-attack.ts";
import { type Weapon, unwieldyPenalty } from "./weapon.ts";

/** Whoever is attacked, as the attacker finds them. */
export interface Foe {
  /** In metres; null where it isn't known. */
  distance: number | null;
  dead?: boolean;
  /** Behind a wall through which attacks hit only at random. */
  unseen?: boolean;
  /** Close behind a wall that can be seen over or through, but not crossed. */
  sheltered?: boolean;
  stats?: { str: number; siz: number; dex: number };
  locations?: readonly LocationState[];
  /** How many hands are on its weapon, if it holds one. */
  grip?: number;
  /** Where this attacker has it in a grapple. Empty for a body with no locations. */
  heldAt?: string;
  /** The damage modifier of the charge that it has made this round. */
  charge?: string;
  /** How many are in its melee, itself included. */
  melee?: number;
}

export interface Mount {
  id: string;
  name: string;
  str: number;
  siz: number;
}

/** All that decides which tactics an attack may use, and what they do. */
export interface AttackSituation {
  /** `ride` is left out where it limits nothing. */
  attacker: { skill: number; str: number; siz: number; dex: number; ride?: number };
  weapon: Weapon & { key?: string; broken?: boolean };
  target?: Foe;
  /** How many targets have been chosen, and which of the attack's blows this is, from 0. */
  targets?: number;
  blow?: number;
  parts?: ChosenParts;
  /** The weapons in the attacker's other hands. */
  secondWeapons?: readonly { id: string; name: string }[];
  /** Asked for only when they matter. */
  mounts?: () => readonly Mount[];
}

/** The attacker's skill, less what is lost to a weapon that needs more STR or DEX. */
export function wieldedSkill({ attacker, weapon }: AttackSituation): number {
  return Math.max(0, attacker.skill - unwieldyPenalty(weapon, attacker));
}
