import { flagOf, saveFlag } from "../../foundry/flags.ts";
import { t } from "../../foundry/words.ts";
import { isUnmade } from "../../play/campaign/unmade.ts";
import { dataOf } from "../kit/actions.ts";
import type { Panel } from "../kit/panel.ts";

export async function openCreator(actor: Actor): Promise<void> {
  await (await import("../creator/creator.ts")).openCreator(actor);
}

export async function makeRandomCharacter(actor: Actor, path: string): Promise<void> {
  await (await import("../../play/campaign/finish-character.ts")).makeRandomCharacter(actor, path);
}

/** Stands on a blank actor's sheet until the character is made. */
export const unmadePanel: Panel<Actor> = {
  template: "campaign/unmade",
  visible: (actor) => actor.isOwner && !actor.pack && isUnmade(actor) && !flagOf(actor, "madeByHand"),
  view: (actor) => ({
    start: t(flagOf(actor, "draft") ? "Creator.resume" : "Creator.start"),
    paths: ["none", "temple", "rune"].map((id) => ({ id, label: t(`Creator.random.${id}`) })),
  }),
  actions: {
    create: openCreator,
    random: (actor, control) => makeRandomCharacter(actor, dataOf(control, "path")),
    dismiss: (actor) => saveFlag(actor, "madeByHand", true),
  },
};
