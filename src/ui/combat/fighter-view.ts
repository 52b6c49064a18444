import { t, listOf, nameIn } from "../../foundry/words.ts";
import { actionsOf } from "../../play/actor/actions.ts";
import { may } from "../../play/actor/conditions.ts";
import { type WeaponItem, isDead, attackSkillWith } from "../../play/actor/fighter.ts";
import { heldWeapons } from "../../play/actor/hands.ts";
import { parryingWeapons } from "../../play/combat/defences.ts";
import { usualWeapons } from "../../play/combat/enemies.ts";
import { hasActionLeft } from "../../rules/combat/actions.ts";
import { figureOf, openFigureOf } from "../cards/secrets.ts";
import { percent } from "../kit/figures.ts";

const ACTIONS = ["attack", "parry", "dodge"] as const;

function healthOf({ system }: Actor, name: string): object {
  const { value, max } = system.hitPoints;
  return { value, max, low: max / 3, high: (2 * max) / 3, label: t("Fighter.health", { name }) };
}

function actionsLeft(actor: Actor, { id, round }: Combat): object {
  const done = actionsOf(actor, { id: id ?? "", round });
  const parries = parryingWeapons(actor).length > 0;
  const left = ACTIONS.filter(
    (kind) => may(actor, kind) && hasActionLeft(done, { kind }) && (kind !== "parry" || parries),
  );
  const names = left.map((kind) => t(`Fighter.left.${kind}`));
  if (names.length === 0) return { text: t("Fighter.spent"), label: "" };
  return { text: names.join(" · "), label: t("Fighter.actionsLeft", { actions: listOf(names) }) };
}

function attackOf(actor: Actor, weapon: WeaponItem, name: string): object {
  const chance = percent(attackSkillWith(actor, weapon));
  return {
    uuid: weapon.uuid,
    name: weapon.name,
    chance,
    label: t("Fighter.attack", { name, weapon: weapon.name, chance }),
  };
}

function areAlike(one: Combatant, other: Combatant): boolean {
  return one.actorId === other.actorId && !other.isDefeated;
}

/** The living combatants who are copies of the same actor as this one, itself among them. */
export function alike(combatant: Combatant): Combatant[] {
  return combatant.parent?.turns.filter((other) => areAlike(combatant, other)) ?? [];
}

export function hasAlike(combatant: Combatant): boolean {
  return !!combatant.parent?.turns.some((other) => other !== combatant && areAlike(combatant, other));
}

/** What a row of the tracker shows of its fighter, as far as this user may know. */
export function fighterView(combatant: Combatant): object {
  const { actor, parent: combat } = combatant;
  if (!actor || !combat) return {};
  if (isDead(actor)) return { conditions: [nameIn("Condition", "dead")] };
  const name = combatant.name ?? "";
  const weapon = actor.isOwner && may(actor, "attack") ? usualWeapons(actor)[0] : undefined;
  const isCopy = actor.isToken && actor.isOwner && hasAlike(combatant);
  return {
    health: figureOf(actor.uuid, healthOf(actor, name)),
    actions: combat.started && openFigureOf(actor.uuid, actionsLeft(actor, combat)),
    conditions: [...actor.system.conditions].map((id) => nameIn("Condition", id)),
    held: heldWeapons(actor)
      .flatMap((held) => (held === weapon ? [] : held.name))
      .join(", "),
    attack: weapon && attackOf(actor, weapon, name),
    alike: isCopy && t("Fighter.selectAlike", { name: combatant.token?.baseActor?.name ?? name }),
  };
}
