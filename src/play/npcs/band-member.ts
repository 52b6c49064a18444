import type { AddedFigure } from "../../data/actor/campaign-fields.ts";
import { firstEntry } from "../../data/actor/skills.ts";
import { sameValue } from "../../foundry/v14.ts";
import { rollVariation, VARIED_STATS, statStep, skillStep } from "../../rules/campaign/npc-variation.ts";
import type { Veterancy } from "../../rules/campaign/veterancy.ts";
import type { RollDie } from "../../rules/core/dice.ts";
import { numberOrZero } from "../../rules/core/numbers.ts";
import { adjustmentsFor, stepsTo, skillOfFigure } from "./adjustments.ts";

const { diffObject, getProperty, setProperty } = foundry.utils;

/** Each point of variation is worth this much in a skill. */
const SKILL_STEP = 5;

function variations(model: Actor, rollDie: RollDie): AddedFigure[] {
  const { characteristics, allSkills } = model.system;
  const knack = SKILL_STEP * rollVariation(rollDie);
  const trained = Object.values(allSkills).filter(({ points }) => points !== null);
  return [
    ...VARIED_STATS.map((id) => ({
      path: `characteristics.${id}`,
      item: "",
      add: statStep(characteristics[id], rollVariation(rollDie)),
    })),
    ...trained.map(({ id, own }) => ({ path: `skills.${id}.points`, item: "", add: skillStep(own, knack) })),
  ];
}

/** How one of a band differs from its base actor. It is unhurt and under no spell, whatever the model's state. */
export function memberDelta(model: Actor, base: Actor, level: Veterancy, rollDie: RollDie): object {
  const { play: _play, tokenPlay: _tokenPlay, ...system } = structuredClone(model.system._source);
  const items = model.items.map((item) => item.toObject());
  const added = adjustmentsFor(model, level);
  for (const step of [...stepsTo(model, added), ...variations(model, rollDie)]) {
    const skill = model.system.allSkills[skillOfFigure(step) ?? ""];
    if (skill) (system.skills[skill.id] ??= { ...firstEntry(skill) }).points ??= skill.offset;
    const item: { system?: unknown } | undefined = items.find(({ _id }) => _id === step.item);
    const owner = step.item ? (item?.system ?? {}) : system;
    const value = numberOrZero(getProperty(owner, step.path));
    // Green and puny together must not take a characteristic to 0.
    setProperty(
      owner,
      step.path,
      value + (step.path.startsWith("characteristics.") ? statStep(value, step.add) : step.add),
    );
  }
  system.veterancy = { level, added };
  if (system.tradition !== "none") system.magicPoints.value = system.characteristics.pow;
  return {
    system: diffObject(base.system._source, system),
    items: items.filter((item) => !sameValue(item, base.items.get(item._id ?? "")?.toObject())),
  };
}
