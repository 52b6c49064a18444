import { isSorcerer } from "../../data/sorcery/sorcerer.ts";
import { dataOf } from "../kit/actions.ts";
import type { Panel } from "../kit/panel.ts";
import { openRune } from "./tools.ts";

export const runesPanel: Panel<Actor> = {
  template: "sorcery/runes",
  tab: "runes",
  visible: isSorcerer,
  view: async (actor) => (await import("./runes-view.ts")).runesView(actor),
  actions: { rune: (actor, control) => openRune(actor, dataOf(control, "rune")) },
};
