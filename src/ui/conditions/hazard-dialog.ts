import { t } from "../../foundry/words.ts";
import { applyHazard } from "../../play/hazards/hazard-card.ts";
import { type HazardId, HAZARDS, type HazardOrder } from "../../play/hazards/hazards.ts";
import { isOneOf, keysOf } from "../../rules/core/records.ts";
import { chosenTokens } from "../kit/chosen-tokens.ts";
import { type FieldView, namesIn, selectField } from "../kit/fields.ts";
import { type FormValues, openForm } from "../kit/form-window.ts";

function hazardOf({ hazard }: FormValues): HazardId {
  return isOneOf(keysOf(HAZARDS), hazard) ? hazard : "fall";
}

/** Each hazard keeps its own amount and option while another is looked at. */
function orderOf(values: FormValues): HazardOrder {
  const id = hazardOf(values);
  const { [`${id}Amount`]: amount = id === "fall" ? 3 : 10, [`${id}Option`]: option } = values;
  return { amount: Number(amount), option: String(option ?? HAZARDS[id].options?.[0] ?? "") };
}

function fields(values: FormValues): FieldView[] {
  const id = hazardOf(values);
  const [{ amount, options }, order] = [HAZARDS[id], orderOf(values)];
  const all = [
    {
      ...selectField("hazard", t("Hazard.kind"), namesIn("Hazard.name", keysOf(HAZARDS)), id),
      hint: t(`Hazard.hint.${id}`),
    },
  ];
  const number = amount && {
    type: "number" as const,
    key: `${id}Amount`,
    label: t(`Field.${amount.field}`),
    value: order.amount,
    min: 1,
    max: amount.max,
  };
  const choice =
    options && selectField(`${id}Option`, t(`Hazard.choice.${id}`), namesIn("Hazard.option", options), order.option);
  return [...all, ...(number ? [number] : []), ...(choice ? [choice] : [])];
}

/** For one actor, or with none for the tokens that are targeted or selected when the button is pressed. */
export function openHazardDialog(actor?: Actor): Promise<unknown> {
  return openForm(t("Hazard.apply"), { hazard: "fall" }, fields, async (values) => {
    await applyHazard(hazardOf(values), orderOf(values), { targets: actor ? [actor.uuid] : chosenTokens() });
  });
}
