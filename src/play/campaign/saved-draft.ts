import { actorAt } from "../../foundry/documents.ts";
import { flagOf, saveFlag } from "../../foundry/flags.ts";
import { t } from "../../foundry/words.ts";
import { blankDraft, type CreationDraft } from "../../rules/campaign/creation/draft.ts";
import { isUnmade } from "./unmade.ts";

/** The draft is one JSON text, so that Foundry replaces it whole and merges nothing into it. */
export async function saveDraft(actor: Actor, draft: CreationDraft): Promise<void> {
  if (actorAt(actor.uuid)?.isOwner && isUnmade(actor)) await saveFlag(actor, "draft", JSON.stringify(draft));
}

export function savedDraft(actor: Actor): CreationDraft {
  const saved = flagOf(actor, "draft");
  if (typeof saved === "string" && saved) return blankDraft(JSON.parse(saved) as Partial<CreationDraft>);
  const { clan, lineage, temple } = actor.system;
  return blankDraft({
    name: actor.name,
    clan: clan || t("Creator.usualClan"),
    lineage: lineage || t("Creator.usualLineage"),
    temple,
  });
}
