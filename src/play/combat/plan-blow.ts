import { isAtHand } from "../../data/actor/equipment.ts";
import { type Skill, skillWorking } from "../../data/actor/skills.ts";
import { actorAt } from "../../foundry/documents.ts";
import { Refusal } from "../../foundry/refusal.ts";
import { tokenOf } from "../../foundry/tokens.ts";
import { type Tactics, chooseTactics } from "../../rules/combat/choose-tactics.ts";
import { type AttackPlan, NO_OBSTACLES, planAttack } from "../../rules/combat/plan-attack.ts";
import type { AttackSituation } from "../../rules/combat/situation.ts";
import { reachOf } from "../../rules/combat/weapon.ts";
import type { Note } from "../../rules/core/note.ts";
import { enchantmentOf } from "../../rules/effects/enchantments.ts";
import { actionsOf } from "../actor/actions.ts";
import { rouse, whyNot, conditionsFacing } from "../actor/conditions.ts";
import type { WeaponItem } from "../actor/fighter.ts";
import { whyNotWield, weaponOf } from "../actor/hands.ts";
import { type Target, partyOf, targetsFrom } from "../actor/targets.ts";
import { busyWith } from "../magic/prepare-cast.ts";
import { armorBreakage } from "../map/inside-walls.ts";
import { obstaclesBetween } from "../map/obstacles.ts";
import type { AttackBlow, BlowOrder } from "./attack-facts.ts";
import { meleeAround, holdsOn, attackSituation } from "./surroundings.ts";

/** A blow as it would be struck now, before any die is rolled. */
export interface PlannedBlow {
  attacker: Actor;
  weapon: WeaponItem;
  situation: AttackSituation;
  tactics: Tactics;
  plan: AttackPlan;
  blow: AttackBlow;
}

export function defenderOf(actor: Actor | null): AttackBlow["defender"] {
  const { siz = 0, dex = 0 } = actor?.system.stats ?? {};
  return { siz, dex };
}

function crowdAround(target: Target, defender: Actor, shooter: Actor): AttackBlow["crowd"] {
  const others = meleeAround(defender, shooter).map((actor) => ({
    target: { ...partyOf(actor), distance: target.distance },
    defender: defenderOf(actor),
  }));
  return [{ target, defender: defenderOf(defender) }, ...others];
}

function isChangedByMiss(defender: Actor, attacker: Actor): boolean {
  const flees = actionsOf(defender).some(({ kind, failed }) => kind === "flee" && !failed);
  return flees || holdsOn(defender, attacker.uuid).length > 0 || rouse(defender, "attacked").changes.length > 0;
}

function skillFor(attacker: Actor, { system }: WeaponItem, offHand = false): Skill | undefined {
  const { allSkills } = attacker.system;
  return (offHand && allSkills[system.offHandSkillId]) || allSkills[system.skillId("attack")];
}

/** It judges the blow alone. Whether the attacker can strike at all is for `whyNotStrike`. */
export function planBlow(attacker: Actor, weapon: WeaponItem, aimedAt: Target | null, order: BlowOrder): PlannedBlow {
  const { system } = weapon;
  const target = aimedAt && { ...aimedAt, distance: order.distance ?? aimedAt.distance };
  const defender = actorAt(target?.actor ?? "");
  const skill = skillFor(attacker, weapon, order.offHand);
  const situation = attackSituation(attacker, weapon, skill?.total ?? 0, target, order);
  const obstacles = defender ? obstaclesBetween(attacker, defender, reachOf(system)) : NO_OBSTACLES;
  if (obstacles.blinds && situation.target) situation.target.unseen = true;
  const chosen = order.later ? { tactics: order.later.tactics, refusals: [] } : chooseTactics(situation, order.tactics);

  const plan = planAttack({
    ...situation,
    tactics: chosen.tactics,
    modifier: order.modifier,
    own: attacker.system.conditions,
    opponent: conditionsFacing(attacker, defender, target?.distance),
    enchantment: enchantmentOf(attacker.system.spells, reachOf(system)),
    obstacles,
  });
  plan.working.unshift(...(skill ? skillWorking(skill) : []));
  plan.refusals.push(...chosen.refusals);

  const { refusals: _refusals, waivable: _waivable, working, warnings, ...stroke } = plan;
  const brittle = defender ? armorBreakage(defender) : 0;
  const blow: AttackBlow = {
    attacker: partyOf(attacker),
    target,
    weapon: {
      id: weapon.id ?? "",
      name: weapon.name,
      img: weapon.img ?? "",
      kind: system.kind,
      skill: skill?.id ?? "",
    },
    order,
    attack: { ...stroke, armorPoints: system.pointsLeft },
    working,
    warnings,
    defence: null,
    defender: defenderOf(defender),
    rolls: {},
    version: 0,
    ...(!target && { rulings: { knockback: 0 } }),
    ...(plan.strays && target && defender && { crowd: crowdAround(target, defender, attacker) }),
    ...(brittle > 0 && { brittle: { chance: brittle } }),
    ...(defender && isChangedByMiss(defender, attacker) && { missMatters: true }),
  };
  return { attacker, weapon, situation, tactics: chosen.tactics, plan, blow };
}

export function whyNoShot({ system: { shots } }: WeaponItem): Note[] {
  return shots && !isAtHand(shots.system) ? [{ code: "noAmmunition", name: shots.name }] : [];
}

/** Every reason why a blow can't be struck now, and those of them that a GM may not set aside. */
export function whyNotStrike({ attacker, weapon, plan, blow }: PlannedBlow): { all: Note[]; firm: Note[] } {
  const unable = whyNot(attacker, "attack", actorAt(blow.target?.actor ?? ""));
  const firm = [...busyWith(attacker), ...whyNotWield(attacker, weapon), ...whyNoShot(weapon)];
  return {
    all: [...plan.refusals, ...unable, ...firm],
    firm: [...plan.refusals.filter((refusal) => !plan.waivable.includes(refusal)), ...firm],
  };
}

/** A blow planned again as things now stand, with the dice and the timing that it already has. */
export function planAgain(was: AttackBlow, targetUuid = was.target?.actor): PlannedBlow {
  const attacker = actorAt(was.attacker.actor);
  const weapon = attacker && weaponOf(attacker, was.weapon.id);
  if (!attacker || !weapon) throw new Refusal({ code: "weaponMissing" });
  const [target = null] = targetsFrom(targetUuid ? [targetUuid] : [], tokenOf(attacker));
  const planned = planBlow(attacker, weapon, target, was.order);
  const { fight, spends, rolls, drawn, rider, version } = was;
  const warnings = was.moment ? planned.blow.warnings : [...was.warnings, ...planned.blow.warnings];
  return { ...planned, blow: { ...planned.blow, warnings, fight, spends, rolls, drawn, rider, version } };
}
