/*
 * An unlinked token's data is merged over its base actor's, and can't delete a key that it inherits. So a world actor
 * keeps its state of play under `system.play` and a token under `system.tokenPlay`, and neither reads the other's.
 */

import { storedSystem } from "../../foundry/documents.ts";
import { recordOf, keysOf } from "../../rules/core/records.ts";
import { type PlayState, type PlayRecords, NOT_COPIED } from "./play-fields.ts";

export function playField({ isToken }: Actor): "play" | "tokenPlay" {
  return isToken ? "tokenPlay" : "play";
}

export function playStateOf(actor: Actor): PlayState {
  return actor.system[playField(actor)];
}

/** Where a change's path is stored, below `system`. */
export function storedPath(actor: Actor, path: string): string {
  const field = playField(actor);
  return Object.hasOwn(actor.system[field], path.split(".", 1)[0] ?? "") ? `${field}.${path}` : path;
}

/** The stored value at a change's path. */
export function storedValue(actor: Actor, path: string): unknown {
  return foundry.utils.getProperty(storedSystem(actor), storedPath(actor, path));
}

/** The records as they are in force: without what belongs to the actor that this one was copied from, or was undone. */
export function recordsInPlay(actor: Actor): PlayRecords {
  const { owner, undone, ticks: _ticks, hitPointLog: _hp, magicPointLog: _mp, ...records } = playStateOf(actor);
  const isCopy = owner !== actor.uuid;
  return recordOf(keysOf(records), (record) => {
    const inForce: Record<string, unknown> = {};
    if (isCopy && NOT_COPIED.includes(record)) return inForce;
    for (const [key, entry] of Object.entries<unknown>(records[record]))
      if (entry && !undone[undoneKey(record, key)]) inForce[key] = entry;
    return inForce;
  }) as PlayRecords;
}

export function undoneKey(record: string, key: string): string {
  return `${record}-${key}`;
}
