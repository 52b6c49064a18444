import { isAtHand } from "../../data/actor/equipment.ts";
import { t } from "../../foundry/words.ts";
import type { WeaponItem } from "../../play/actor/fighter.ts";
import { mainWeapon, weaponOf, whyNotWield } from "../../play/actor/hands.ts";
import { takeInHand, stow, pickUp } from "../../play/combat/moves.ts";
import { addedDamage, reachOf } from "../../rules/combat/weapon.ts";
import { byName, ITEM_ACTIONS, itemOfRow, itemRow } from "../actor/item-rows.ts";
import { SKILL_HANDLERS, skillRow } from "../actor/skills-panel.ts";
import { addItemView, addItem } from "../goods/add-item.ts";
import { dataOf } from "../kit/actions.ts";
import { isChecked } from "../kit/field-values.ts";
import { diceText } from "../kit/figures.ts";
import type { Panel } from "../kit/panel.ts";
import { startAttack } from "./start-attack.ts";

/** Its damage in its owner's hands, and then what else matters in a fight. */
export function weaponTraits({ system: { stats } }: Actor, { system }: WeaponItem): string[] {
  const traits = [
    diceText(system.damage + addedDamage(system, stats)),
    system.impales && t("Attack.impales"),
    reachOf(system) === "missile" && t("Weapon.carries", { range: system.range, longest: system.longestRange }),
    system.fullPoints > 0 &&
      t(system.broken ? "Weapon.broken" : "Weapon.points", { left: system.pointsLeft, full: system.fullPoints }),
    system.shots &&
      t("Weapon.shots", {
        name: system.shots.name,
        left: isAtHand(system.shots.system) ? system.shots.system.quantity : 0,
      }),
    system.kind === "thrown" && system.quantity > 1 && t("Weapon.left", { left: system.left }),
  ];
  return traits.flatMap((words) => words || []);
}

function weaponRow(actor: Actor, weapon: WeaponItem): { name: string } & Record<string, unknown> {
  const { system } = weapon;
  const { allSkills } = actor.system;
  const skill = (category: "attack" | "parry"): object | undefined => {
    const found = allSkills[system.skillId(category)];
    return found && skillRow(actor, found);
  };
  const offHand = weapon.id !== mainWeapon(actor)?.id && allSkills[system.offHandSkillId];
  return {
    ...itemRow(weapon),
    traits: weaponTraits(actor, weapon).join(" · "),
    skills: [skill("attack"), system.parries && skill("parry")],
    held: system.kind !== "natural" && { ready: system.inHand },
    thrown: system.thrown > 0,
    offHand: offHand && skillRow(actor, offHand),
  };
}

export const weaponsPanel: Panel<Actor> = {
  template: "combat/weapons",
  tab: "combat",
  view: (actor) => ({
    weapons: byName(
      actor.itemTypes.weapon.filter(({ system }) => system.carried).map((weapon) => weaponRow(actor, weapon)),
    ),
    add: addItemView(actor, "weapon"),
  }),
  changes: {
    ...SKILL_HANDLERS.changes,
    inHand(actor, field) {
      const [weapon, wanted] = [weaponOf(actor, dataOf(field, "item-id")), isChecked(field)];
      // A tick that is refused mustn't stay in the box.
      if (weapon && whyNotWield(actor, weapon).length > 0) (field as HTMLInputElement).checked = false;
      return weapon && (wanted ? takeInHand(weapon) : stow(weapon));
    },
  },
  actions: {
    ...ITEM_ACTIONS,
    addItem,
    pickUp(actor, control) {
      const weapon = weaponOf(actor, dataOf(control, "item-id"));
      return weapon && pickUp(weapon);
    },
    attack: (actor, control, event) => startAttack(itemOfRow(actor, control), event.shiftKey),
  },
};
