import type { Data } from "../../../shared/utils.ts";

type Control = HTMLInputElement;

interface FormDataOptions {
  disabled?: boolean;
  readonly?: boolean;
}

function cast(value: string, type: string | undefined): unknown {
  if (type === "Number") return value === "" ? null : Number(value);
  if (type === "Boolean") return value === "true";
  if (type === "JSON") return JSON.parse(value);
  return value;
}

function valueOf(control: Control): unknown {
  const { type, value, dataset } = control;
  if (type === "checkbox") {
    if (!control.hasAttribute("value") || dataset.dtype === "Boolean") return control.checked;
    return control.checked ? cast(value, dataset.dtype) : null;
  }
  if (type === "select-multiple") {
    return [...control.querySelectorAll<HTMLOptionElement>(":checked")].map((option) =>
      cast(option.value, dataset.dtype),
    );
  }
  return cast(value, dataset.dtype ?? (type === "number" || type === "range" ? "Number" : undefined));
}

/** Radio buttons give the chosen value. Any other controls that share a name give an array. */
function groupValue(controls: Control[]): unknown {
  if (controls.every(({ type }) => type === "radio")) {
    const chosen = controls.find(({ checked }) => checked);
    return chosen ? valueOf(chosen) : null;
  }
  const values = controls.map(valueOf);
  return values.length === 1 ? values[0] : values;
}

export class FormDataExtended extends FormData {
  readonly object: Data = {};

  constructor(form: HTMLFormElement, { disabled = false, readonly = true }: FormDataOptions = {}) {
    super();
    const groups = new Map<string, Control[]>();
    for (const control of form.elements as Iterable<Control>) {
      if (!control.name || control.matches("button, fieldset")) continue;
      if ((!disabled && control.matches(":disabled")) || (!readonly && control.readOnly)) continue;
      groups.set(control.name, [...(groups.get(control.name) ?? []), control]);
    }
    for (const [name, controls] of groups) this.set(name, groupValue(controls));
    for (const editable of form.querySelectorAll("[data-edit]")) {
      const value = editable.tagName === "IMG" ? editable.getAttribute("src") : editable.innerHTML.trim();
      this.set(editable.getAttribute("data-edit") ?? "", value);
    }
  }

  override set(name: string, value: unknown): void {
    this.object[name] = value;
    super.set(name, typeof value === "string" ? value : JSON.stringify(value));
  }
}
