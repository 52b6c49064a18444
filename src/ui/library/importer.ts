import { Refusal } from "../../foundry/refusal.ts";
import { notify, t } from "../../foundry/words.ts";
import type { ImportStatus } from "../../play/library/imported.ts";
import type { Skipped } from "../../rules/text/index.ts";
import { dataOf } from "../kit/actions.ts";
import { isChecked } from "../kit/field-values.ts";
import type { FieldView } from "../kit/fields.ts";
import type { Panel } from "../kit/panel.ts";
import { PanelWindow } from "../kit/panel-window.ts";
import { toggle } from "../kit/toggle.ts";

export interface PreviewRow {
  name: string;
  img: string;
  status: ImportStatus;
  lines: string[];
  /** Something to choose for this row. Its `change` handler is `choose`. */
  choice?: FieldView;
}

/** What one kind of importer does with what it finds in a paste. */
export interface Importer<Found> {
  /** Its words are under `TR.Import.<kind>`. */
  kind: "spells" | "npcs";
  parse(text: string): { found: Found[]; skipped: Skipped[] };
  preview(found: readonly Found[]): PreviewRow[];
  choose?(found: Found, value: string): void;
  run(found: readonly Found[]): Promise<void>;
}

interface Paste<Found> {
  importer: Importer<Found>;
  found: Found[];
  skipped: Skipped[];
  /** The finds that the GM has unticked. */
  leftOut: Set<Found>;
}

/** The most rows of each list that are drawn. The rest are counted. */
const MOST_ROWS = 300;

const chosen = <Found>({ found, leftOut }: Paste<Found>): Found[] => found.filter((each) => !leftOut.has(each));
const beyond = ({ length }: readonly unknown[]): string =>
  length > MOST_ROWS ? t("Import.more", { count: length - MOST_ROWS }) : "";

/** Its view never changes, so that it is never redrawn under the GM's hands. */
function pastePanel<Found>(): Panel<Paste<Found>> {
  return {
    template: "library/import-paste",
    view: ({ importer: { kind } }) => ({ label: t(`Import.${kind}.paste`), hint: t(`Import.${kind}.hint`) }),
    inputs: { text: (paste, field) => Object.assign(paste, paste.importer.parse(field.value), { leftOut: new Set() }) },
  };
}

function previewPanel<Found>(): Panel<Paste<Found>> {
  const findOf = ({ found }: Paste<Found>, control: HTMLElement): Found =>
    found[Number(dataOf(control, "row"))] as Found;
  return {
    template: "library/import-preview",
    view({ importer, found, skipped, leftOut }) {
      const shown = found.slice(0, MOST_ROWS);
      return {
        heading: t("Import.found", { count: found.length }),
        rows: importer.preview(shown).map((row, at) => ({
          ...row,
          taken: !leftOut.has(shown[at] as Found),
          statusText: t(`Import.status.${row.status}`),
        })),
        moreRows: beyond(found),
        skippedHeading: t("Import.skipped", { count: skipped.length }),
        skipped: skipped.slice(0, MOST_ROWS).map(({ code, line, text, detail = "" }) => ({
          where: code === "tooLarge" ? "" : t("Import.line", { line, text }),
          why: t(`Import.why.${code}`, { detail }),
        })),
        moreSkipped: beyond(skipped),
      };
    },
    changes: {
      take: (paste, box) => toggle(paste.leftOut, findOf(paste, box), !isChecked(box)),
      choose: (paste, field) => paste.importer.choose?.(findOf(paste, field), field.value),
    },
  };
}

export async function openImporter<Found>(importer: Importer<Found>): Promise<void> {
  if (!game.user.isGM) throw new Refusal({ code: "importNeedsGm" });
  const { kind } = importer;
  const goPanel: Panel<Paste<Found>> = {
    template: "library/import-go",
    view: (paste) => ({ idle: chosen(paste).length === 0 }),
    actions: {
      async run(paste) {
        const taken = chosen(paste);
        if (taken.length === 0) throw new Refusal({ code: "nothingToImport" });
        const due = (): number => importer.preview(taken).filter(({ status }) => status !== "unchanged").length;
        const before = due();
        await importer.run(taken);
        if (due() > 0) throw new Refusal({ code: "importFailed" });
        notify("info", t(`Import.${kind}.done`, { count: before, same: taken.length - before }));
        await app.close();
      },
    },
  };
  const app = new PanelWindow<Paste<Found>>({
    id: "importer",
    title: t(`Import.${kind}.title`),
    width: 640,
    height: 700,
    subject: { importer, found: [], skipped: [], leftOut: new Set() },
    panels: [pastePanel(), previewPanel(), goPanel],
  });
  await app.open();
}
