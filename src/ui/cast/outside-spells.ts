import { t } from "../../foundry/words.ts";
import { dismiss, type SpellAt } from "../../play/magic/ending-spells.ts";
import { addOutsideSpell } from "../../play/magic/outside-spells.ts";
import { POINT_LIMIT } from "../../rules/magic/cast-plan.ts";
import { OUTSIDE_SPELLS } from "../../rules/magic/outside-spells.ts";
import { namesIn, type FieldView, selectField } from "../kit/fields.ts";
import { openForm } from "../kit/form-window.ts";

function pointsField(value: FieldView["value"] = null): FieldView {
  return { type: "number", key: "points", label: t("Field.spellPoints"), value, min: 1, max: POINT_LIMIT };
}

export function openDispelDialog(spells: SpellAt[]): Promise<unknown> {
  return openForm(
    t("Running.dispel"),
    { points: 1 },
    ({ points }) => [pointsField(points)],
    ({ points }) => dismiss(spells, Number(points)),
  );
}

export function openOutsideSpellDialog(actor: Actor): Promise<unknown> {
  return openForm(
    t("Running.addOutside"),
    { kind: "protection", points: 1, name: "" },
    ({ kind = "", points, name = "" }) => [
      selectField("kind", t("Running.outsideKind"), namesIn("OutsideSpell", OUTSIDE_SPELLS), String(kind)),
      pointsField(points),
      {
        type: "text",
        key: "name",
        label: t("Field.name"),
        value: name,
        placeholder: t(`OutsideSpell.${String(kind)}`),
      },
    ],
    (values) => addOutsideSpell(actor, values),
  );
}
