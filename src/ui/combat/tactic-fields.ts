import { word } from "../../foundry/note-words.ts";
import { t } from "../../foundry/words.ts";
import type { PreparedAttack } from "../../play/combat/attack.ts";
import type { PlannedBlow } from "../../play/combat/plan-blow.ts";
import { LOCATION_DIE } from "../../rules/combat/body-plans.ts";
import type { AskedTactics } from "../../rules/combat/choose-tactics.ts";
import { wieldedSkill } from "../../rules/combat/situation.ts";
import { splitSkill, LEAST_PART } from "../../rules/combat/split-attack.ts";
import { type TacticId, TACTICS, TACTIC_IDS } from "../../rules/combat/tactics.ts";
import { sum } from "../../rules/core/numbers.ts";
import { resistanceChance } from "../../rules/core/resistance.ts";
import { figureOf } from "../cards/secrets.ts";
import { type FieldView, optionsOf } from "../kit/fields.ts";
import { percent } from "../kit/figures.ts";

/** How one choice would change the attack, in a few words: its chance, and what else must go right. */
function oddsOf({ first: { plan, blow }, blows }: PreparedAttack): string {
  const chances = blows.map(({ attack }) => percent(attack.chance)).join(" + ");
  const { active, passive, cover } = plan;
  const hidden = sum(Object.values(cover ?? {}).map(([from, to]) => Math.max(0, to - from + 1)));
  if (hidden > 0 && !plan.location)
    return t("Attack.oddsCovered", { chances, share: percent((100 * hidden) / LOCATION_DIE) });
  const contest =
    active === undefined ? undefined : figureOf(blow.target?.actor ?? "", resistanceChance(active, passive ?? 0));
  return contest === undefined ? chances : t("Attack.oddsThen", { chances, contest: percent(contest) });
}

/** Asking for a tactic gives up the others of its group. */
export function withTactic(asked: AskedTactics, id: TacticId, choice: string | boolean): AskedTactics {
  const { group } = TACTICS[id];
  const kept = Object.entries(asked).filter(
    ([other]) => !choice || !group || TACTICS[other as TacticId].group !== group,
  );
  return { ...Object.fromEntries(kept), [id]: choice };
}

/** A field for each tactic that is possible or has been asked for. `prepare` plans the attack with other tactics. */
export function tacticFields(
  { situation, tactics }: PlannedBlow,
  asked: AskedTactics,
  prepare: (tactics: AskedTactics) => PreparedAttack,
): FieldView[] {
  return TACTIC_IDS.flatMap((id): FieldView[] => {
    const choices = TACTICS[id].choices(situation);
    const chosen = tactics[id] ?? "";
    const field = { input: "tactic", key: id, label: t(`Tactic.${id}`) };
    if (!choices[0]) return asked[id] ? [{ ...field, type: "checkbox", value: true }] : [];
    const hint = oddsOf(prepare(withTactic(asked, id, chosen || choices[0].id)));
    if (!choices[0].label) return [{ ...field, hint, type: "checkbox", value: !!chosen }];
    const labels = choices.map(({ id, label }): [string, string] => [id, label ? word(label) : id]);
    return [
      {
        ...field,
        hint,
        type: "select",
        value: "",
        options: optionsOf({ "": t("Attack.noTactic"), ...Object.fromEntries(labels) }, chosen),
      },
    ];
  });
}

/** A field for the skill of each blow of a split attack. One that is left blank shows its share of the rest. */
export function partFields({ first: { situation, tactics }, blows }: PreparedAttack): FieldView[] {
  if (!tactics.split) return [];
  const skill = wieldedSkill(situation);
  return splitSkill(skill, blows.length, situation.parts).map((part, index) => ({
    type: "number",
    input: "part",
    key: String(index),
    label: t("Attack.part", { number: index + 1 }),
    value: situation.parts?.[index] ?? null,
    placeholder: Number.isNaN(part) ? "" : String(part),
    min: LEAST_PART,
    max: skill,
  }));
}
