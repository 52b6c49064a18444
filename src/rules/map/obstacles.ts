import type { Reach } from "../combat/body-plans.ts";
import type { Obstacles } from "../combat/plan-attack.ts";
import { UNSEEN } from "../conditions/conditions.ts";
import { sum } from "../core/numbers.ts";
import type { Wall } from "../sorcery/walls.ts";

/** More than any skill, so that the attack has no chance. */
const IMPASSABLE = -9999;

/** A wall that lies between attacker and target, or that holds one of them. */
export interface WallInTheWay {
  name: string;
  wall: Wall;
  attackerInside: boolean;
  targetInside: boolean;
}

function chanceThrough({ wall, attackerInside, targetInside }: WallInTheWay): number {
  const { toHit = 0, toHitInside = 0, toBeHitInside } = wall;
  if (toBeHitInside === undefined || !(attackerInside || targetInside)) return toHit;
  return (attackerInside ? toHitInside : 0) + (targetInside ? toBeHitInside : 0);
}

export function wallObstacles(walls: readonly WallInTheWay[], reach: Reach): Obstacles {
  const solid = walls.filter(({ wall }) => wall.hitPoints);
  const blinding = walls.filter(({ wall }) => wall.randomHits === "all" || (wall.randomHits && reach === "missile"));
  const changes = walls.map((each) => ({ code: "wall.chance" as const, name: each.name, value: chanceThrough(each) }));
  // Our ruling: to hit at random is to attack an unseen target, however many walls hide it.
  for (const { name } of blinding.slice(0, 1)) changes.push({ code: "wall.chance", name, value: UNSEEN.add });
  return {
    chance: solid.length > 0 ? IMPASSABLE : sum(changes.map(({ value }) => value)),
    damage: sum(walls.map(({ wall }) => wall.weaponDamage ?? 0)),
    working: changes.filter(({ value }) => value !== 0),
    warnings: blinding.map(({ name }) => ({ code: "wall.randomHits" as const, name })),
    blocks: solid.map(({ name }) => ({ code: "wall.blocks" as const, name })),
    blinds: blinding.length > 0,
  };
}
