import { present } from "../../rules/core/change.ts";
import { CHARACTERISTICS } from "../../rules/core/characteristics.ts";
import { recordOf } from "../../rules/core/records.ts";
import { skillParts } from "../../rules/core/skills.ts";

/** An NPC's percentages are final, so a skill's points, or with none its offset, make up for an edited characteristic. */
export function keepNpcPercentages({ type, system }: Actor, changes: object): void {
  const { getProperty, hasProperty, setProperty } = foundry.utils;
  if (type !== "npc" || !hasProperty(changes, "system.characteristics") || hasProperty(changes, "system.skills"))
    return;
  const edited = recordOf(CHARACTERISTICS, (id) => {
    const value: unknown = getProperty(changes, `system.characteristics.${id}`);
    return typeof value === "number" ? value : system.characteristics[id];
  });
  // Until any percentage has been typed, the GM is still making the NPC, and all follow its characteristics.
  const isWrittenUp = present(system.skills).some(([, { points }]) => points !== null);
  for (const skill of Object.values(system.allSkills)) {
    const { base, modifier } = skillParts(skill, edited);
    const shift = base + modifier - skill.parts.base - skill.parts.modifier;
    if (shift && skill.points !== null) setProperty(changes, `system.skills.${skill.id}.points`, skill.points - shift);
    else if (shift && isWrittenUp && skill.parts.base > 0)
      setProperty(changes, `system.skillOffsets.${skill.id}`, skill.offset - shift);
  }
}
