import type { StoredProject } from "../../data/actor/campaign-fields.ts";
import { updatePaths } from "../../foundry/documents.ts";
import { Refusal, refuseIfAny } from "../../foundry/refusal.ts";
import { deletion } from "../../foundry/v14.ts";
import { present } from "../../rules/core/change.ts";
import type { Note } from "../../rules/core/note.ts";
import { spellLesson } from "../../rules/temple/magic-bonus.ts";
import { teaches } from "../../rules/temple/temple-spell.ts";
import { spellKey, copyOf } from "../actor/item-copies.ts";
import { ownedActor } from "../engine/ownership.ts";
import { type NewProject, projectId } from "./new-project.ts";

/** The actor's own copy of what a project would give. */
export function heldCopy(actor: Actor, { subject, item }: Pick<NewProject, "subject" | "item">): Item | undefined {
  const { spell, runeSpell } = actor.itemTypes;
  return [...spell, ...runeSpell].find((held) => held.type === item?.type && spellKey(held) === subject);
}

/** An invention stands on the sheet before it has been researched. */
export function isKnown(held: Item | undefined): boolean {
  return !!held && foundry.utils.getProperty(held.system, "researched") !== false;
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

export function whyNotStudy(actor: Actor, project: NewProject): Note[] {
  const { kind, name, item } = project;
  if (actor.system.projects[projectId(project)]) return [{ code: "study.underWay", name: actor.name }];
  const taught =
    kind !== "spell" || game.user.isGM || teaches(actor.system.temple, item?.system as Parameters<typeof teaches>[1]);
  return taught ? [] : [{ code: "study.notTaught", item: name }];
}

/** A spell that is being learned must be paid for, so it can't be granted meanwhile. */
export function refuseIfStudying(actor: Actor, spell: Item.OfType<"spell">): void {
  if (actor.system.projects[projectId(spellProject(spell))])
    throw new Refusal({ code: "study.notYetLearned", name: actor.name, item: spell.name });
}

export async function startProject(actor: Actor, project: NewProject): Promise<void> {
  const { kind, name, subject, goal, item, runes } = project;
  const id = projectId(project);
  refuseIfAny(whyNotStudy(ownedActor(actor.uuid), project));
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
