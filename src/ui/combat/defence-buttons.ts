import { actorAt } from "../../foundry/documents.ts";
import { t } from "../../foundry/words.ts";
import { nameOf } from "../../play/actor/targets.ts";
import { type DefenceOption, type AttackBlow, awaitsDefence } from "../../play/combat/attack-facts.ts";
import { openDefences } from "../../play/combat/defences.ts";
import { canDamageWeapon } from "../../rules/combat/exchange.ts";
import type { Ask } from "../cards/card-view.ts";
import type { RowButton } from "../cards/row-view.ts";
import { percent } from "../kit/figures.ts";

export function defenceLabel({ kind, name }: DefenceOption): string {
  return t(`Attack.defence.${kind}`, { name });
}

/** Against a miss, only a weapon's parry is worth offering: it may notch the attacker's. */
export function defenceButtons(blow: AttackBlow): { id: string; label: string; chance: string; urgent: boolean }[] {
  const defender = actorAt(blow.target?.actor ?? "");
  if (blow.defence || !blow.result || !defender?.isOwner) return [];
  const threat = awaitsDefence(blow);
  return openDefences(defender, blow)
    .filter((option) => threat || (defender.type === "character" && canDamageWeapon(option, blow.attack)))
    .map((option) => ({
      id: option.id,
      label: defenceLabel(option),
      chance: option.kind === "none" ? "" : percent(option.chance),
      urgent: threat && option.kind !== "none",
    }));
}

export function defenceRowButtons(blow: AttackBlow): RowButton[] {
  const buttons = awaitsDefence(blow) ? defenceButtons(blow) : [];
  return buttons.map(({ id, label, chance, urgent }) => ({
    act: "defend",
    option: id,
    label: `${label} ${chance}`.trim(),
    primary: urgent,
  }));
}

export function defenceAsk(blow: AttackBlow, index: number): Ask[] {
  if (!awaitsDefence(blow) || !blow.target) return [];
  const text = t("Attack.ask", {
    target: nameOf(blow.target),
    attacker: nameOf(blow.attacker),
    weapon: blow.weapon.name,
    grade: t(`Grade.${blow.result?.grades.attack}`),
  });
  return [{ actor: blow.target.actor, text, index, buttons: defenceRowButtons(blow) }];
}
