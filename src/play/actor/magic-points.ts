import { entriesUpdate } from "../../data/actor/entries.ts";
import { hasStaleRate, magicPointPoolAt, rateChange, magicPointsAt, firstRate } from "../../data/actor/magic-points.ts";
import { playStateOf } from "../../data/actor/play-state.ts";
import { updateOperation, allActors } from "../../foundry/documents.ts";
import type { Operation } from "../../foundry/v14.ts";
import { nextOrder } from "../../rules/core/entry-log.ts";
import { actorsWhere } from "../engine/actor-index.ts";
import { mirrorOperations } from "../engine/batch.ts";
import { registerActorJob, ACTOR_AND_EFFECT_CHANGES } from "../engine/jobs.ts";
import { postOperations, ownersOf } from "../engine/message-data.ts";
import type { RecordFacts } from "./records.ts";
import { partyOf } from "./targets.ts";

/** Puts a change of POW, storage or death on record. MP that no longer fit are lost, and the owners are told. */
function recordRate(actor: Actor): Operation[] {
  if (!hasStaleRate(actor)) return [];
  const { max } = actor.system.magicPoints;
  const had = magicPointPoolAt(actor, game.time.worldTime).value;
  const change = rateChange(actor);
  const update = updateOperation(actor, entriesUpdate(actor, [change]));
  if (had <= max || max === 0) return [update];
  const facts: RecordFacts = {
    title: { code: "storageFell" },
    img: actor.img ?? undefined,
    rows: [{ who: partyOf(actor), notes: [{ code: "trimmed", had, max }], changes: [] }],
  };
  return [
    update,
    ...postOperations(
      { type: "record", facts },
      { postKey: `${actor.uuid}${change.key}`, audience: ownersOf([actor]) },
      true,
    ),
  ];
}

/** The option that marks a move of the clock as an Undo, which does take back the MP regained. */
export const UNDOING_TIME = "undoesDowntime";

/** The time that each actor, by UUID, had regained MP up to when the clock last went back. It outlasts a write to them. */
const regainedUpTo = new Map<string, number>();

/** Turning the clock back takes nothing away. Every client goes on showing what was regained, and gives those who did. */
function holdRegained(time: number, delta: number, options: object): Actor[] {
  if (delta >= 0 || UNDOING_TIME in options) return [];
  const regained = allActors().filter((actor) => magicPointsAt(actor, time - delta) > actor.system.magicPoints.value);
  for (const { uuid, system } of regained) regainedUpTo.set(uuid, (system.paidUpTo = time - delta));
  return regained;
}

function keepRegained(actor: Actor): Operation[] {
  const paidUpTo = regainedUpTo.get(actor.uuid) ?? -Infinity;
  if (paidUpTo <= actor.system.magicPointPool.regainedAt) return [];
  const change = { key: `kept${nextOrder(playStateOf(actor).magicPointLog)}`, magicPoints: {} };
  return [updateOperation(actor, entriesUpdate(actor, [...firstRate(actor), change], paidUpTo))];
}

function hasSpentAll({ system }: Actor): boolean {
  return system.tradition !== "none" && system.magicPointPool.value === 0;
}

export function registerMagicPoints(): void {
  registerActorJob(recordRate, ACTOR_AND_EFFECT_CHANGES);
  registerActorJob(keepRegained, { updateWorldTime: holdRegained }, () => []);
  // A magician at 0 MP is marked on their token until the first point returns.
  registerActorJob(mirrorOperations, { updateWorldTime: () => actorsWhere(hasSpentAll) }, () => []);
}
