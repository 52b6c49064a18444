/* Circles on the map. They are worked out from the scene's stored walls and tokens, so they need no canvas. */

import { gridDistance } from "../../foundry/grid.ts";
import { Refusal } from "../../foundry/refusal.ts";
import { centerOf } from "../../foundry/tokens.ts";
import { type MapPoint, levelOf, squaresOf, wallBetween } from "../../foundry/walls.ts";
import { nearestTo, distance } from "../../rules/map/geometry.ts";
import { metersInUnit, pixelsPerMeter } from "./distances.ts";

/** A point on a scene, in its pixels. */
export interface Spot extends MapPoint {
  scene: string;
  /** In the scene's units. */
  elevation?: number;
}

export function spotOf(token: TokenDocument | null): Spot | undefined {
  const level = token && levelOf(token);
  return token?.parent?.id ? { scene: token.parent.id, ...centerOf(token), ...(level && { level }) } : undefined;
}

/** A point that somebody has chosen. It is on their own scene and level, unless it says otherwise. */
export function spotAt(point: Partial<Spot>, chooser: TokenDocument | null): Spot {
  const own = spotOf(chooser);
  const { x = NaN, y = NaN, scene = own?.scene ?? (game.scenes.viewed ?? game.scenes.active)?.id ?? "" } = point;
  if (![x, y, point.elevation ?? 0].every(Number.isFinite) || !game.scenes.has(scene))
    throw new Refusal({ code: "badSpot" });
  return {
    ...(own?.scene === scene && own),
    scene,
    x,
    y,
    ...(point.elevation !== undefined && { elevation: point.elevation }),
  };
}

function metersBetween(
  scene: Scene,
  from: MapPoint & Pick<Spot, "elevation">,
  to: MapPoint & Pick<Spot, "elevation">,
): number {
  const rise = ((to.elevation ?? 0) - (from.elevation ?? 0)) * metersInUnit(scene);
  return Math.round(10 * Math.hypot(distance(from, to) / pixelsPerMeter(scene), rise)) / 10;
}

/** A point that has snapped onto a wall counts as being on the side that it was chosen from. */
function offTheWall(spot: Spot, chooser: TokenDocument | null): Spot {
  const from = spotOf(chooser);
  const gap = from?.scene === spot.scene ? distance(from, spot) : 0;
  return from && gap > 1 ? { ...spot, x: spot.x + (from.x - spot.x) / gap, y: spot.y + (from.y - spot.y) / gap } : spot;
}

/** How far a spot is from a token, and whether a wall hides it. */
export function sightingOf(spot: Spot, token: TokenDocument | null): { distance: number | null; unseen?: true } {
  const [scene, eye] = [token?.parent, spotOf(token)];
  if (!token || !eye || scene?.id !== spot.scene) return { distance: null };
  const units = gridDistance(scene, nearestTo(spot, squaresOf(token)), { elevation: 0, ...spot });
  const unseen = wallBetween(scene, eye, offTheWall(spot, token), "sight");
  return { distance: Math.round(10 * units * metersInUnit(scene)) / 10, ...(unseen && { unseen }) };
}

/**
 * The tokens that have the centre of a square within this radius, and no wall between it and the circle's centre.
 * Each comes with its metres from there. A circle around a token is measured from that token's nearest square.
 */
export function tokensWithin(
  spot: Spot,
  meters: number,
  { chooser = null, around }: { chooser?: TokenDocument | null; around?: TokenDocument | null } = {},
): { token: TokenDocument; meters: number }[] {
  const scene = game.scenes.get(spot.scene);
  const [origin, centres] = [offTheWall(spot, chooser), around ? squaresOf(around) : [spot]];
  return (scene?.tokens.contents ?? []).flatMap((token) => {
    if (!scene || (spot.level && (levelOf(token) ?? spot.level) !== spot.level)) return [];
    const reached = squaresOf(token).flatMap((square) => {
      const away = metersBetween(scene, nearestTo<MapPoint>(square, centres), square);
      return away <= meters && !wallBetween(scene, origin, square) ? away : [];
    });
    return reached.length > 0 && token.actor ? { token, meters: Math.min(...reached) } : [];
  });
}
