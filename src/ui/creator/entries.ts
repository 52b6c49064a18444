import { t } from "../../foundry/words.ts";
import type { CreationDraft, Entry } from "../../rules/campaign/creation/draft.ts";
import { levelsFor } from "../../rules/campaign/creation/sorcerer.ts";
import { dataOf, type Field } from "../kit/actions.ts";
import { optionsOf } from "../kit/fields.ts";
import type { Panel } from "../kit/panel.ts";
import type { CreationSession } from "./creation-session.ts";

export type CreatorPanel = Panel<CreationSession>;

/** What the `tr-entry` partial draws: one field of the draft, with whatever is wrong with it. */
export function entry(session: CreationSession, field: string, label: string, more: object = {}): object {
  const value: unknown = foundry.utils.getProperty(session.draft, field) ?? "";
  return { field, id: `${session.actor.id}-${field}`, label, value, ...session.remarksOn(field), ...more };
}

export function numberEntry(session: CreationSession, field: string, label: string, more: object = {}): object {
  return entry(session, field, label, { numeric: true, ...more });
}

export function listEntry(
  session: CreationSession,
  field: "species" | "dice" | "path" | "temple" | "element" | "form",
  label: string,
  labels: Record<string, string>,
): object {
  return entry(session, field, label, { options: optionsOf(labels, session.draft[field]) });
}

/** What the `tr-choice` partial draws: one box of a list that the draft keeps. */
export function choice(
  session: CreationSession,
  list: "spells" | "recipes",
  { key, name, item }: Entry & { item: Item },
  hint: string,
): object {
  const more = {
    hint,
    checked: session.draft[list].includes(key),
    img: item.img,
    uuid: item.uuid,
    about: t("Creator.about", { name }),
  };
  return entry(session, `${list}.${key}`, name, more);
}

function changesBy({ draft, library }: CreationSession, input: Field): Partial<CreationDraft> {
  const [name = "", key] = dataOf(input, "key").split(".");
  const { checked, value } = input as HTMLInputElement;
  if (key === undefined) return { [name]: value };
  const toggled = (keys: string[]): string[] => [...keys.filter((each) => each !== key), ...(checked ? [key] : [])];
  if (name === "spells") return { spells: toggled(draft.spells) };
  if (name === "recipes") {
    const needed = checked ? library.recipes.find((recipe) => recipe.key === key)?.runes : [];
    return { recipes: toggled(draft.recipes), levels: levelsFor(draft, needed ?? []) };
  }
  if (name === "weapons") return { weapons: { ...draft.weapons, [key]: checked } };
  if (name === "stats") return { stats: { ...draft.stats, [key]: value }, tries: 0 };
  if (name === "bought") return { bought: { ...draft.bought, [key]: value } };
  if (name === "levels") return { levels: { ...draft.levels, [key]: value } };
  return { points: { ...draft.points, [key]: value }, lastSpent: key };
}

/** A panel of one step. Each of its entries writes straight into the draft. */
export function stepPanel(step: CreationDraft["step"], panel: CreatorPanel): CreatorPanel {
  return {
    ...panel,
    visible: (session) => session.draft.step === step && (panel.visible?.(session) ?? true),
    inputs: { entry: (session, input) => session.edit(changesBy(session, input)) },
  };
}
