import { causesOf } from "../../data/actor/causes.ts";
import { UNARMED_RANK, type Contender } from "../../rules/combat/strike-ranks.ts";
import { reachOf } from "../../rules/combat/weapon.ts";
import { forbidding } from "../../rules/conditions/conditions.ts";
import { dexStrikeRank } from "../../rules/core/characteristics.ts";
import { may } from "./conditions.ts";

export type WeaponItem = Item.OfType<"weapon">;

export type FighterToken = TokenDocument & { actor: Actor };

export function hasActor(token: TokenDocument | null): token is FighterToken {
  return !!token?.actor;
}

export function isDead({ system }: Actor): boolean {
  return system.conditions.has("dead");
}

/** Whether an actor can do nothing at all, not even treat its own wounds. */
export function isSenseless(actor: Actor): boolean {
  return !may(actor, "work");
}

/** A holder who has passed out from spending their last MP on a spell can still release it. */
export function canRelease(caster: Actor | null): boolean {
  const causes = caster ? causesOf(caster).filter(({ source }) => source !== "magicPoints") : [];
  const conditions = new Set(causes.map(({ condition }) => condition));
  return !!caster && !forbidding(conditions, "cast") && !forbidding(conditions, "attack");
}

/** Can neither attack nor defend. */
export function isHelpless(actor: Actor): boolean {
  return !may(actor, "attack") && !may(actor, "parry");
}

export function contenderOf(actor: Actor): Contender {
  const { dex } = actor.system.stats;
  const reaches = actor.itemTypes.weapon.filter(({ system }) => system.inHand && reachOf(system) === "melee");
  const weaponRank = Math.min(UNARMED_RANK, ...reaches.map(({ system }) => system.strikeRank));
  return { rank: dexStrikeRank(dex), weaponRank, dex };
}

export function attackSkillWith(actor: Actor, { system }: WeaponItem): number {
  return actor.system.allSkills[system.skillId("attack")]?.total ?? 0;
}
