import { languageKey, skillIdFor } from "../../data/actor/languages.ts";
import { skillName, BLANK_SKILL } from "../../data/actor/skills.ts";
import { updatePaths } from "../../foundry/documents.ts";
import { Refusal } from "../../foundry/refusal.ts";
import { type LanguageUse, languageSkillId, LANGUAGES } from "../../rules/core/languages.ts";
import { isOneOf } from "../../rules/core/records.ts";

/** Lists the speaking or the reading of a language among an actor's skills. */
export async function addLanguage(actor: Actor, use: LanguageUse, name: string): Promise<void> {
  const key = languageKey(name);
  if (!key) throw new Refusal({ code: "blankField", field: "language" });
  const id = languageSkillId(use, key);
  const known = actor.system.allSkills[skillIdFor(actor, id)];
  if (known) throw new Refusal({ code: "alreadyKnown", name: actor.name, item: skillName(known) });
  const label = isOneOf(LANGUAGES, key) ? "" : name.trim();
  // An NPC's sheet lists only the skills that have a figure.
  await updatePaths(actor, {
    [`system.skills.${id}`]: { ...BLANK_SKILL, label, points: actor.type === "npc" ? 0 : null },
  });
}
