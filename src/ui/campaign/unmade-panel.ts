import { flagOf, saveFlag } from "../../foundry/flags.ts";
import { t } from "../../foundry/words.ts";
import { isUnmade } from "../../play/campaign/unmade.ts";
import { dataOf } from "../kit/actions.ts";
import { ask } from "../kit/ask.ts";
import type { Panel } from "../kit/panel.ts";

export async function openCreator(actor: Actor): Promise<void> {
  await (await import("../creator/creator.ts")).openCreator(actor);
}

export async function makeRandomCharacter(actor: Actor, path: string): Promise<void> {
  await (await import("../../play/campaign/finish-character.ts")).makeRandomCharacter(actor, path);
}

async function mayReplaceDraft(actor: Actor): Promise<boolean> {
  if (!flagOf(actor, "draft")) return true;
  const buttons = { keep: t("Creator.keepDraft"), replace: t("Creator.replaceDraft") };
  return (await ask(actor.name, [t("Creator.replaceQuestion")], buttons)) === "replace";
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
    async random(actor, control) {
      if (await mayReplaceDraft(actor)) await makeRandomCharacter(actor, dataOf(control, "path"));
    },
    dismiss: (actor) => saveFlag(actor, "madeByHand", true),
  },
};
