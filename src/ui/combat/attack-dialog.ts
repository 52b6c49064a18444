import { actorAt } from "../../foundry/documents.ts";
import { word } from "../../foundry/note-words.ts";
import { t } from "../../foundry/words.ts";
import { targetedTokens, nameOf, partyOf } from "../../play/actor/targets.ts";
import { type AttackOrder, prepareAttack, type PreparedAttack } from "../../play/combat/attack.ts";
import { type AskedTactics, tacticsIn } from "../../rules/combat/choose-tactics.ts";
import type { ChosenParts } from "../../rules/combat/split-attack.ts";
import { TACTIC_IDS } from "../../rules/combat/tactics.ts";
import { isOneOf } from "../../rules/core/records.ts";
import { figureOf } from "../cards/secrets.ts";
import { type Field, dataOf } from "../kit/actions.ts";
import { isChecked, typedNumber } from "../kit/field-values.ts";
import { type FieldView, optionsOf } from "../kit/fields.ts";
import { percent, diceText } from "../kit/figures.ts";
import { PanelWindow, ACTOR_CHANGES } from "../kit/panel-window.ts";
import type { Panel } from "../kit/panel.ts";
import { rollOptionFields, setRollOption, usualRollOptions, type RollOptions } from "../kit/roll-options.ts";
import { oddsView } from "../kit/roll-view.ts";
import { targetChoices } from "../kit/target-choices.ts";
import { tacticFields, withTactic, partFields } from "./tactic-fields.ts";

interface Draft extends RollOptions {
  /** Picked from the lists. Until then they follow the user's targets. */
  targets?: string[];
  distance?: number;
  tactics: AskedTactics;
  parts?: ChosenParts;
}

/** The order for a draft, with as many of its targets as its tactics can take. */
function orderOf(uuid: string, { targets = targetedTokens(), ...draft }: Draft): AttackOrder {
  const all = targets.filter(actorAt);
  const { blows } = prepareAttack(uuid, { ...draft, targets: all });
  return { ...draft, targets: all.slice(0, blows.length), parts: draft.parts?.slice(0, blows.length) };
}

function targetFields({ first, blows }: PreparedAttack, chosen: readonly string[]): FieldView[] {
  const choices = targetChoices(first.attacker);
  return blows.map(({ target }, index) => {
    const value = target && index < chosen.length ? target.actor : "";
    const unchosen = t(index > 0 && target?.actor === first.blow.target?.actor ? "Attack.sameTarget" : "Attack.nobody");
    const options = optionsOf(
      { "": target ? unchosen : t("Attack.nobody"), ...choices, ...(target && { [target.actor]: nameOf(target) }) },
      value,
    );
    const label = index === 0 ? t("Attack.target") : t("Attack.laterTarget", { number: index + 1 });
    return { type: "select", input: "target", key: String(index), label, value: "", options };
  });
}

function view(uuid: string, draft: Draft): object {
  const order = orderOf(uuid, draft);
  const prepared = prepareAttack(uuid, order);
  const { first, blows, refusals, firm } = prepared;
  const { plan, blow } = first;
  const distance = {
    value: draft.distance ?? null,
    placeholder: String(blow.target?.distance ?? ""),
    min: 0,
    step: "any" as const,
  };
  // A set spear takes in its target's damage modifier, which is a figure from that sheet.
  const modifier = first.tactics.setSpear
    ? (figureOf(blow.target?.actor ?? "", plan.damageModifier) ?? "+?")
    : plan.damageModifier;
  const damage = [plan.damage + modifier, plan.spellDamage].filter(Boolean).join("+");
  const chosen = tacticsIn(first.tactics).map(({ id }) => t(`Tactic.${id}`));
  return {
    chance: blows.map(({ attack }) => percent(attack.chance)).join(" + "),
    caption:
      damage || chosen.length === 0 ? t("Attack.deals", { damage: diceText(damage) || 0 }) : t("Attack.noDamage"),
    odds: oddsView(plan.chance),
    lines: plan.working.map(word),
    fields: [
      ...targetFields(prepared, order.targets ?? []),
      ...partFields(prepared),
      { type: "number", input: "distance", label: t("Attack.distance"), ...distance },
      ...rollOptionFields(draft),
    ],
    chosen,
    tactics: tacticFields(first, draft.tactics, (tactics) => prepareAttack(uuid, orderOf(uuid, { ...draft, tactics }))),
    refusals: refusals.map(word),
    warnings: [...new Set(blows.flatMap(({ warnings }) => warnings.map(word)))],
    anyway: game.user.isGM && refusals.length > 0 && firm.length === 0,
  };
}

function setTarget(draft: Draft, field: Field): void {
  const index = Number(dataOf(field, "key"));
  const targets = draft.targets ?? targetedTokens();
  draft.targets = field.value ? targets.toSpliced(index, 1, field.value) : targets.slice(0, index);
}

function setPart(draft: Draft, field: Field): void {
  const parts = [...(draft.parts ?? [])];
  parts[Number(dataOf(field, "key"))] = field.value.trim() === "" ? null : typedNumber(field);
  draft.parts = Array.from(parts, (part) => part ?? null);
}

function setTactic(draft: Draft, field: Field): void {
  const id = dataOf(field, "key");
  if (isOneOf(TACTIC_IDS, id))
    draft.tactics = withTactic(draft.tactics, id, field.type === "checkbox" ? isChecked(field) : field.value || false);
}

export function openAttackDialog(
  { uuid, name, img, actor }: Item,
  attack: (order: AttackOrder) => Promise<unknown>,
  targets?: string[],
): Promise<unknown> {
  const attacker = actor ? partyOf(actor).name : "";
  const panel: Panel<Draft> = {
    template: "combat/attack-dialog",
    view: (draft) => ({ ...view(uuid, draft), face: { title: name, subtitle: attacker, img } }),
    inputs: {
      option: setRollOption,
      target: setTarget,
      tactic: setTactic,
      part: setPart,
      distance: (draft, field) => (draft.distance = field.value === "" ? undefined : typedNumber(field)),
    },
    actions: {
      async attack(draft, control) {
        await app.finish(() => attack({ ...orderOf(uuid, draft), anyway: control.hasAttribute("data-anyway") }));
      },
    },
  };
  const title = t("Attack.title", { name: attacker, weapon: name });
  const watch = [...ACTOR_CHANGES, "targetToken", "updateToken"];
  const subject = { ...usualRollOptions(), tactics: {}, ...(targets?.length && { targets }) };
  const app = new PanelWindow<Draft>({ id: "attack", title, width: 380, subject, panels: [panel], watch });
  return app.open();
}
