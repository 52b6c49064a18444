import { actorAt } from "../../foundry/documents.ts";
import { word } from "../../foundry/note-words.ts";
import { t } from "../../foundry/words.ts";
import { targetedTokens } from "../../play/actor/targets.ts";
import { giveFirstAid, planFirstAid } from "../../play/combat/first-aid.ts";
import { woundsByUrgency } from "../../rules/combat/healing.ts";
import { openRollDialog } from "../check/roll-dialog.ts";
import { type FieldView, selectField } from "../kit/fields.ts";
import { percent } from "../kit/figures.ts";
import { oddsView } from "../kit/roll-view.ts";
import { targetChoices } from "../kit/target-choices.ts";
import { locationName } from "./body-panel.ts";

/** Treats the user's target, or with none the healer. */
export function startFirstAid(healer: Actor, skipDialog: boolean): Promise<unknown> {
  let patient = actorAt(targetedTokens()[0] ?? "") ?? healer;
  let location: string | undefined;
  if (skipDialog) return giveFirstAid(healer.uuid, { patient: patient.uuid });
  const select = (key: string, labels: Record<string, string>, value: string): FieldView => ({
    ...selectField(key, t(`Treatment.${key}`), labels, value),
    input: "own",
  });
  return openRollDialog({
    name: t("Skill.firstAid"),
    roller: healer.name,
    icon: "healing",
    preview({ modifier }) {
      const { chance, working, refusals } = planFirstAid(healer, patient, { location, modifier });
      const hurt = woundsByUrgency(patient.system.body).flatMap(([, wound]) => (wound.treated ? [] : wound.location));
      const places = Object.fromEntries(hurt.map((id) => [id, locationName(patient, id)]));
      return {
        chance: percent(chance),
        odds: oddsView(chance),
        lines: working.map(word),
        refusals: refusals.map(word),
        fields: [
          select("patient", { [healer.uuid]: healer.name, ...targetChoices(healer) }, patient.uuid),
          ...hurt.slice(0, 1).map((worst) => select("location", places, location ?? worst)),
        ],
      };
    },
    onInput({ dataset, value }) {
      location = dataset.key === "location" ? value : undefined;
      if (dataset.key === "patient") patient = actorAt(value) ?? healer;
    },
    roll: (options) => giveFirstAid(healer.uuid, { ...options, patient: patient.uuid, location }),
  });
}
