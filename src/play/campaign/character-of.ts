import { skillChanges } from "../../data/actor/skills.ts";
import { runeId, runeItem, sorcererOf } from "../../data/sorcery/sorcerer.ts";
import type { Ability, Character, Project } from "../../rules/campaign/character.ts";
import { findLocation } from "../../rules/combat/body.ts";
import { openDamage } from "../../rules/combat/wounds.ts";
import { YEAR } from "../../rules/core/calendar.ts";
import { present, type Change } from "../../rules/core/change.ts";
import { HOURS_FACTOR, runeDifficulty } from "../../rules/sorcery/difficulty.ts";

/** A skill goes by its own id, and a spell or rune by its item's. */
export function abilitiesOf(actor: Actor): Record<string, Ability> {
  const abilities: Record<string, Ability> = {};
  for (const { id, label, parts, points, ticked, studied = false } of Object.values(actor.system.allSkills)) {
    const value = parts.base + parts.modifier + (points ?? 0);
    abilities[id] = { name: label || id, value, modifier: parts.modifier, ticked, studied, hoursFactor: 1 };
  }
  for (const { id, name, system } of actor.itemTypes.spell) {
    abilities[id ?? ""] = {
      name,
      value: system.skill,
      modifier: 0,
      ticked: system.ticked,
      studied: false,
      hoursFactor: 1,
    };
  }
  const sorcerer = sorcererOf(actor);
  for (const rune of actor.itemTypes.rune.filter(({ system }) => system.level > 0)) {
    const { id, name, system } = rune;
    const hoursFactor = HOURS_FACTOR[runeDifficulty(runeId(rune), sorcerer)];
    abilities[id ?? ""] = {
      name,
      value: system.skill,
      modifier: sorcerer.magicModifier,
      ticked: system.ticked,
      studied: false,
      hoursFactor,
    };
  }
  return abilities;
}

export function abilityChanges(actor: Actor, id: string, change: { add?: number; ticked?: boolean }): Change[] {
  if (!actor.items.has(id)) return skillChanges(actor, id, change);
  return [
    ...(change.add ? [{ item: id, path: "skill", add: change.add }] : []),
    ...(change.ticked === undefined ? [] : [{ item: id, path: "ticked", set: change.ticked }]),
  ];
}

function projectsOf(actor: Actor): Project[] {
  return present(actor.system.projects)
    .sort(([, a], [, b]) => a.order - b.order)
    .map(([id, { kind, name, subject, hours, goal, runes }]) => {
      const ticks = runes.flatMap((rune) => runeItem(actor, rune)?.id ?? []);
      return { id, kind, name, subject, hours, goal, ticks };
    });
}

function damageOf({ system: { body } }: Actor): Record<string, number> {
  const damage: Record<string, number> = {};
  for (const wound of Object.values(body.wounds)) {
    const place = body.locations.some(({ id }) => id === wound.location) ? wound.location : "";
    if (openDamage(wound) > 0 && !findLocation(body, place)?.maimed)
      damage[place] = (damage[place] ?? 0) + openDamage(wound);
  }
  return damage;
}

/** From stored values alone, so that no passing spell leaves a lasting mark. */
export function characterOf(actor: Actor): Character {
  const { characteristics, tradition, earnedBonus, highestTempleSkill, age, nextBirthday, powTicked } = actor.system;
  return {
    stats: { ...characteristics },
    tradition,
    earnedBonus,
    highestTempleSkill,
    age,
    nextBirthday: nextBirthday ?? game.time.worldTime + YEAR,
    powTicked,
    spareDowntime: actor.system.spareDowntime,
    abilities: abilitiesOf(actor),
    projects: projectsOf(actor),
    damage: damageOf(actor),
  };
}
