import { DocumentSheetV2 } from "../../applications/api/document-sheet.ts";
import type { Choices, Data, Doc, Field } from "../../applications/document-types.ts";
import { element, redraw, type Child } from "../../applications/dom.ts";
import { formGroup, input, select, submitButton } from "../../applications/form-fields.ts";
import { labelText, page, words } from "../../applications/foundry.ts";

/** A select when there are choices, and otherwise an input that suits the value. */
export function control(name: string, value: unknown, choices?: Choices | (() => Choices)): HTMLElement {
  const list = typeof choices === "function" ? choices() : choices;
  if (!list) return input(name, value);
  const pairs = Array.isArray(list) ? list.map((choice) => [choice, choice] as const) : Object.entries(list);
  const options = pairs.map(([key, label]): [string, string] => [key, labelText(String(label))]);
  return select({ name, "data-dtype": typeof value === "number" && "Number" }, options, value);
}

/** One of the plain forms that stand in for Foundry's own sheets. */
export class CoreSheet<Subject extends Doc = Doc> extends DocumentSheetV2<Subject> {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["practice-sheet"],
    window: { contentClasses: ["standard-form"], resizable: true },
    position: { width: 480 },
    form: { closeOnSubmit: true },
  };

  protected _fields(): Child[] | Promise<Child[]> {
    return [this._field("name", "Name")];
  }

  protected _field(path: string, key: string): HTMLElement {
    return formGroup(words(key), input(path, page.foundry.utils.getProperty(this.document._source, path)));
  }

  /** A row for each simple field of the document's data model. */
  protected _systemFields(field: Field | undefined = this.document.system?.schema, path = "system"): Child[] {
    if (!field) return [];
    if (field.fields)
      return Object.entries(field.fields).flatMap(([key, inner]) => this._systemFields(inner, `${path}.${key}`));
    const value = page.foundry.utils.getProperty(this.document._source, path);
    if (typeof value === "object" && value !== null) return [];
    return [
      formGroup(
        field.label ? labelText(field.label) : path,
        control(path, value, field.choices),
        field.hint && labelText(field.hint),
      ),
    ];
  }

  protected override async _renderHTML(): Promise<Child[]> {
    const fields = element(
      "div",
      { class: "tab active standard-form", "data-tab": "basics", "data-group": "sheet" },
      ...(await this._fields()),
    );
    return [fields, this.isEditable && submitButton()];
  }

  protected override _replaceHTML(children: Child[], content: HTMLElement): void {
    redraw(content, children);
  }
}
