/* Whom a fighter would strike at, and with what, if nobody says. */

import { hasLineOfSight } from "../../foundry/walls.ts";
import { MELEE_METERS } from "../../rules/combat/plan-attack.ts";
import { reachOf } from "../../rules/combat/weapon.ts";
import { conditionsFacing } from "../actor/conditions.ts";
import { isDead, type WeaponItem, isHelpless, type FighterToken, hasActor, attackSkillWith } from "../actor/fighter.ts";
import { mainWeapon, whyNotWield } from "../actor/hands.ts";
import { type Target, targetsFrom } from "../actor/targets.ts";
import { whyNoShot } from "./plan-blow.ts";

function isWithParty({ disposition, actor }: FighterToken): boolean {
  const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
  return disposition === FRIENDLY || (disposition !== HOSTILE && actor.hasPlayerOwner);
}

/** The living of the other side who are on show. The party's enemies are the hostile, and anybody else's are the party. */
function enemiesOf(token: FighterToken): FighterToken[] {
  const isEnemy = isWithParty(token)
    ? (other: FighterToken): boolean => other.disposition === CONST.TOKEN_DISPOSITIONS.HOSTILE
    : isWithParty;
  const tokens: TokenDocument[] = token.parent?.tokens.contents ?? [];
  return tokens
    .filter((other) => other.disposition !== token.disposition && !other.hidden)
    .filter(hasActor)
    .filter((other) => isEnemy(other) && !isDead(other.actor));
}

function canSee(token: FighterToken, other: FighterToken): boolean {
  const unseen =
    token.actor.system.conditions.has("blind") || conditionsFacing(token.actor, other.actor)?.has("invisible");
  return !unseen && hasLineOfSight(token, other);
}

/** Off the map, everybody is in reach. */
export function isInReach({ system }: WeaponItem, { distance, adjacent }: Target): boolean {
  return !!adjacent || (distance ?? 0) <= (reachOf(system) === "melee" ? MELEE_METERS : system.longestRange);
}

/** The enemies that a fighter can see and reach, nearest first. The helpless are left alone while any other is there. */
export function enemiesInReach(token: FighterToken, weapon: WeaponItem): Target[] {
  const reached = enemiesOf(token)
    .flatMap((enemy) => targetsFrom([enemy.uuid], token).map((target) => ({ enemy, target })))
    .filter(({ enemy, target }) => isInReach(weapon, target) && canSee(token, enemy));
  const fighting = reached.filter(({ enemy }) => !isHelpless(enemy.actor));
  return (fighting.length > 0 ? fighting : reached).map(({ target }) => target).sort(byDistance);
}

export function byDistance(a: Target, b: Target): number {
  return (a.distance ?? 0) - (b.distance ?? 0);
}

/** What a fighter attacks with, best first: the weapons in hand, then natural ones, or failing both what can be drawn. */
export function usualWeapons(actor: Actor): WeaponItem[] {
  const main = mainWeapon(actor);
  const placeOf = (weapon: WeaponItem): number => (weapon === main ? 0 : weapon.system.kind === "natural" ? 2 : 1);
  const usable = actor.itemTypes.weapon
    .filter(({ system }) => system.kind !== "shield" && !system.broken)
    .filter((weapon) => whyNotWield(actor, weapon).length + whyNoShot(weapon).length === 0)
    .sort((a, b) => placeOf(a) - placeOf(b) || attackSkillWith(actor, b) - attackSkillWith(actor, a));
  const ready = usable.filter(({ system }) => system.inHand);
  return ready.length > 0 ? ready : usable;
}
