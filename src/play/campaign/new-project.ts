import type { StoredProject } from "../../data/actor/campaign-fields.ts";
import { recipeOf, runesHeldBy } from "../../data/sorcery/sorcerer.ts";
import { STUDY_HOURS_A_WEEK } from "../../rules/campaign/character.ts";
import { derivedId } from "../../rules/core/derived-id.ts";
import { researchedRunes, researchHours } from "../../rules/sorcery/learning.ts";
import { spellKey, copyOf } from "../actor/item-copies.ts";

export type NewProject = Omit<StoredProject, "hours" | "order">;

/** The same for the same subject, so that it can't be begun twice. Research and a lesson count as one. */
export function projectId({ subject, item }: Pick<NewProject, "subject" | "item">): string {
  return derivedId(`${item?.type ?? "training"}.${subject}`);
}

export function recipeProject(actor: Actor, spell: Item.OfType<"runeSpell">, kind: "research" | "lesson"): NewProject {
  const [recipe, owned] = [recipeOf(spell), runesHeldBy(actor)];
  const key = spellKey(spell);
  return {
    kind,
    name: spell.name,
    subject: key,
    item: copyOf(spell, key, { key, researched: true, focus: true }),
    goal: kind === "research" ? researchHours(recipe, owned) : STUDY_HOURS_A_WEEK,
    runes: kind === "research" ? researchedRunes(recipe, owned) : [],
  };
}
