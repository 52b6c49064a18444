import { centerOf, tokenOf } from "../../foundry/tokens.ts";
import type { Reach } from "../../rules/combat/body-plans.ts";
import type { Obstacles } from "../../rules/combat/plan-attack.ts";
import { crosses } from "../../rules/map/geometry.ts";
import { wallObstacles } from "../../rules/map/obstacles.ts";
import { armorBreakage, insideWall } from "./inside-walls.ts";
import { allWalls, type StandingWall } from "./standing-walls.ts";

function liesBetween({ site, state }: StandingWall, attacker: Actor, target: Actor): boolean {
  const [from, to] = [tokenOf(attacker), tokenOf(target)];
  if (site && from?.parent === site.scene && to?.parent === site.scene) {
    return crosses(site.slab, centerOf(from), centerOf(to));
  }
  return !!state && state.behind.includes(attacker.uuid) !== state.behind.includes(target.uuid);
}

/** What the walls that stand between two actors, or that hold either, do to an attack. */
export function obstaclesBetween(attacker: Actor, target: Actor, reach: Reach): Obstacles {
  const inTheWay = allWalls().flatMap((standing) => {
    const { spell, wall, key } = standing;
    const [attackerInside, targetInside] = [!!insideWall(attacker, key), !!insideWall(target, key)];
    const matters = attackerInside || targetInside || liesBetween(standing, attacker, target);
    return matters ? [{ name: spell.name, wall, attackerInside, targetInside }] : [];
  });
  const obstacles = wallObstacles(inTheWay, reach);
  const chance = armorBreakage(target);
  if (chance > 0) obstacles.warnings.push({ code: "wall.brittle", chance });
  return obstacles;
}
