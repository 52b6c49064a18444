/* What the map, the conditions and the hands show of an attack's situation. */

import { armsOf } from "../../data/item/grips.ts";
import { actorAt } from "../../foundry/documents.ts";
import { tokenOf } from "../../foundry/tokens.ts";
import { isBehindLowWall } from "../../foundry/walls.ts";
import type { WeaponUse } from "../../rules/combat/actions.ts";
import { canWield } from "../../rules/combat/hands.ts";
import type { Mount, Foe, AttackSituation } from "../../rules/combat/situation.ts";
import { reachOf } from "../../rules/combat/weapon.ts";
import type { Affliction } from "../../rules/conditions/conditions.ts";
import { present } from "../../rules/core/change.ts";
import { sum } from "../../rules/core/numbers.ts";
import { isOneOf } from "../../rules/core/records.ts";
import { actionsOf } from "../actor/actions.ts";
import { may } from "../actor/conditions.ts";
import { tokensBeside } from "../actor/distances.ts";
import { type WeaponItem, isDead } from "../actor/fighter.ts";
import { heldWeapons, mainWeapon } from "../actor/hands.ts";
import { tokensOf } from "../actor/move-token.ts";
import type { Target } from "../actor/targets.ts";
import type { BlowOrder } from "./attack-facts.ts";

/** Those of the other side who are fighting a target hand to hand. The shooter is never among them. */
export function meleeAround(target: Actor, shooter: Actor): Actor[] {
  const token = tokenOf(target, tokenOf(shooter)?.parent);
  return tokensBeside(token)
    .filter(
      ({ actor, disposition }) =>
        disposition !== token?.disposition && actor.uuid !== shooter.uuid && may(actor, "attack"),
    )
    .map(({ actor }) => actor);
}

function canCarry(mount: Actor, rider: Actor): boolean {
  const legs = mount.system.body.locations.filter(({ kind }) => kind === "leg");
  return mount.isOwner && legs.length > 2 && mount.system.stats.siz > rider.system.stats.siz && may(mount, "move");
}

/** The beasts beside a rider, or with no map any that this user owns. A macro may name another. */
function mountsOf(rider: Actor, target: Actor | null, named: unknown): Mount[] {
  const token = tokenOf(rider);
  const friends = (): Actor[] =>
    tokensBeside(token).flatMap(({ actor, disposition }) => (disposition === token?.disposition ? actor : []));
  const asked = typeof named === "string" ? actorAt(named) : null;
  return (asked ? [asked] : token ? friends() : game.actors.contents)
    .filter((mount) => mount.uuid !== target?.uuid && canCarry(mount, rider))
    .map(({ uuid, name, system: { stats } }) => ({
      id: asked ? String(named) : uuid,
      name,
      str: stats.str,
      siz: stats.siz,
    }));
}

export function useOf(owner: Actor, { system }: WeaponItem): WeaponUse {
  if (reachOf(system) === "missile") return system.roundsPerShot === 0 ? "quick" : "";
  if (system.kind === "natural") return owner.type === "npc" ? "natural" : "paired";
  return system.kind === "melee" && system.handsNeeded <= 1 ? "paired" : "";
}

function secondWeapons(attacker: Actor, first: WeaponItem): { id: string; name: string }[] {
  const pairs = (weapon: WeaponItem): boolean =>
    weapon.system.inHand && isOneOf(["paired", "natural"], useOf(attacker, weapon));
  if (!pairs(first)) return [];
  const handsFull = sum(heldWeapons(attacker).map(({ system }) => system.handsNeeded));
  const isFree = ({ id, system }: WeaponItem): boolean =>
    system.kind === "natural"
      ? system.handsNeeded === 0 || canWield(armsOf(attacker), handsFull + system.handsNeeded)
      : id !== mainWeapon(attacker)?.id;
  return attacker.itemTypes.weapon
    .filter((weapon) => weapon !== first && pairs(weapon) && isFree(weapon))
    .map(({ id, name }) => ({ id: id ?? "", name }));
}

/** A grappler's holds on a target, by key. */
export function holdsOn(target: Actor, grappler: string): [string, Affliction][] {
  return present(target.system.afflictions).filter(
    ([, { by, condition }]) => by === grappler && (condition === "grappled" || condition === "immobilised"),
  );
}

function foeOf(target: Actor, attacker: Actor, weapon: WeaponItem): Omit<Foe, "distance"> {
  const [token = null, from = null] = tokensOf(target, attacker) ?? [];
  return {
    dead: isDead(target),
    sheltered: isBehindLowWall(token, from),
    stats: target.system.stats,
    locations: target.system.body.locations,
    grip: mainWeapon(target)?.system.handsNeeded,
    heldAt: holdsOn(target, attacker.uuid)[0]?.[1].subject,
    charge: actionsOf(target).find(({ charge, foe }) => charge !== null && foe === attacker.uuid)?.charge ?? undefined,
    melee: reachOf(weapon.system) === "missile" ? 1 + meleeAround(target, attacker).length : 1,
  };
}

export function attackSituation(
  attacker: Actor,
  weapon: WeaponItem,
  skill: number,
  target: Target | null,
  order: BlowOrder,
): AttackSituation {
  const { system } = weapon;
  const defender = actorAt(target?.actor ?? "");
  // An NPC's percentages are final.
  const final = attacker.type === "npc";
  return {
    attacker: { ...attacker.system.stats, skill, ...(!final && { ride: attacker.system.allSkills.ride?.total }) },
    weapon: { ...system, ...(final && { minStr: 0, minDex: 0 }), key: system.skillKey, broken: system.broken },
    target: {
      distance: order.distance ?? target?.distance ?? null,
      ...(defender && foeOf(defender, attacker, weapon)),
    },
    targets: order.targetCount,
    parts: order.parts,
    blow: order.later?.index,
    secondWeapons: secondWeapons(attacker, weapon),
    mounts: () => mountsOf(attacker, defender, order.tactics?.charge),
  };
}
