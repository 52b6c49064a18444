/** The members of `foundry.utils`. */

export type Data = Record<string, unknown>;

const UNSAFE_KEYS = new Set(["__proto__", "constructor", "prototype"]);

export function isPlainObject(value: unknown): value is Data {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

/** Copies plain objects and arrays; instances of classes, sets included, are shared. */
export function deepClone<T>(original: T): T {
  if (typeof original !== "object") return original;
  if (Array.isArray(original)) return original.map(deepClone) as T;
  if (!isPlainObject(original)) return original;
  const copy: Data = { ...original };
  for (const key in copy) if (typeof copy[key] === "object") copy[key] = deepClone(copy[key]);
  return copy as T;
}

export function duplicate<T>(original: T): T {
  return JSON.parse(JSON.stringify(original)) as T;
}

export function getProperty(object: unknown, path: string): unknown {
  if (typeof object === "object" && object && path in object) return (object as Data)[path];
  return path.split(".").reduce((at, key) => (typeof at === "object" && at ? (at as Data)[key] : undefined), object);
}

export function hasProperty(object: unknown, path: string): boolean {
  return getProperty(object, path) !== undefined;
}

export function setProperty(object: object, path: string, value: unknown): boolean {
  const keys = path.split(".");
  if (keys.some((key) => UNSAFE_KEYS.has(key))) return false;
  const last = keys.pop() ?? path;
  const target = keys.reduce((at, key) => (at[key] ??= {}) as Data, object as Data);
  const changed = target[last] !== value;
  target[last] = value;
  return changed;
}

/** Splits dotted keys at every depth, so a UUID can't serve as a key. */
export function expandObject(object: object): Data {
  const expand = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(expand);
    return isPlainObject(value) ? expandObject(value) : value;
  };
  const expanded: Data = {};
  for (const [key, value] of Object.entries(object)) {
    if (key.includes(".")) setProperty(expanded, key, expand(value));
    else if (!UNSAFE_KEYS.has(key)) expanded[key] = expand(value);
  }
  return expanded;
}

export function flattenObject(object: object): Data {
  const entries = Object.entries(object as Data).flatMap(([key, value]): [string, unknown][] => {
    if (!isPlainObject(value) || isEmpty(value)) return [[key, value]];
    return Object.entries(flattenObject(value)).map(([inner, leaf]) => [`${key}.${inner}`, leaf]);
  });
  return Object.fromEntries(entries);
}

interface MergeOptions {
  insertKeys?: boolean;
  insertValues?: boolean;
  overwrite?: boolean;
  recursive?: boolean;
  inplace?: boolean;
}

export function mergeObject<A extends object, B extends object>(
  original: A,
  other: B = {} as B,
  options: MergeOptions = {},
): A & B {
  const { insertKeys = true, insertValues = true, overwrite = true, recursive = true, inplace = true } = options;
  const merge = (target: Data, source: Data, insert: boolean): Data => {
    for (const [key, value] of Object.entries(source)) {
      const old = target[key];
      if (recursive && isPlainObject(old) && isPlainObject(value)) merge(old, value, insertValues);
      else if (key in target ? overwrite : insert) target[key] = value;
    }
    return target;
  };
  return merge((inplace ? original : deepClone(original)) as Data, expandObject(other), insertKeys) as A & B;
}

export function equals(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((item, i) => equals(item, b[i]));
  if (!isPlainObject(a) || !isPlainObject(b)) return false;
  return Object.keys({ ...a, ...b }).every((key) => equals(a[key], b[key]));
}

/** What `other` adds to or changes in `original`. */
export function diffObject(original: object, other: object): Data {
  const entries = Object.entries(other as Data).flatMap(([key, value]): [string, unknown][] => {
    const old = (original as Data)[key];
    if (!isPlainObject(old) || !isPlainObject(value)) return equals(old, value) ? [] : [[key, value]];
    const inner = diffObject(old, value);
    return isEmpty(inner) ? [] : [[key, inner]];
  });
  return Object.fromEntries(entries);
}

export function isEmpty(value: unknown): boolean {
  if (value instanceof Set || value instanceof Map) return value.size === 0;
  if (Array.isArray(value) || isPlainObject(value)) return Object.keys(value).length === 0;
  return value === undefined || value === null;
}

export function randomID(length = 16): string {
  const alphabet = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
  return Array.from(crypto.getRandomValues(new Uint32Array(length)), (n) => alphabet[n % alphabet.length]).join("");
}

export function escapeHTML(value: string): string {
  const entities: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };
  return value.replace(/[&<>"']/g, (character) => entities[character] ?? character);
}
