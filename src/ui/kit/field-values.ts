import { updatePaths } from "../../foundry/documents.ts";
import { Refusal } from "../../foundry/refusal.ts";
import { warnIfRefused, dataOf, type Field } from "./actions.ts";
import type { FieldView } from "./fields.ts";
import { isNumberField, numberIn, limitsOf, takesChanges, showTotal } from "./number-fields.ts";

export function isChecked(field: Field): boolean {
  return field.matches("input:checked");
}

export function valueOf(field: Field): FieldView["value"] {
  if (field.type === "checkbox") return isChecked(field);
  if (!isNumberField(field)) return field.value;
  return field.value.trim() === "" ? null : numberIn(field).value;
}

function labelOf({ ariaLabel, labels }: Field): string {
  return ariaLabel ?? labels?.[0]?.textContent.trim() ?? "";
}

/** The change that was typed in a field, while the field shows the total that it leads to. */
const typedChanges = new WeakMap<Field, number>();

/** Puts the total that was meant in a number field, or refuses what was typed. */
function settleNumber(field: HTMLInputElement): void {
  typedChanges.delete(field);
  if (valueOf(field) === null && !field.required) return;
  const { value, signed } = numberIn(field);
  const { min, max } = limitsOf(field);
  const isChange = signed && takesChanges(field) && field.defaultValue !== "";
  const total = isChange ? Number(field.defaultValue) + value : value;
  const fits = total >= min && total <= max && (field.step === "any" || Number.isInteger(total));
  // Somebody who types +2 for a characteristic doesn't mean 2.
  if (!fits || (signed && !isChange && min >= 0)) {
    throw new Refusal({ code: field.step === "any" ? "badDecimal" : "badNumber", field: labelOf(field), min, max });
  }
  if (isChange) typedChanges.set(field, value);
  showTotal(field, total);
}

/** The fields that are being saved, each with what has been entered since. */
const beingSaved = new WeakMap<Field, string[]>();

/** Saves a field. One save of a number waits for the last, since a change counts from what that one leaves. */
export async function commitField(field: Field, save: () => Promise<void>): Promise<void> {
  if (!isNumberField(field)) return saveIfValid(field, save);
  const queued = beingSaved.get(field);
  if (queued) {
    if (!numberIn(field).signed) queued.length = 0;
    return void queued.push(field.value);
  }
  const entries = [field.value];
  beingSaved.set(field, entries);
  try {
    for (let entry = entries.shift(); entry !== undefined; entry = entries.shift()) {
      field.value = entry;
      await saveIfValid(field, save);
    }
  } finally {
    beingSaved.delete(field);
  }
}

/** A value that is refused stays in its field, which is marked. */
async function saveIfValid(field: Field, save: () => Promise<void>): Promise<void> {
  const saved = await warnIfRefused(async () => {
    if (isNumberField(field)) settleNumber(field);
    // A rich-text editor has no validity of its own.
    else if (field.matches("input:invalid")) throw new Refusal({ code: "blankField", field: labelOf(field) });
    const { value } = field;
    await save();
    return { value };
  });
  field.ariaInvalid = saved ? null : "true";
  // What was stored may differ from what was typed, as when MP are trimmed to what fits.
  if (isNumberField(field) && field.value === saved?.value) field.value = field.defaultValue;
}

/**
 * Saves one named field alone, so that it can't overwrite what somebody else has just changed. A field inside
 * `[data-item-id]` belongs to that item of the actor.
 */
export async function saveField(document: Actor | Item, field: Field): Promise<void> {
  const itemId = dataOf(field, "item-id");
  const owner = itemId && document instanceof Actor ? document.items.get(itemId) : document;
  const [, bar] = /^system\.(hitPoints|magicPoints)\.value$/.exec(field.name) ?? [];
  const change = typedChanges.get(field);
  if (bar && change !== undefined && owner instanceof Actor) await owner.modifyTokenAttribute(bar, change, true, true);
  else if (owner) await updatePaths(owner, { [field.name]: valueOf(field) });
}

/** A typed number as it stands, so that the rules can refuse it by name. A field left blank is `blank`. */
export function typedNumber(field: Field, blank = 0): number {
  return field.value.trim() === "" ? blank : numberIn(field).value;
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
