/* What a wall does to somebody who meets it, given the dice. */

import { carriedWeight } from "../../data/actor/equipment.ts";
import { lungsOf } from "../../rules/combat/hazards.ts";
import { joinOutcomes, NOTHING, type Outcome } from "../../rules/core/change.ts";
import type { Note } from "../../rules/core/note.ts";
import { crossWall, holdBreath, type CrossingDice } from "../../rules/map/crossing.ts";
import { afflict } from "../actor/conditions.ts";
import { harm, struckAt } from "../actor/harm.ts";
import type { Party } from "../actor/targets.ts";
import type { StepOutcome } from "../engine/card.ts";
import { insideWall, leaving, exposureTo, entering } from "./inside-walls.ts";
import type { StandingWall } from "./standing-walls.ts";
import { throwBack } from "./thrown-back.ts";

/**
 * `passes` goes through and out, `enters` stays, `lingers` is another round inside, and `collides` is thrown against
 * something.
 */
export type Meeting = "passes" | "enters" | "lingers" | "collides";

export interface Encounter extends Partial<CrossingDice> {
  who: Party;
  meeting: Meeting;
  damage?: number;
  d20?: number;
  /** For a token that has walked into the wall, the face that it came to. */
  side?: 1 | -1;
}

function strike(actor: Actor, key: string, { damage = 0, d20 = 1 }: Encounter, nature?: string): Outcome {
  return harm(actor, key, { damage, nature, location: struckAt(actor, d20) });
}

export function burn(actor: Actor, key: string, encounter: Encounter): Outcome {
  return strike(actor, key, encounter, "heat");
}

function drown(actor: Actor, key: string, standing: StandingWall, { d100 = 1, damage = 0 }: Encounter): Outcome {
  const inside = insideWall(actor, standing.key);
  if (!inside) return NOTHING;
  const water = (): Outcome => harm(actor, key, { damage, location: lungsOf(actor.system.body), ignoresArmor: true });
  if (inside.drowning) return water();
  const { holds, chance } = holdBreath(actor.system.stats.con, game.time.worldTime - inside.startedAt, d100);
  const secrets: Note[] = [{ code: "wall.breath", roll: d100, chance }];
  if (holds) return { changes: [], notes: [{ code: "wall.holdsBreath" }], secrets };
  const changes = [{ path: `walls.${standing.key}.drowning`, set: true }];
  return joinOutcomes([{ changes, notes: [{ code: "wall.drowns" }], secrets }, water()]);
}

/** Its `result` is the metres that they are thrown back. */
export function meetWall(
  actor: Actor,
  key: string,
  standing: StandingWall,
  might: number,
  encounter: Encounter,
): StepOutcome {
  const { wall } = standing;
  const { meeting, d100 = 1, direction = 1, footing = 1 } = encounter;
  if (meeting === "collides") return strike(actor, key, encounter);
  if (meeting === "lingers") return wall.drowns ? drown(actor, key, standing, encounter) : burn(actor, key, encounter);

  const { stats, characteristics } = actor.system;
  const crosser = {
    siz: stats.siz,
    dex: stats.dex,
    pow: characteristics.pow,
    enc: carriedWeight(actor),
  };
  const crossing = crossWall(wall, might, crosser, { d100, direction, footing });
  const { enters, falls, thrown, notes, secrets } = crossing;
  if (!enters) {
    const moves = encounter.side ? throwBack(actor, standing, encounter.side, crossing) : [];
    return {
      changes: [...moves, ...(falls ? [afflict(key, "prone")] : [])],
      notes,
      secrets,
      ...(thrown && { result: thrown }),
    };
  }
  const chilled = wall.chill ? [leaving(standing.key, exposureTo(standing))] : [];
  const changes = meeting === "enters" ? entering(actor, standing) : chilled;
  return joinOutcomes([
    { changes, notes: [{ code: `wall.${meeting}` }, ...notes], secrets },
    ...(wall.damage ? [burn(actor, key, encounter)] : []),
    ...(wall.chill ? [harm(actor, key, { damage: wall.chill, ignoresArmor: true })] : []),
  ]);
}
