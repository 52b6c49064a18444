import type { AddedFigure } from "../../data/actor/campaign-fields.ts";
import { storedSystem } from "../../foundry/documents.ts";
import { statStep, skillStep } from "../../rules/campaign/npc-variation.ts";
import { type Veterancy, VETERANCY } from "../../rules/campaign/veterancy.ts";
import { CHARACTERISTICS } from "../../rules/core/characteristics.ts";
import { recordOf } from "../../rules/core/records.ts";
import { skillParts, skillTotal } from "../../rules/core/skills.ts";

/** The figures that a level of veterancy touches, each with what it adds to the figure as it was written. */
export function adjustmentsFor(actor: Actor, level: Veterancy): AddedFigure[] {
  const { characteristics, allSkills, veterancy, magicBonus, fixedHitPoints } = actor.system;
  const steps = VETERANCY[level];
  const added = (path: string, item = ""): number =>
    veterancy.added.find((each) => each.path === path && each.item === item)?.add ?? 0;
  const own = (path: string, add: number): AddedFigure => ({ path, item: "", add });

  const written = recordOf(CHARACTERISTICS, (id) => characteristics[id] - added(`characteristics.${id}`));
  const [con, pow] = [statStep(written.con, steps.con), statStep(written.pow, steps.pow)];
  const stats = { ...written, con: written.con + con, pow: written.pow + pow };

  const attacks = actor.itemTypes.weapon.map(({ system }) => system.skillId("attack"));
  const skills = Object.values(allSkills)
    .filter(({ id, points, base }) => points !== null || (base > 0 && attacks.includes(id)))
    .map((skill) => {
      const path = `skills.${skill.id}.points`;
      const [before, after] = [skillParts(skill, written), skillParts(skill, stats)];
      const total = skillTotal(before, (skill.points ?? skill.offset) - added(path));
      // An NPC's percentages are final, so the points make up for what CON and POW do to them.
      return own(path, skillStep(total, steps.skill) - (after.modifier - before.modifier));
    });
  const magic = [...actor.itemTypes.spell, ...actor.itemTypes.rune].map(({ id, system }) => {
    const item = id ?? "";
    return { path: "skill", item, add: skillStep(system.skill - added("skill", item), steps.skill) };
  });

  return [
    own("characteristics.con", con),
    own("characteristics.pow", pow),
    own("magicBonus", statStep(magicBonus - added("magicBonus"), steps.magicBonus)),
    own("fixedHitPoints", fixedHitPoints ? statStep(fixedHitPoints - added("fixedHitPoints"), steps.con / 2) : 0),
    ...skills,
    ...magic,
  ].filter(({ add }) => add !== 0);
}

/** What must be added to each figure that is still there, to go from the present adjustments to these. */
export function stepsTo(actor: Actor, wanted: readonly AddedFigure[]): AddedFigure[] {
  const back = actor.system.veterancy.added.flatMap(({ path, item, add }) => {
    const owner = item ? actor.items.get(item) : actor;
    const isThere = owner && typeof foundry.utils.getProperty(storedSystem(owner), path) === "number";
    return isThere ? [{ path, item, add: -add }] : [];
  });
  const steps = new Map<string, AddedFigure>();
  for (const step of [...back, ...wanted]) {
    const key = `${step.item} ${step.path}`;
    steps.set(key, { ...step, add: step.add + (steps.get(key)?.add ?? 0) });
  }
  return [...steps.values()].filter(({ add }) => add !== 0);
}

/** The id of the skill whose points are at this path, if any. */
export function skillOfFigure({ path }: AddedFigure): string | undefined {
  return /^skills\.(.+)\.points$/.exec(path)?.[1];
}
