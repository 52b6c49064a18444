import { flagOf, saveFlag } from "../../foundry/flags.ts";
import { t } from "../../foundry/words.ts";
import { savedDraft, saveDraft } from "../../play/campaign/saved-draft.ts";
import { setSpecies } from "../../play/campaign/set-species.ts";
import { PATHS } from "../../rules/campaign/creation/draft.ts";
import { SPECIES } from "../../rules/species/species.ts";
import { dataOf } from "../kit/actions.ts";
import { ask } from "../kit/ask.ts";
import type { LatePanel } from "../kit/panel.ts";
import { speciesField } from "../tekumel/origin-panel.ts";
import { creatorApi } from "./index.ts";

function offerView(actor: Actor): object {
  const { species } = savedDraft(actor);
  return {
    start: t(flagOf(actor, "draft") ? "Creator.resume" : "Creator.start"),
    species: speciesField(actor, species),
    dismissed: !!flagOf(actor, "madeByHand"),
    paths: (SPECIES[species].noMagic ? ["none"] : PATHS).map((id) => ({
      id,
      label: t(`Creator.random.${id}`),
    })),
  };
}

async function mayReplaceDraft(actor: Actor): Promise<boolean> {
  if (!flagOf(actor, "draft")) return true;
  const buttons = { keep: t("Creator.keepDraft"), replace: t("Creator.replaceDraft") };
  return (await ask(actor.name, [t("Creator.replaceQuestion")], buttons)) === "replace";
}

async function takeRandomCharacter(actor: Actor, path: string): Promise<void> {
  if (!(await mayReplaceDraft(actor))) return;
  await (await import("../../play/campaign/finish-character.ts")).makeRandomCharacter(actor, path);
}

async function chooseSpecies(actor: Actor, species: string): Promise<void> {
  await setSpecies(actor, species);
  if (species && flagOf(actor, "draft")) await saveDraft(actor, { species: JSON.stringify(species) });
}

export const unmadePanel: LatePanel<Actor> = {
  view: offerView,
  changes: { species: (actor, { value }) => chooseSpecies(actor, value) },
  actions: {
    create: (actor) => creatorApi.openCreator(actor.uuid),
    random: (actor, control) => takeRandomCharacter(actor, dataOf(control, "path")),
    dismiss: (actor) => saveFlag(actor, "madeByHand", true),
  },
};
