import type { ApplicationV2 } from "./api/application.ts";

type SheetClass = typeof ApplicationV2;

interface Registration {
  documentName: string;
  sheet: SheetClass;
  types?: string[];
  makeDefault?: boolean;
}

const registered: Registration[] = [];

export const DocumentSheetConfig = {
  registerSheet(
    { documentName }: { documentName: string },
    _scope: string,
    sheet: SheetClass,
    options: Pick<Registration, "types" | "makeDefault"> = {},
  ): void {
    registered.push({ documentName, sheet, ...options });
  },
};

/** The last sheet registered as the default for the document's type, or else the last that fits it. */
export function sheetClassFor(document: { documentName: string; type?: unknown }): SheetClass | null {
  const fitting = registered.filter(
    ({ documentName, types }) =>
      documentName === document.documentName && (!types?.length || types.includes(document.type as string)),
  );
  return (fitting.findLast(({ makeDefault }) => makeDefault) ?? fitting.at(-1))?.sheet ?? null;
}
