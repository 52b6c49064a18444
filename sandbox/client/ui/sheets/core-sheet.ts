import { type Data, getProperty } from "../../../shared/utils.ts";
import { DocumentSheetV2 } from "../../applications/api/document-sheet.ts";
import { element, redraw, type Child } from "../../applications/dom.ts";
import { formGroup, input, select, submitButton } from "../../applications/form-fields.ts";
import { labelText, words } from "../../applications/words.ts";
import { SchemaField, type DataField } from "../../data/fields.ts";
import type { TypeDataModel } from "../../data/type-data-model.ts";
import type { ClientDocument } from "../../documents/client-document.ts";

/** A select when there are choices, and otherwise an input that suits the value. */
export function control(name: string, value: unknown, choices?: DataField["choices"]): HTMLElement {
  const list = typeof choices === "function" ? choices() : choices;
  if (!list) return input(name, value);
  const pairs = Array.isArray(list) ? list.map((choice) => [choice, choice] as const) : Object.entries(list);
  const options = pairs.map(([key, label]): [string, string] => [String(key), labelText(String(label))]);
  return select({ name, "data-dtype": typeof value === "number" && "Number" }, options, value);
}

/** One of the plain forms that stand in for Foundry's own sheets. */
export class CoreSheet<Subject extends ClientDocument = ClientDocument> extends DocumentSheetV2<Subject> {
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
    return formGroup(words(key), input(path, getProperty(this.document._source, path)));
  }

  /** A row for each simple field of the document's data model. */
  protected _systemFields(
    field: DataField | undefined = (this.document.system as TypeDataModel | undefined)?.schema,
    path = "system",
  ): Child[] {
    if (!field) return [];
    if (field instanceof SchemaField)
      return Object.entries(field.fields).flatMap(([key, inner]) => this._systemFields(inner, `${path}.${key}`));
    const value = getProperty(this.document._source, path);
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
