import { Refusal } from "../../foundry/refusal.ts";
import { t, notify, listOf } from "../../foundry/words.ts";
import { type ImportKind, lastImportSize, rememberImport, undoImport } from "../../play/library/undo-import.ts";
import type { Reading, Skipped } from "../../rules/text/skipped.ts";
import type { FieldView } from "../kit/fields.ts";
import { PanelWindow } from "../kit/panel-window.ts";
import type { Panel } from "../kit/panel.ts";
import { type PreviewRow, previewPanel } from "./import-preview.ts";
import { Paste } from "./paste.ts";

/** What one kind of importer does with what it finds in a paste. */
export interface Importer<Found> {
  /** Its words are under `TR.Import.<kind>`. */
  kind: ImportKind;
  parse(text: string): { found: Found[]; readings: Reading[]; skipped: Skipped[] };
  /** The same for a find whose own text hasn't changed. */
  identity(found: Found): string;
  preview(found: readonly Found[], readings: readonly Reading[]): PreviewRow[];
  /** Takes the value of one of a row's fields, by its key. */
  correct(found: Found, key: string, value: FieldView["value"]): void;
  run(found: readonly Found[]): Promise<void>;
}

/** Its view never changes, so that it is never redrawn under the GM's hands. */
function pastePanel<Found>(): Panel<Paste<Found>> {
  return {
    template: "library/import-paste",
    view: ({ importer: { kind } }) => ({ label: t(`Import.${kind}.paste`), hint: t(`Import.${kind}.hint`) }),
    inputs: { text: (paste, field) => paste.read(field.value) },
  };
}

export async function openImporter<Found>(importer: Importer<Found>): Promise<void> {
  if (!game.user.isGM) throw new Refusal({ code: "importNeedsGm" });
  const { kind } = importer;
  const goPanel: Panel<Paste<Found>> = {
    template: "library/import-go",
    view(paste) {
      const count = lastImportSize(kind);
      return { idle: paste.taken.length === 0, undo: count > 0 && t(`Import.${kind}.undo`, { count }) };
    },
    actions: {
      async run({ taken }) {
        if (taken.length === 0) throw new Refusal({ code: "nothingToImport" });
        const found = taken.map((row) => row.found);
        const count = importer.preview(found, []).filter(({ status }) => status !== "unchanged").length;
        await app.finish(async () => {
          await rememberImport(kind, () => importer.run(found));
          notify("info", t(`Import.${kind}.done`, { count, same: taken.length - count }));
        });
      },
      async undo() {
        const kept = await undoImport(kind);
        notify("info", kept.length > 0 ? t("Import.undoneBut", { names: listOf(kept) }) : t("Import.undone"));
        await app.redraw();
      },
    },
  };
  const app: PanelWindow<Paste<Found>> = new PanelWindow<Paste<Found>>({
    id: "importer",
    title: t(`Import.${kind}.title`),
    width: 680,
    height: 740,
    subject: new Paste(importer),
    panels: [pastePanel(), previewPanel(() => app.redraw()), goPanel],
  });
  await app.open();
}
