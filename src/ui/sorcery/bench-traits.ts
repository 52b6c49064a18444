import { t } from "../../foundry/words.ts";
import { BODY_AND_MIND } from "../../rules/core/characteristics.ts";
import { isOneOf } from "../../rules/core/records.ts";
import { changeKind } from "../../rules/sorcery/drafting.ts";
import { shapeFaces } from "../../rules/sorcery/measures.ts";
import { RECIPE_KINDS, RECIPE_LIMITS, RECIPE_REACHES, runesOf } from "../../rules/sorcery/recipe.ts";
import { dataOf } from "../kit/actions.ts";
import { valueOf } from "../kit/field-values.ts";
import { namesIn, optionsOf, type FieldView } from "../kit/fields.ts";
import type { Panel } from "../kit/panel.ts";
import type { Bench } from "./bench.ts";

type Trait = "kind" | "reach" | "resistedBy" | "shape" | "areaMeters" | "missile" | "cold";

function view({ name, recipe }: Bench): object {
  const field = (key: Trait, type: FieldView["type"], rest: Partial<FieldView> = {}): FieldView => {
    return { type, key, input: "trait", label: t(`Workbench.${key}`), value: recipe[key], ...rest };
  };
  const list = (key: Trait, group: string, ids: readonly string[]): FieldView =>
    field(key, "select", { options: optionsOf(namesIn(group, ids), String(recipe[key])) });
  const faces =
    recipe.shape >= 1 && recipe.shape <= RECIPE_LIMITS.shape
      ? t("Workbench.faces", { faces: shapeFaces(recipe.shape) })
      : "";
  const fields = [
    { type: "text", input: "name", label: t("Field.name"), value: name },
    list("kind", "RecipeKind", RECIPE_KINDS),
    list("reach", "Workbench.reaches", RECIPE_REACHES),
    list("resistedBy", "Stat", ["", ...BODY_AND_MIND]),
    (runesOf(recipe).includes("mastery") || recipe.shape !== 1) &&
      field("shape", "number", { min: 1, max: RECIPE_LIMITS.shape, step: 1, hint: faces }),
    field("areaMeters", "number", { min: 0, max: RECIPE_LIMITS.areaMeters, step: 1 }),
    field("missile", "checkbox"),
    recipe.kind === "wall" && recipe.runes.includes("darkness") && field("cold", "checkbox"),
  ];
  return { fields: fields.filter(Boolean) };
}

export const traitsPanel: Panel<Bench> = {
  template: "kit/fields",
  view,
  inputs: {
    name: (bench, { value }) => (bench.name = value),
    trait(bench, field) {
      const key = dataOf(field, "key");
      if (key === "kind" && isOneOf(RECIPE_KINDS, field.value)) bench.recipe = changeKind(bench.recipe, field.value);
      else bench.recipe = { ...bench.recipe, [key]: valueOf(field) };
    },
  },
};
