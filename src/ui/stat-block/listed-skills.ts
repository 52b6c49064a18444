import type { Skill } from "../../data/actor/skills.ts";

const ALWAYS = ["dodge", "scan", "listen"];

export const isListed = ({ id, points }: Skill): boolean => points !== null || ALWAYS.includes(id);

export const besidesWeapons = (actor: Actor): Skill[] =>
  Object.values(actor.system.allSkills).filter(({ id }) => !/^(attack|parry)-/.test(id));

export const listedSkills = (actor: Actor): Skill[] => besidesWeapons(actor).filter(isListed);
