import type { Data } from "../../../shared/utils.ts";
import { element, type Child } from "../../applications/dom.ts";
import { input } from "../../applications/form-fields.ts";
import type { FormDataExtended } from "../../applications/ux/form-data-extended.ts";
import { words } from "../../applications/words.ts";
import type { RollTable } from "../../documents/roll-table.ts";
import type { TableResult } from "../../documents/table-result.ts";
import { CoreSheet } from "./core-sheet.ts";

function resultRow({ id, name, description, range: [low, high] }: TableResult): HTMLElement {
  const range = `${low}–${high}`;
  const cell = (key: string, label: string, value: unknown): HTMLElement =>
    element("td", {}, input(`results.${id}.${key}`, value, { "aria-label": words(`Table.${label}`, { range }) }));
  return element(
    "tr",
    {},
    cell("low", "From", low),
    cell("high", "To", high),
    cell("name", "Name", name),
    cell("description", "Text", description),
  );
}

export class RollTableSheet extends CoreSheet<RollTable> {
  static override DEFAULT_OPTIONS: Data = { classes: ["roll-table-sheet"], position: { width: 720 } };

  protected override _fields(): Child[] {
    const results = this.document.results.contents.toSorted((a, b) => a.range[0] - b.range[0]);
    return [
      this._field("name", "Name"),
      this._field("formula", "Table.Formula"),
      element("table", {}, ...results.map(resultRow)),
    ];
  }

  protected override _prepareSubmitData(event: Event, form: HTMLFormElement, formData: FormDataExtended): Data {
    return this._processFormData(event, form, formData);
  }

  protected override async _processSubmitData(
    _event: Event,
    _form: HTMLFormElement,
    { results = {}, ...table }: Data,
  ): Promise<Data> {
    const rows = Object.entries(results as Record<string, Data>);
    const updates = rows.map(([_id, { low, high, ...text }]) => ({ _id, range: [low, high], ...text }));
    await this.document.updateEmbeddedDocuments("TableResult", updates);
    return { updated: await this.document.update(table) };
  }
}
