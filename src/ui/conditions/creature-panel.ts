import { updatePaths } from "../../foundry/documents.ts";
import { t, listOf, nameIn } from "../../foundry/words.ts";
import { fightSpirit } from "../../play/hazards/spirit-combat.ts";
import { GIVEN_CONDITIONS } from "../../rules/conditions/conditions.ts";
import { isImmune, CREATURE_KINDS, WEAPON_HARM } from "../../rules/conditions/creatures.ts";
import { keysOf } from "../../rules/core/records.ts";
import { isChecked } from "../kit/field-values.ts";
import { fieldFor, namesIn } from "../kit/fields.ts";
import type { Panel } from "../kit/panel.ts";

export const creaturePanel: Panel<Actor> = {
  template: "conditions/creature",
  tab: "notes",
  view(actor) {
    const { creature } = actor.system;
    const immune = GIVEN_CONDITIONS.filter((id) => isImmune(creature, id));
    return {
      isGM: game.user.isGM,
      spirit: creature.kind === "spirit",
      fields: [
        { ...fieldFor(actor, "creature.kind", namesIn("Creature.kinds", CREATURE_KINDS)), label: t("Creature.kind") },
        fieldFor(actor, "creature.weaponHarm", namesIn("Creature.harm", keysOf(WEAPON_HARM))),
        fieldFor(actor, "creature.regeneration"),
        fieldFor(actor, "creature.mindless"),
      ],
      immuneTo: t("Creature.immuneTo", {
        list: listOf(immune.map((id) => nameIn("Condition", id))) || t("Creature.nothing"),
      }),
      immunities: GIVEN_CONDITIONS.filter((id) => id !== "dead").map((id) => ({
        id,
        name: nameIn("Condition", id),
        immune: immune.includes(id),
        byNature: isImmune({ ...creature, immunities: [] }, id),
      })),
    };
  },
  changes: {
    immunity(actor, field) {
      const others = actor.system.creature.immunities.filter((id) => id !== field.value);
      return updatePaths(actor, { "system.creature.immunities": isChecked(field) ? [...others, field.value] : others });
    },
  },
  actions: {
    hazard: async (actor) => (await import("./hazard-dialog.ts")).openHazardDialog(actor),
    spiritCombat: (actor) => fightSpirit(actor.uuid),
  },
};
