import type { Data } from "../../shared/utils.ts";
import { DialogV2 } from "./api/dialog.ts";
import { element, type Attributes, type Child } from "./dom.ts";
import { words } from "./words.ts";

export function formGroup(label: string, control: HTMLElement, hint?: string): HTMLElement {
  const row = element("label", { class: "practice-field" }, element("span", {}, label), control);
  return element("div", { class: "form-group" }, row, hint && element("p", { class: "hint" }, hint));
}

export function select(
  attributes: Attributes,
  choices: [value: string, label: string][],
  chosen?: unknown,
): HTMLSelectElement {
  const options = choices.map(([value, label]) =>
    element("option", { value, selected: value === String(chosen) }, label),
  );
  return element("select", attributes, ...options);
}

/** A text, number or checkbox input, whichever suits the value. */
export function input(name: string, value: unknown, attributes: Attributes = {}): HTMLInputElement {
  if (typeof value === "boolean") return element("input", { type: "checkbox", name, checked: value });
  if (typeof value === "number") return element("input", { type: "number", step: "any", name, value, ...attributes });
  return element("input", { type: "text", name, value: value as string | null, ...attributes });
}

export function submitButton(): HTMLElement {
  return element("footer", { class: "form-footer" }, element("button", { type: "submit" }, words("Save")));
}

/** Asks the user to fill in some fields. Null if they decline. */
export async function ask(title: string, ...fields: Child[]): Promise<Data | null> {
  const content = element("div", {}, ...fields);
  content.querySelector("input, select")?.setAttribute("autofocus", "");
  return (await DialogV2.input({ window: { title }, content })) as Data | null;
}

export async function confirm(title: string): Promise<boolean> {
  const content = element("div", {}, element("p", {}, words("CannotUndo")));
  return (await DialogV2.confirm({ window: { title }, content })) === true;
}
