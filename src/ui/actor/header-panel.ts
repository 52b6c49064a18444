import { t, nameIn } from "../../foundry/words.ts";
import { TRADITIONS } from "../../rules/magic/magic-points.ts";
import { TEMPLE_COLOURS, COLOURS } from "../../rules/temple/temples.ts";
import { fieldFor, namesIn } from "../kit/fields.ts";
import type { Panel } from "../kit/panel.ts";
import { pickPortrait } from "../kit/portrait.ts";

export const limitedPanel: Panel<Actor> = {
  template: "actor/limited",
  visible: (actor) => actor.limited,
  view: ({ name, img }) => ({ name, img }),
};

function pool(id: "hitPoints" | "magicPoints", { value, max }: { value: number; max: number }): object {
  const filled = max > 0 ? Math.round((100 * Math.max(0, value)) / max) : 0;
  return {
    id,
    label: t(`Field.${id}`),
    short: t(`Sheet.short.${id}`),
    value,
    max,
    filled,
    min: id === "hitPoints" ? -9999 : 0,
  };
}

/** Who this is, in the order that a Tsolyáni would say it. */
function identityOf({ system }: Actor): string[] {
  const { rank, temple, clan, species } = system;
  const parts = [
    rank,
    temple && t("Sheet.ofTemple", { name: nameIn("Temple", temple) }),
    clan,
    nameIn("Species", species),
  ];
  return parts.filter(Boolean);
}

export const headerPanel: Panel<Actor> = {
  template: "actor/header",
  view(actor) {
    const { hitPoints, magicPoints, tradition, temple } = actor.system;
    return {
      name: actor.name,
      img: actor.img,
      hazard: game.user.isGM && actor.type === "npc",
      identity: identityOf(actor),
      colours: temple ? TEMPLE_COLOURS[temple].map((id) => COLOURS[id]) : [],
      tradition: fieldFor(actor, "tradition", namesIn("Tradition", TRADITIONS)),
      pools: [pool("hitPoints", hitPoints), ...(tradition === "none" ? [] : [pool("magicPoints", magicPoints)])],
    };
  },
  actions: {
    portrait: pickPortrait,
    hazard: async (actor) => (await import("../conditions/hazard-dialog.ts")).openHazardDialog(actor),
    resistance: async (actor) => (await import("../check/resistance-dialog.ts")).openResistanceDialog(actor),
  },
};
