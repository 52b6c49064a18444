import { t } from "../../foundry/words.ts";
import { speciesOpenTo, setSpecies } from "../../play/campaign/set-species.ts";
import { TEMPLES } from "../../rules/temple/temples.ts";
import { type FieldView, optionsOf, namesIn, fieldFor } from "../kit/fields.ts";
import type { LatePanel } from "../kit/panel.ts";
import { loreOf } from "./lore.ts";

export function speciesField(actor: Actor, chosen: string = actor.system.species): FieldView {
  const ids = new Set([...speciesOpenTo(actor), chosen, ...(actor.type === "npc" ? [""] : [])]);
  return {
    type: "select",
    change: "species",
    label: t("Field.species"),
    value: chosen,
    options: optionsOf(namesIn("Species", [...ids]), chosen),
  };
}

function originView(actor: Actor): object {
  const own =
    actor.type === "npc"
      ? [fieldFor(actor, "temple", namesIn("Temple", ["", ...TEMPLES])), fieldFor(actor, "rank")]
      : [];
  return {
    fields: [speciesField(actor), ...own],
    npc: actor.type === "npc" && { howItFights: actor.system.howItFights },
    ...loreOf({ species: actor.system.species, temple: actor.system.temple }),
  };
}

/** A species and its traits, and the god of the temple. An NPC's temple, rank and way of fighting are here too. */
export const originPanel: LatePanel<Actor> = {
  view: originView,
  changes: { species: (actor, { value }) => setSpecies(actor, value) },
};
