import { updatePaths } from "../../foundry/documents.ts";
import { Refusal } from "../../foundry/refusal.ts";
import { attempt, dataOf, type Field } from "./actions.ts";
import type { FieldView } from "./fields.ts";

export function isChecked(field: Field): boolean {
  return field.matches("input:checked");
}

export function valueOf(field: Field): FieldView["value"] {
  if (field.type === "checkbox") return isChecked(field);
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

/** The fields that are being saved, each with the value that has been entered since, if any. */
const saving = new WeakMap<Field, string | null>();

/**
 * Saves a field. One save of a number waits for the last, as hit points are stored as the difference from what they were.
 */
export async function commitField(field: Field, save: () => Promise<void>): Promise<void> {
  if (field.type !== "number") return saveIfValid(field, save);
  if (saving.has(field)) return void saving.set(field, field.value);
  saving.set(field, null);
  let next: string | null | undefined;
  try {
    await saveIfValid(field, save);
  } finally {
    next = saving.get(field);
    saving.delete(field);
  }
  if (typeof next !== "string") return;
  field.value = next;
  await commitField(field, save);
}

/** A value that is refused stays in its field, which is marked. */
async function saveIfValid(field: Field, save: () => Promise<void>): Promise<void> {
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

/** A typed number as it stands, so that the rules can refuse it by name. A field left blank is `blank`. */
export function typedNumber(field: Field, blank = 0): number {
  return field.value === "" && !field.validity.badInput ? blank : (field as HTMLInputElement).valueAsNumber;
}

/** Empties a field at once, so that the next name can be typed. If this one is refused, it is put back. */
export async function takeTyped<T>(field: HTMLInputElement, use: (text: string) => Promise<T>): Promise<T> {
  const typed = field.value;
  field.value = "";
  try {
    return await use(typed.trim());
  } catch (error) {
    field.value ||= typed;
    throw error;
  }
}
