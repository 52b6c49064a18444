import { word } from "../../foundry/note-words.ts";
import { t } from "../../foundry/words.ts";
import type { Contest } from "../../play/resistance.ts";
import type { Note } from "../../rules/core/note.ts";
import { overcomes, resistanceChance } from "../../rules/core/resistance.ts";
import { percent, type RollView } from "../kit/figures.ts";

export function contestWorking({ active, passive, modifier }: Contest): Note[] {
  return [
    { code: "resistanceTable", active, passive },
    ...(modifier ? [{ code: "modifier", value: modifier }] : []),
    { code: "resistanceLimits" },
  ];
}

/** A resistance roll for the `tr-roll` partial. A secret one shows only its outcome, as its chance gives the stat away. */
export function resistanceView(contest: Contest, roll: number, secret = false): RollView {
  const { active, passive, modifier } = contest;
  const won = overcomes(roll, active, passive, modifier);
  return {
    grade: won ? "success" : "failure",
    label: t(won ? "Resistance.overcome" : "Resistance.resisted"),
    roll,
    chance: secret ? "" : percent(resistanceChance(active, passive, modifier)),
    lines: secret ? [t("Resistance.secret")] : contestWorking(contest).map(word),
  };
}
