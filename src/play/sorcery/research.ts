import { actorAt } from "../../foundry/documents.ts";
import { isItem } from "../../foundry/item-types.ts";
import type { Change } from "../../rules/core/change.ts";
import { projectId, recipeProject } from "../campaign/new-project.ts";
import { changeActor } from "../engine/batch.ts";
import { registerJob, keeperOf } from "../engine/jobs.ts";

/** The change that ends an actor's study of a rune spell, if there is any. */
export function endingResearch(actor: Actor, spell: Item.OfType<"runeSpell">): Change[] {
  const id = projectId(recipeProject(actor, spell, "research"));
  return actor.system.projects[id] ? [{ path: `projects.${id}`, set: null }] : [];
}

/** A spell that is taken off a sheet before it is researched must not come back when its study ends. */
export function registerResearch(): void {
  registerJob<Item.OfType<"runeSpell">>({
    on: {
      deleteItem: (item: Item) =>
        isItem(item, "runeSpell") && item.actor && !item.pack && !item.system.researched ? [item] : [],
    },
    worker: ({ actor }) => keeperOf(actor),
    plan(spell) {
      const actor = actorAt(spell.actor?.uuid ?? "");
      return actor && !actor.items.has(spell.id ?? "") ? changeActor(actor, endingResearch(actor, spell)) : [];
    },
  });
}
