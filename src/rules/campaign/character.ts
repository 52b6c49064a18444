import type { Characteristics } from "../core/characteristics.ts";
import type { Tradition } from "../magic/magic-points.ts";

/** A skill, a spell or a rune: anything with a percentage that can grow. */
export interface Ability {
  name: string;
  /** With no boost or load. Below 0 while a negative modifier outweighs its points. */
  value: number;
  /** What an experience roll adds. */
  modifier: number;
  ticked: boolean;
  /** Is learned by study alone, so training may take it past the usual limit. */
  studied: boolean;
  /** Multiplies its training hours. */
  hoursFactor: number;
}

export const PROJECT_KINDS = ["spell", "training", "research", "lesson"] as const;
export type ProjectKind = (typeof PROJECT_KINDS)[number];

export interface Project {
  id: string;
  kind: ProjectKind;
  name: string;
  /** The ability that is trained. */
  subject: string;
  /** Hours done. In training, those done towards the next gain. */
  hours: number;
  /** Hours that it takes in all, or the percentage at which training ends. */
  goal: number;
  /** The abilities that earn an experience tick when it is finished. */
  ticks: string[];
}

/** All that the passing of time needs to know of a character. */
export interface Character {
  stats: Characteristics;
  tradition: Tradition;
  earnedBonus: number;
  highestTempleSkill: number;
  age: number;
  nextBirthday: number;
  powTicked: boolean;
  /** Seconds of earlier downtime that have not yet made up a week. */
  spareDowntime?: number;
  abilities: Record<string, Ability>;
  /** In the order in which they get the character's hours. */
  projects: Project[];
  /** Points of damage that rest can heal, by where they are. */
  damage: Record<string, number>;
}

export const STUDY_HOURS_A_WEEK = 50;
