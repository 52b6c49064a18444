import { applyChanges, asData, listAt, omit } from "./changes.ts";
import type { Source } from "./protocol.ts";
import type { Data } from "./utils.ts";

const EMBEDDED = ["items", "effects"];

function overlay(base: Source[], over: Source[]): Source[] {
  return [...new Map([...base, ...over].map((entry) => [entry._id, entry])).values()];
}

/** An unlinked token's actor. Fields merge, so a key of the base can't be removed; items and effects override whole. */
export function applyDelta(base: Source, delta: Data): Source {
  const overrides = Object.entries(omit(delta, "_id", ...EMBEDDED)).filter(([, value]) => value !== null);
  const actor = applyChanges(base, Object.fromEntries(overrides)) as Source;
  for (const key of EMBEDDED) {
    actor[key] = overlay(listAt(base, key), listAt(delta, key)).filter((entry) => !entry._tombstone);
  }
  return actor;
}

/** Adds to a delta whatever happened to the items and effects of its actor. */
export function recordEmbedded(delta: unknown, base: Source, before: Source, after: Source): Data {
  const result = { ...asData(delta) };
  for (const key of EMBEDDED) {
    const [old, now] = [listAt(before, key), listAt(after, key)];
    const kept = new Set(now.map(({ _id }) => _id));
    const tombstones = listAt(base, key)
      .filter(({ _id }) => !kept.has(_id))
      .map(({ _id }) => ({ _id, _tombstone: true }));
    const own = overlay(
      listAt(result, key),
      now.filter((entry) => !old.includes(entry)),
    );
    result[key] = [...own.filter(({ _id }) => kept.has(_id)), ...tombstones];
  }
  return result;
}
