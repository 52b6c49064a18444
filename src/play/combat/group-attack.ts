import { tokenAt, actorAt } from "../../foundry/documents.ts";
import { refuseIfAny } from "../../foundry/refusal.ts";
import { tokenOf } from "../../foundry/tokens.ts";
import { isBefore } from "../../rules/combat/strike-ranks.ts";
import type { Note } from "../../rules/core/note.ts";
import { readModifier } from "../../rules/core/typed-modifier.ts";
import { actionWarnings } from "../actor/actions.ts";
import { whyNot } from "../actor/conditions.ts";
import { presentMoment } from "../actor/fight-timing.ts";
import { type WeaponItem, isDead, hasActor } from "../actor/fighter.ts";
import { partyOf, type Target, targetsFrom } from "../actor/targets.ts";
import { ownedActor } from "../engine/ownership.ts";
import { busyWith } from "../magic/prepare-cast.ts";
import { type AttackBlow, stands, type AttackCard } from "./attack-facts.ts";
import { prepareAttack, postBlows } from "./attack.ts";
import { enemiesInReach, byDistance, isInReach, usualWeapons } from "./enemies.ts";
import { defenderOf } from "./plan-blow.ts";
import { useOf } from "./surroundings.ts";

export interface GroupOrder {
  /** The UUIDs of tokens or actors, among whom the blows are shared. Left out, each takes its nearest enemy. */
  targets?: readonly string[];
  modifier?: number;
  mode?: string;
}

interface Member {
  actor: Actor;
  token: TokenDocument | null;
}

/** Two linked tokens of one actor count once. */
function membersOf(uuids: readonly string[]): Member[] {
  const members = uuids.map((uuid): Member => {
    const actor = ownedActor(uuid);
    return { actor, token: tokenAt(uuid) ?? tokenOf(actor) };
  });
  return [...new Map(members.map((member) => [member.actor.uuid, member])).values()];
}

/** The row of a member who doesn't attack. It costs nothing. */
function idle({ actor, token }: Member, why: Note[]): AttackBlow {
  return {
    attacker: partyOf(actor, token),
    target: null,
    weapon: { id: "", name: "", img: "", kind: "melee", skill: "" },
    attack: {
      chance: 0,
      reach: "melee",
      damage: "",
      damageModifier: "",
      damageBonus: 0,
      impales: false,
      armorPoints: 0,
    },
    order: {},
    working: [],
    warnings: [],
    defence: null,
    defender: defenderOf(null),
    rolls: {},
    version: 0,
    lapsed: why,
  };
}

/** Given targets are shared out evenly, those in reach first. Otherwise the nearest is taken, and only a tie is shared. */
function chooseTarget(
  { actor, token }: Member,
  weapon: WeaponItem,
  given: readonly string[],
  struck: ReadonlyMap<string, number>,
): Target | undefined {
  const byBlows = (a: Target, b: Target): number => (struck.get(a.actor) ?? 0) - (struck.get(b.actor) ?? 0);
  if (given.length === 0) {
    const enemies = hasActor(token) ? enemiesInReach(token, weapon) : [];
    return enemies.sort((a, b) => byDistance(a, b) || byBlows(a, b))[0];
  }
  const isOpen = (target: Target | null): boolean => {
    const other = actorAt(target?.actor ?? "");
    return !!other && other.uuid !== actor.uuid && !isDead(other);
  };
  const living = targetsFrom(given, token).filter(isOpen);
  const reached = living.filter((target) => isInReach(weapon, target));
  return (reached.length > 0 ? reached : living).sort((a, b) => byBlows(a, b) || byDistance(a, b))[0];
}

/** A member's blow with the first of its weapons that can strike somebody, or else the first one's reason. */
function blowOf(member: Member, { targets = [], modifier }: GroupOrder, struck: Map<string, number>): AttackBlow {
  const { actor } = member;
  const unable = [...whyNot(actor, "attack"), ...busyWith(actor)];
  if (unable.length > 0) return idle(member, unable);
  const reasons: Note[][] = [];
  for (const weapon of usualWeapons(actor)) {
    const spent = actionWarnings(actor, { kind: "attack", weapon: weapon.id ?? "", use: useOf(actor, weapon) });
    const target = spent.length === 0 && chooseTarget(member, weapon, targets, struck);
    if (!target) {
      reasons.push(spent.length > 0 ? spent : [{ code: "noEnemyInReach" }]);
      continue;
    }
    const {
      blows: [blow],
      refusals,
    } = prepareAttack(weapon.uuid, { targets: [target.actor], modifier });
    if (blow && refusals.length === 0) {
      struck.set(target.actor, (struck.get(target.actor) ?? 0) + 1);
      return blow;
    }
    reasons.push(refusals);
  }
  return idle(member, reasons[0] ?? [{ code: "noWeapon" }]);
}

/** Where the members' ranks differ, every blow waits for the slowest. */
function atSlowestRank(blows: readonly AttackBlow[]): AttackBlow[] {
  const moments = blows
    .filter(stands)
    .flatMap(({ attacker }) => actorAt(attacker.actor) ?? [])
    .flatMap((actor) => presentMoment(actor) ?? [])
    .sort((a, b) => a.round - b.round || b.rank - a.rank);
  const [first, last] = [moments[0], moments.at(-1)];
  if (!first || !last || !isBefore(first, last)) return [...blows];
  return blows.map((blow) =>
    stands(blow) && !(blow.moment && isBefore(last, blow.moment)) ? { ...blow, moment: last } : blow,
  );
}

/** Each of these tokens or actors attacks, on one card. One that can't has a row that says why. */
export async function groupAttack(uuids: readonly string[], order: GroupOrder = {}): Promise<AttackCard> {
  const refusals: Note[] = [];
  if (![uuids, order.targets ?? []].every(Array.isArray) || uuids.length === 0) refusals.push({ code: "noGroup" });
  readModifier(order.modifier, refusals);
  refuseIfAny(refusals);
  const struck = new Map<string, number>();
  const members = membersOf(uuids);
  const blows = atSlowestRank(members.map((member) => blowOf(member, order, struck)));
  return postBlows(blows, { speaker: members.length === 1 ? members[0]?.actor : null, mode: order.mode });
}
