/* Each placed wall is shown by a region. */

import { SpellWall } from "../../data/map/spell-wall.ts";
import { actorAt } from "../../foundry/documents.ts";
import { flagOf } from "../../foundry/flags.ts";
import { activeModels } from "../../foundry/regions.ts";
import { derivedId } from "../../rules/core/derived-id.ts";
import { standingWall, type StandingWall } from "./standing-walls.ts";

export function regionId({ caster, key }: StandingWall): string {
  return derivedId(`${caster.uuid}${key}`);
}

/** The outline that this system last gave a region, or gives it in a change. Other regions have none. */
export function drawnOutline(region: object): unknown {
  return flagOf(region, "outline");
}

/** The wall that a region shows, while it stands there. */
export function wallShownBy(region: RegionDocument): StandingWall | null {
  const [link] = activeModels(region, SpellWall);
  const standing = link ? standingWall(actorAt(link.caster), link.key) : null;
  return standing?.site?.scene === region.parent && regionId(standing) === region.id ? standing : null;
}
