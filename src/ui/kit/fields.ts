import { storedSystem, updatePaths } from "../../foundry/documents.ts";
import { Refusal } from "../../foundry/refusal.ts";
import { nameIn, t } from "../../foundry/words.ts";
import { attempt, dataOf, type Field } from "./actions.ts";

/** What the `tr-field` partial draws. */
export interface FieldView {
  label: string;
  type: "text" | "number" | "checkbox" | "select";
  value: string | number | boolean | null;
  /** The document path that it saves to; or else the name of its panel's `changes` or `inputs` handler. */
  name?: string;
  change?: string;
  input?: string;
  /** For the handler, as `data-key`. */
  key?: string;
  min?: number;
  max?: number;
  step?: number | "any";
  required?: boolean;
  placeholder?: string;
  hint?: string;
  /** Shown beside the field. */
  problem?: string;
  options?: { value: string; label: string; selected: boolean }[];
}

/** A field that may hold others. Foundry's own `getField` doesn't take an index or a key on the way. */
interface Nested {
  element?: Nested;
  fields?: Record<string, Nested>;
}

export function optionsOf(labels: Readonly<Record<string, string>>, chosen: string): FieldView["options"] {
  return Object.entries(labels).map(([value, label]) => ({ value, label, selected: value === chosen }));
}

/** Each id with its name from `TR.<group>`. An empty id is offered as "none". */
export function namesIn(group: string, ids: readonly string[]): Record<string, string> {
  return Object.fromEntries(ids.map((id) => [id, id ? nameIn(group, id) : t("Field.none")]));
}

/**
 * The field for a path in a document's system data, with its stored value and its schema's limits, labelled
 * `TR.Field.<last key of the path>`. With `labels` it is a list to choose from.
 */
export function fieldFor(document: Actor | Item, path: string, labels?: Record<string, string>): FieldView {
  const schema = path
    .split(".")
    .reduce<Nested | undefined>(
      (field, key) => field?.element ?? field?.fields?.[key],
      document.system.schema as Nested,
    );
  const value = foundry.utils.getProperty(storedSystem(document), path) as FieldView["value"];
  const field = { name: `system.${path}`, label: t(`Field.${path.split(".").at(-1)}`), value };
  if (labels) return { ...field, type: "select", options: optionsOf(labels, String(value)) };
  if (!(schema instanceof foundry.data.fields.NumberField))
    return { ...field, type: typeof value === "boolean" ? "checkbox" : "text" };
  const { min, max, integer, nullable } = schema;
  return { ...field, type: "number", min, max, step: integer ? 1 : "any", required: !nullable };
}

export function valueOf(field: Field): FieldView["value"] {
  if (field.type === "checkbox") return (field as HTMLInputElement).checked;
  if (field.type !== "number") return field.value;
  return field.value === "" ? null : Number(field.value);
}

function problemWith(field: Field): Refusal | null {
  // A rich-text editor has no validity of its own.
  if (!field.matches("input:invalid")) return null;
  const { min, max, step, labels } = field as HTMLInputElement;
  const name = field.ariaLabel ?? labels?.[0]?.textContent.trim() ?? "";
  if (field.type !== "number") return new Refusal({ code: "blankField", field: name });
  return new Refusal({ code: step === "any" ? "badDecimal" : "badNumber", field: name, min, max });
}

/** Saves a field unless its value is refused, in which case it is marked and keeps what was typed. */
export async function commitField(field: Field, save: () => Promise<void>): Promise<void> {
  const typed = field.value;
  const saved = await attempt(async () => {
    const problem = problemWith(field);
    if (problem) throw problem;
    await save();
    return true;
  });
  field.ariaInvalid = saved ? null : "true";
  // What was stored may differ from what was typed, as when MP are trimmed to what fits.
  if (saved && field.matches("input[type=number]") && field.value === typed)
    field.value = (field as HTMLInputElement).defaultValue;
}

/**
 * Saves one named field alone, so that it can't overwrite what somebody else has just changed. A field inside
 * `[data-item-id]` belongs to that item of the actor.
 */
export async function saveField(document: Actor | Item, field: Field): Promise<void> {
  const itemId = dataOf(field, "item-id");
  const owner = itemId && document instanceof Actor ? document.items.get(itemId) : document;
  if (owner) await updatePaths(owner, { [field.name]: valueOf(field) });
}
