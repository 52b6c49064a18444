import { actorAt } from "../../foundry/documents.ts";
import { saveFlag, flagOf } from "../../foundry/flags.ts";
import { t } from "../../foundry/words.ts";
import { type CreationDraft, blankDraft } from "../../rules/campaign/creation/draft.ts";
import { recordOf } from "../../rules/core/records.ts";
import { isUnmade } from "./unmade.ts";

/**
 * A draft in parts: each field, and each entry of a record such as `points/climb`, as JSON text. Foundry merges the
 * parts that two users save, and nothing within a part.
 */
export type DraftParts = Record<string, string>;

const REMOVED = "null";

function partsOf(draft: Partial<CreationDraft>): DraftParts {
  const parts = Object.entries(draft).flatMap(([field, value]): [string, unknown][] =>
    typeof value === "object" && !Array.isArray(value)
      ? Object.entries(value).map(([key, entry]) => [`${field}/${key}`, entry])
      : [[field, value]],
  );
  return Object.fromEntries(parts.map(([path, value]) => [path, JSON.stringify(value)]));
}

export function draftChanges(before: CreationDraft, after: CreationDraft): DraftParts {
  const old = partsOf(before);
  const now = { ...recordOf(Object.keys(old), () => REMOVED), ...partsOf(after) };
  return Object.fromEntries(Object.entries(now).filter(([path, value]) => value !== old[path]));
}

/** Format 1 stored a draft as one JSON text. */
function wholeDraftParts(saved: unknown): DraftParts {
  return typeof saved === "string" && saved ? partsOf(JSON.parse(saved) as Partial<CreationDraft>) : {};
}

export async function saveDraft(actor: Actor, changes: DraftParts): Promise<void> {
  if (!actorAt(actor.uuid)?.isOwner || !isUnmade(actor)) return;
  await saveFlag(actor, "draft", { ...wholeDraftParts(flagOf(actor, "draft")), ...changes });
}

/** The draft as it is stored, with any changes that have yet to be. */
export function savedDraft(actor: Actor, unsaved: DraftParts = {}): CreationDraft {
  const { clan, lineage, temple, rank, species } = actor.system;
  const draft = blankDraft({
    name: actor.name,
    clan: clan || t("Creator.usualClan"),
    lineage: lineage || t("Creator.usualLineage"),
    temple,
    rank,
    species: species || "human",
  });
  const saved = flagOf(actor, "draft");
  const parts = { ...(typeof saved === "object" ? (saved as DraftParts) : wholeDraftParts(saved)), ...unsaved };
  for (const [path, value] of Object.entries(parts)) {
    if (value !== REMOVED) foundry.utils.setProperty(draft, path.replace("/", "."), JSON.parse(value));
  }
  return draft;
}
