/* The writes that draw walls as regions, which only a GM's client can create. */

import { updateOperation, creation, removal } from "../../foundry/documents.ts";
import { rectangleShape } from "../../foundry/regions.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import type { Operation } from "../../foundry/v14.ts";
import type { Slab } from "../../rules/map/geometry.ts";
import type { WallType } from "../../rules/sorcery/walls.ts";
import type { StandingWall } from "./standing-walls.ts";
import { regionId, drawnOutline } from "./wall-regions.ts";

const COLORS: Readonly<Record<WallType, string>> = {
  earth: "#8a5a2b",
  fire: "#e2531f",
  air: "#7fb2c4",
  water: "#2468c4",
  dark: "#5b4a86",
  cold: "#58c9d8",
  moon: "#c2415f",
};

function outline(slab: Slab): Record<string, unknown> {
  return { shapes: [rectangleShape(slab)], flags: { [SYSTEM_ID]: { outline: JSON.stringify(slab) } } };
}

export function regionLook({ spell, wall }: StandingWall, slab: Slab): object {
  return { name: spell.name, color: COLORS[wall.type], visibility: CONST.REGION_VISIBILITY.ALWAYS, ...outline(slab) };
}

/** Whether a wall has a region where it now stands. */
export function isDrawn(standing: StandingWall): boolean {
  const { site } = standing;
  const region = site?.scene.regions.get(regionId(standing));
  return !!site && !!region && drawnOutline(region) === drawnOutline(outline(site.slab));
}

function drawing(standing: StandingWall): Operation[] {
  const { site, caster, key, spell } = standing;
  if (!site || isDrawn(standing)) return [];
  const _id = regionId(standing);
  const region = site.scene.regions.get(_id);
  if (region) return [updateOperation(region, outline(site.slab))];
  const behaviors = [{ name: spell.name, type: "spellWall", system: { caster: caster.uuid, key } }];
  const data = { ...regionLook(standing, site.slab), _id, behaviors, ownership: { ...caster.ownership } };
  return creation("Region", [data], site.scene);
}

/** The writes that draw, move, shrink and remove regions until they show these walls and no others. */
export function regionOperations(walls: readonly StandingWall[]): Operation[] {
  const removals = game.scenes.contents.flatMap((scene): Operation[] => {
    const wanted = walls.filter(({ site }) => site?.scene === scene).map(regionId);
    const ids = scene.regions.contents.flatMap((region) =>
      region.id && drawnOutline(region) && !wanted.includes(region.id) ? [region.id] : [],
    );
    return removal("Region", ids, scene);
  });
  return [...removals, ...walls.flatMap(drawing)];
}
