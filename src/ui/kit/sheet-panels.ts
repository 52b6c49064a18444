import { isEditable } from "../../foundry/documents.ts";
import { saveField } from "./field-values.ts";
import { PanelSet } from "./panel-set.ts";
import type { Panel } from "./panel.ts";

/** Each field saves itself when it changes, so there is nothing for the form to submit. */
export const SHEET_FORM = { handler: async (): Promise<void> => {}, submitOnChange: false, closeOnSubmit: false };

interface Sheet<Document> {
  id: string;
  document: Document;
  isEditable: boolean;
  render(): Promise<unknown>;
  setPosition(): unknown;
}

export function sheetPanels<Document extends Actor | Item>(
  sheet: Sheet<Document>,
  panels: readonly Panel<Document>[],
): PanelSet<Document> {
  const subject = (): Document => sheet.document;
  return new PanelSet(
    {
      id: sheet.id,
      subject,
      isEditable: () => sheet.isEditable,
      redraw: () => sheet.render(),
      fit: () => sheet.setPosition(),
      save: (field) => saveField(subject(), field),
    },
    panels,
  );
}

/** What the `kit/prose` template draws: rich text, with an editor for those who may change it. */
export async function proseView(document: Actor | Item, path: string, label: string): Promise<object> {
  const value = String(foundry.utils.getProperty(document.system, path));
  const { isOwner, uuid } = document;
  const enriched = await foundry.applications.ux.TextEditor.implementation.enrichHTML(value, {
    secrets: isOwner,
    relativeTo: document,
  });
  return { label, enriched, ...(isEditable(document) && { editor: { name: `system.${path}`, value, uuid } }) };
}

export const OPEN_TAB = '[role="tab"][aria-selected="true"]';

/** A sheet that was opened by keyboard takes the focus. */
export function followKeyboard(sheet: HTMLElement): void {
  if (!document.activeElement?.matches(":focus-visible:not(input, textarea)")) return;
  const choices = [OPEN_TAB, ".tr-rollable button", ".tr-panels button"].map((each) =>
    sheet.querySelector<HTMLElement>(each),
  );
  choices.find(Boolean)?.focus();
}
