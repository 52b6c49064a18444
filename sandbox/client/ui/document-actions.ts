import { CONST } from "../../shared/constants.ts";
import { _replace } from "../../shared/operators.ts";
import { DialogV2 } from "../applications/api/dialog.ts";
import { typeLabel } from "../applications/api/document-sheet.ts";
import { element } from "../applications/dom.ts";
import { ask, confirm, formGroup, input, select } from "../applications/form-fields.ts";
import type { MenuEntry } from "../applications/ux/context-menu.ts";
import { words } from "../applications/words.ts";
import { getDocumentClass } from "../config.ts";
import type { ClientDocument } from "../documents/client-document.ts";
import { game } from "../game.ts";

const INHERIT = "";
const LEVELS = ["NONE", "LIMITED", "OBSERVER", "OWNER"] as const;

export function openSheet(document: ClientDocument | null | undefined): void {
  void document?.sheet?.render({ force: true });
}

export function createLabel(documentName: string): string {
  return words("Create", { type: typeLabel(documentName) });
}

export async function createByDialog(documentName: string, parent?: ClientDocument): Promise<void> {
  const types = getDocumentClass(documentName).TYPES.filter((type) => type !== "base");
  const choices = types.map((type): [string, string] => [type, typeLabel(documentName, type)]);
  const answer = await ask(
    createLabel(documentName),
    formGroup(words("Name"), input("name", "")),
    types.length > 0 && formGroup(words("Type"), select({ name: "type" }, choices)),
  );
  if (!answer) return;
  const name = (answer.name as string).trim() || typeLabel(documentName, answer.type as string | undefined);
  openSheet(await getDocumentClass(documentName).create({ ...answer, name }, parent && { parent }));
}

async function deleteByDialog(document: ClientDocument): Promise<void> {
  if (await confirm(words("DeleteNamed", { name: document.name }))) await document.delete();
}

async function configureOwnership(document: ClientDocument): Promise<void> {
  const levels = LEVELS.map((name): [string, string] => [
    String(CONST.DOCUMENT_OWNERSHIP_LEVELS[name]),
    words(`Ownership.${name}`),
  ]);
  const current = document._source.ownership as Record<string, number>;
  const row = (id: string, label: string, choices: [string, string][]): HTMLElement =>
    formGroup(label, select({ name: id, "data-dtype": "Number" }, choices, current[id]));
  const players = game.users.contents.filter((user) => !user.isGM);
  const answer = await ask(
    words("Ownership.Title", { name: document.name }),
    row("default", words("Ownership.AllPlayers"), levels),
    ...players.map((user) => row(user.id, user.name, [[INHERIT, words("Ownership.Default")], ...levels])),
  );
  if (!answer) return;
  const ownership = Object.entries({ ...current, ...answer }).filter(([, level]) => level !== null);
  await document.update({ ownership: _replace(Object.fromEntries(ownership)) });
}

async function importData(document: ClientDocument): Promise<void> {
  const file = await DialogV2.prompt({
    window: { title: words("ImportData") },
    content: element("div", {}, formGroup(words("File"), element("input", { type: "file", accept: ".json" }))),
    ok: { callback: (_event, button) => button.form?.querySelector("input")?.files?.[0] },
  });
  if (file instanceof File) await document.importFromJSON(await file.text());
}

export function documentMenu(document: ClientDocument): MenuEntry[] {
  const { user } = game;
  const duplicate = (): unknown =>
    getDocumentClass(document.documentName).create({
      ...document.toObject(),
      name: words("Copy", { name: document.name }),
    });
  return [
    {
      label: words("Ownership.Configure"),
      icon: "lock",
      visible: user.isGM,
      onClick: () => configureOwnership(document),
    },
    {
      label: words("ExportData"),
      icon: "file-export",
      visible: document.isOwner,
      onClick: () => document.exportToJSON(),
    },
    { label: words("ImportData"), icon: "file-import", visible: document.isOwner, onClick: () => importData(document) },
    { label: words("Duplicate"), icon: "copy", visible: user.isGM, onClick: duplicate },
    { label: words("Delete"), icon: "trash", visible: user.isGM, onClick: () => deleteByDialog(document) },
  ];
}
