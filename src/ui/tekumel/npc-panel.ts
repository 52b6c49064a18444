import { word } from "../../foundry/note-words.ts";
import { t } from "../../foundry/words.ts";
import { USUAL_BAND, LARGEST_BAND } from "../../play/npcs/bands.ts";
import { npcsApi } from "../../play/npcs/index.ts";
import { VETERANCIES } from "../../rules/campaign/veterancy.ts";
import { dataOf } from "../kit/actions.ts";
import { valueOf, isChecked } from "../kit/field-values.ts";
import type { Panel } from "../kit/panel.ts";

/** What this GM last asked of a band. */
const band = { count: USUAL_BAND, mixed: false };

/** How seasoned an NPC is, and a band of its like. */
export const npcPanel: Panel<Actor> = {
  template: "tekumel/npc",
  visible: (actor) => game.user.isGM && !actor.pack,
  view: (actor) => ({
    band: { ...band, max: LARGEST_BAND },
    levels: VETERANCIES.map((id) => ({
      id,
      label: t(`Veterancy.${id}`),
      hint: word({ code: `veterancy.${id}` }),
      chosen: id === actor.system.veterancy.level,
    })),
  }),
  changes: {
    count: (_actor, field) => (band.count = Number(valueOf(field))),
    mixed: (_actor, field) => (band.mixed = isChecked(field)),
  },
  actions: {
    veterancy: (actor, control) => npcsApi.setVeterancy(actor.uuid, dataOf(control, "level")),
    band: (actor) => npcsApi.placeBand(actor.uuid, { count: band.count, veterancy: band.mixed ? "mixed" : undefined }),
  },
};
