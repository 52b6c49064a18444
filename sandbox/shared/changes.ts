import { _del, ForcedDeletion, ForcedReplacement } from "./operators.ts";
import type { Source } from "./protocol.ts";
import { type Data, equals, isPlainObject } from "./utils.ts";

export const asData = (value: unknown): Data => (isPlainObject(value) ? value : {});

export const listAt = (data: Data, key: string): Source[] => (data[key] ?? []) as Source[];

export function omit(data: Data, ...keys: string[]): Data {
  if (!keys.some((key) => key in data)) return { ...data };
  return Object.fromEntries(Object.entries(data).filter(([key]) => !keys.includes(key)));
}

/** Objects merge and everything else is replaced. Neither argument is altered. */
export function applyChanges(source: Data, changes: Data): Data {
  const result = { ...source };
  for (const [key, value] of Object.entries(changes)) {
    if (/^[-=]=/.test(key)) throw new Error(`The update key "${key}" is deprecated: use _del or _replace.`);
    if (value === undefined || key === "__proto__") continue;
    if (value instanceof ForcedDeletion) delete result[key];
    else if (value instanceof ForcedReplacement) result[key] = value.value;
    else result[key] = isPlainObject(value) ? applyChanges(asData(result[key]), value) : value;
  }
  return result;
}

/** The changes that turn `before` into `after`, plus the keys of `forced`, changed or not. */
export function changesBetween(before: Data, after: Data, forced: Data = {}): Data {
  const changes: Data = {};
  for (const key of Object.keys({ ...before, ...after })) {
    const [old, now] = [before[key], after[key]];
    if (equals(old, now) && forced[key] === undefined) continue;
    if (!isPlainObject(old) || !isPlainObject(now)) changes[key] = now === undefined ? _del : now;
    else changes[key] = changesBetween(old, now, forced[key] instanceof ForcedReplacement ? now : asData(forced[key]));
  }
  return changes;
}

/** The same changes with each `_replace` as a plain value, which merges. */
export function asMerges(changes: Data): Data {
  const plain = (value: unknown): unknown =>
    value instanceof ForcedReplacement ? value.value : isPlainObject(value) ? asMerges(value) : value;
  return Object.fromEntries(Object.entries(changes).map(([key, value]) => [key, plain(value)]));
}
