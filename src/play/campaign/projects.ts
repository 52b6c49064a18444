import type { Lesson, StoredProject } from "../../data/actor/campaign-fields.ts";
import { updatePaths } from "../../foundry/documents.ts";
import { Refusal } from "../../foundry/note-words.ts";
import { deletion } from "../../foundry/v14.ts";
import { present } from "../../rules/core/change.ts";
import { derivedId } from "../../rules/core/derived-id.ts";
import { slug } from "../../rules/core/slug.ts";
import { spellLesson } from "../../rules/temple/magic-bonus.ts";
import { teaches } from "../../rules/temple/temple-spell.ts";
import { copyOf, spellKey } from "../grant.ts";
import { ownedActor } from "../ownership.ts";

export type NewProject = Omit<StoredProject, "hours" | "order">;

/** The same for the same subject, so that it can't be begun twice. Research and a lesson count as one. */
export function projectId({ subject, item }: Pick<NewProject, "subject" | "item">): string {
  return derivedId(`${item?.type ?? "training"}.${subject}`);
}

export function knows(actor: Actor, { _id, type, name }: Lesson): boolean {
  return actor.items.some((item) => item.id === _id || (item.type === type && slug(item.name) === slug(name)));
}

export function spellProject(spell: Item.OfType<"spell">): NewProject {
  const key = spellKey(spell);
  const { hours } = spellLesson(spell.system.basicCost, 0);
  return {
    kind: "spell",
    name: spell.name,
    subject: key,
    goal: hours,
    item: copyOf(spell, key, { key, ticked: false }),
    runes: [],
  };
}

function orders(actor: Actor): number[] {
  return [0, ...present(actor.system.projects).map(([, { order }]) => order)];
}

export async function startProject(actor: Actor, project: NewProject): Promise<void> {
  const { kind, name, subject, goal, item, runes } = project;
  const id = projectId(project);
  if (ownedActor(actor.uuid).system.projects[id]) throw new Refusal({ code: "study.underWay", name: actor.name });
  if (
    kind === "spell" &&
    !game.user.isGM &&
    !teaches(actor.system.temple, item?.system as Parameters<typeof teaches>[1])
  ) {
    throw new Refusal({ code: "study.notTaught", item: name });
  }
  const stored: StoredProject = {
    kind,
    name,
    subject,
    goal,
    item,
    runes,
    hours: 0,
    order: Math.max(...orders(actor)) + 1,
  };
  await updatePaths(actor, { [`system.projects.${id}`]: stored });
}

/** Swaps a spell that is on an actor's sheet for the project of learning it. */
export async function learnInstead(actor: Actor, spell: Item.OfType<"spell">): Promise<void> {
  await startProject(actor, spellProject(spell));
  await actor.items.get(spell.id ?? "")?.delete();
}

export async function putFirst(actor: Actor, id: string): Promise<void> {
  if (actor.system.projects[id])
    await updatePaths(actor, { [`system.projects.${id}.order`]: Math.min(...orders(actor)) - 1 });
}

export async function dropProject(actor: Actor, id: string): Promise<void> {
  await updatePaths(actor, { [`system.projects.${id}`]: actor.isToken ? null : deletion() });
}
