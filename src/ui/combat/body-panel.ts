import { typedHitPoints, addHitPointEntry } from "../../data/actor/entries.ts";
import { wornPieces } from "../../data/actor/equipment.ts";
import { updatePaths } from "../../foundry/documents.ts";
import { nameIn, t } from "../../foundry/words.ts";
import { fightOf } from "../../play/actor/fight-timing.ts";
import { locationLabel } from "../../play/actor/harm.ts";
import { advanceClock } from "../../play/campaign/move-clock.ts";
import { roundEffectsOn } from "../../play/rounds/round-effects.ts";
import { wornArmor } from "../../rules/combat/armor.ts";
import { BODY_PLAN_IDS, type Reach } from "../../rules/combat/body-plans.ts";
import { findLocation, type LocationState } from "../../rules/combat/body.ts";
import { woundsByUrgency } from "../../rules/combat/healing.ts";
import { openDamage } from "../../rules/combat/wounds.ts";
import { ROUND_SECONDS } from "../../rules/core/characteristics.ts";
import { dataOf } from "../kit/actions.ts";
import { isChecked } from "../kit/field-values.ts";
import { fieldFor, namesIn } from "../kit/fields.ts";
import { signed } from "../kit/figures.ts";
import type { Panel } from "../kit/panel.ts";

export const locationName = (actor: Actor, id: string): string => nameIn("Location", locationLabel(actor, id));

function facesOf({ rolls }: LocationState, reach: Reach): string {
  const { from, to } = rolls[reach];
  return to < from ? "–" : to === from ? String(to) : `${from}–${to}`;
}

function locationRow(actor: Actor, location: LocationState): { id: string } & Record<string, unknown> {
  const { id, current, hitPoints, armor, maimed, disabled } = location;
  const state = maimed ? "maimed" : disabled ? "disabled" : current < hitPoints ? "hurt" : "whole";
  const worn = wornArmor(wornPieces(actor), location);
  return {
    id,
    name: locationName(actor, id),
    melee: facesOf(location, "melee"),
    missile: facesOf(location, "missile"),
    current,
    hitPoints,
    armor,
    lines: [t("Body.worn", { points: worn }), t("Body.notWorn", { points: signed(armor - worn) })],
    state,
    stateName: disabled && t(`Body.${state}`),
  };
}

const editBody = async (actor: Actor): Promise<unknown> => (await import("./body-editor.ts")).openBodyEditor(actor);

export const bodyPanel: Panel<Actor> = {
  template: "combat/body",
  tab: "combat",
  view(actor) {
    const { body, bodyPlan } = actor.system;
    const locations = body.locations.map((location) => locationRow(actor, location)).reverse();
    const plans = namesIn("BodyPlan", [...BODY_PLAN_IDS, "custom"]);
    return {
      plan: { [bodyPlan]: true, drawn: bodyPlan !== "custom" && bodyPlan !== "none" },
      at: Object.fromEntries(locations.map((row) => [row.id, row])),
      locations,
      armor: body.armor,
      spirit: actor.system.creature.kind === "spirit",
      suffers: game.user.isGM && roundEffectsOn(actor).length > 0 && !fightOf(actor),
      wounds: woundsByUrgency(body).map(([key, wound]) => ({
        key,
        treated: wound.treated,
        text: t("Body.wound", {
          location: locationName(actor, findLocation(body, wound.location)?.id ?? ""),
          damage: openDamage(wound),
        }),
      })),
      fields: [
        { ...fieldFor(actor, "bodyPlan", plans), name: undefined, change: "plan" },
        ...["naturalArmor", "move"].map((path) => fieldFor(actor, path)),
        { ...fieldFor(actor, "fixedHitPoints"), placeholder: t("Body.fromStats") },
        ...(actor.type === "npc" ? [fieldFor(actor, "fixedFatiguePoints")] : []),
      ],
    };
  },
  changes: {
    points: (actor, field) => updatePaths(actor, typedHitPoints(actor, Number(field.value), dataOf(field, "location"))),
    treated: (actor, field) =>
      addHitPointEntry(actor, {
        kind: "treatment",
        wound: dataOf(field, "wound"),
        healed: 0,
        harm: 0,
        treated: isChecked(field),
      }),
    plan: (actor, { value }) =>
      value === "custom" ? editBody(actor) : updatePaths(actor, { "system.bodyPlan": value }),
  },
  actions: {
    editBody,
    passRound: () => advanceClock(ROUND_SECONDS),
    firstAid: async (actor, _control, event) =>
      (await import("./first-aid-dialog.ts")).startFirstAid(actor, event.shiftKey),
    close(actor, control) {
      const key = dataOf(control, "wound");
      const healed = actor.system.body.wounds[key]?.damage ?? 0;
      return addHitPointEntry(actor, { kind: "treatment", wound: key, healed, harm: 0 });
    },
  },
};
