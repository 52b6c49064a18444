import { t } from "../../foundry/words.ts";
import type { Panel } from "../kit/panel.ts";
import { proseView } from "../kit/sheet-panels.ts";

export const notesPanel: Panel<Actor> = {
  template: "kit/prose",
  tab: "notes",
  view: (actor) => proseView(actor, "notes", t("Tab.notes")),
};
