import { word } from "../../foundry/note-words.ts";
import { t } from "../../foundry/words.ts";
import { contestRefusals, rollResistance, contestWorking } from "../../play/rolls/resistance.ts";
import { resistanceChance, RESISTANCE_LIMIT } from "../../rules/core/resistance.ts";
import { typedNumber } from "../kit/field-values.ts";
import { percent } from "../kit/figures.ts";
import { openRollDialog } from "./roll-dialog.ts";

const SIDES = ["active", "passive"] as const;

export function openResistanceDialog(speaker: Actor | null = null): Promise<unknown> {
  const sides = { active: speaker?.system.stats.pow ?? 10, passive: 10 };
  return openRollDialog({
    name: t("Resistance.title"),
    icon: "ward",
    preview({ modifier }) {
      const refusals = contestRefusals({ ...sides, modifier }).map(word);
      const fields = SIDES.map((key) => {
        return {
          type: "number" as const,
          input: "own",
          key,
          label: t(`Field.${key}`),
          value: sides[key],
          min: 0,
          max: RESISTANCE_LIMIT,
        };
      });
      if (refusals.length > 0) return { chance: percent(0), lines: [], refusals, fields };
      const chance = percent(resistanceChance(sides.active, sides.passive, modifier));
      return { chance, lines: contestWorking({ ...sides, modifier }).map(word), refusals, fields };
    },
    onInput(field) {
      sides[field.dataset.key === "active" ? "active" : "passive"] = typedNumber(field, NaN);
    },
    roll: (options) => rollResistance(sides.active, sides.passive, { ...options, speaker }),
  });
}
