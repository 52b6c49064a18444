/* What is done to a wall itself. Each action is a change to its caster's running spell. */

import { centerOf } from "../../foundry/tokens.ts";
import type { Outcome } from "../../rules/core/change.ts";
import type { Note } from "../../rules/core/note.ts";
import { distance } from "../../rules/map/geometry.ts";
import { travel } from "../../rules/map/movement.ts";
import type { Place } from "../../rules/map/place.ts";
import { metersMoved, mightOf, placingRefusals, type Placing, type WallState } from "../../rules/map/raised-wall.ts";
import { runePower } from "../../rules/sorcery/rune-power.ts";
import { pixelsPerMeter } from "../actor/distances.ts";
import { endSpell } from "../actor/spell-ending.ts";
import type { StepResult } from "../engine/card.ts";
import { siteOf, statePath, tokensOn, type StandingWall } from "./standing-walls.ts";

export type WallAction =
  /** `round` is the world time if there is a fight. Only a GM places a wall `anyway`. */
  | { kind: "place"; place: Place; round: number | null; anyway: boolean }
  | { kind: "shelter"; behind: string[]; names: string }
  | { kind: "strike"; damage: number }
  | { kind: "quench"; levels: number };

export function placingOf(
  { wall, site, state, caster, sorcery }: StandingWall,
  place: Place,
  round: number | null,
): Placing {
  const to = siteOf(wall, place);
  const meters = (pixels: number): number => (to ? Math.round((10 * pixels) / pixelsPerMeter(to.scene)) / 10 : 0);
  const reaches = to ? tokensOn(to.scene, caster).map((token) => distance(centerOf(token), place)) : [];
  return {
    distance: reaches.length > 0 ? meters(Math.min(...reaches)) : null,
    range: runePower(sorcery).rangeMeters,
    travel: site && to ? meters(travel(site.slab, to.slab)) : null,
    movedAlready: state ? metersMoved(state, round) : 0,
  };
}

function put(standing: StandingWall, { place, round, anyway }: Extract<WallAction, { kind: "place" }>): StepResult {
  const placing = placingOf(standing, place, round);
  const refusals = anyway ? [] : placingRefusals(standing.wall, placing);
  if (refusals.length > 0) return { refusals };
  const { travel, movedAlready } = placing;
  const path = statePath(standing.key);
  const moved = travel !== null && round !== null ? { at: round, meters: movedAlready + travel } : null;
  const changes = [
    { path: `${path}.place`, set: place },
    { path: `${path}.moved`, set: moved },
  ];
  return { changes, notes: [travel === null ? { code: "wall.placed" } : { code: "wall.moved", travel }] };
}

function collapse({ key }: StandingWall, note: Note): Outcome {
  return { changes: [endSpell(key)], notes: [note, { code: "wall.ends" }] };
}

function strike(standing: StandingWall, state: WallState, damage: number): Outcome {
  const { armorPoints = 0 } = standing.wall;
  const through = Math.max(0, damage - armorPoints);
  const left = mightOf(standing.wall, state) - through;
  const note: Note = { code: "wall.struck", damage };
  if (left <= 0) return collapse(standing, note);
  const changes = [{ path: `${statePath(standing.key)}.damage`, add: through }];
  return { changes, notes: [note], secrets: [{ code: "wall.left", armorPoints, through, left }] };
}

function quench(standing: StandingWall, levels: number): Outcome {
  const note: Note = { code: "wall.quenched", levels };
  if (levels >= standing.wall.level) return collapse(standing, note);
  const lowered = ["sorcery.split.fire.effect", "points"].map((field) => `running.${standing.key}.${field}`);
  return { changes: lowered.map((path) => ({ path, add: -levels })), notes: [note] };
}

export function doWallAction(standing: StandingWall, state: WallState, action: WallAction): StepResult {
  if (action.kind === "place") return put(standing, action);
  if (action.kind === "strike") return strike(standing, state, action.damage);
  if (action.kind === "quench") return quench(standing, action.levels);
  // A hidden token is left out of the names, so the card says only that nobody in sight is there.
  const note: Note = action.names ? { code: "wall.shelters", names: action.names } : { code: "wall.sheltersNobody" };
  return { changes: [{ path: `${statePath(standing.key)}.behind`, set: action.behind }], notes: [note] };
}
