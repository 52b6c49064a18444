/** A Map that iterates over its values and has some of an array's methods. */
export class Collection<V> {
  readonly #map: Map<string, V>;

  constructor(entries: Iterable<readonly [string, V]> = []) {
    this.#map = new Map(entries);
  }

  get size(): number {
    return this.#map.size;
  }

  get contents(): V[] {
    return [...this.values()];
  }

  [Symbol.iterator](): MapIterator<V> {
    return this.values();
  }

  keys(): MapIterator<string> {
    return this.#map.keys();
  }

  values(): MapIterator<V> {
    return this.#map.values();
  }

  entries(): MapIterator<[string, V]> {
    return this.#map.entries();
  }

  get(key: string | null | undefined, options: { strict: true }): V;
  get(key: string | null | undefined, options?: { strict?: boolean }): V | undefined;
  get(key: string | null | undefined, { strict = false } = {}): V | undefined {
    const value = this.#map.get(key ?? "");
    if (strict && value === undefined)
      throw new Error(`The id "${key}" does not exist in the ${this.constructor.name}.`);
    return value;
  }

  getName(name: string): V | undefined {
    return this.find((value) => (value as { name?: string }).name === name);
  }

  has(key: string): boolean {
    return this.#map.has(key);
  }

  set(key: string, value: V): this {
    this.#map.set(key, value);
    return this;
  }

  delete(key: string): boolean {
    return this.#map.delete(key);
  }

  clear(): void {
    this.#map.clear();
  }

  find(test: (value: V, index: number) => unknown): V | undefined {
    return this.contents.find(test);
  }

  filter(test: (value: V, index: number) => unknown): V[] {
    return this.contents.filter(test);
  }

  some(test: (value: V, index: number) => unknown): boolean {
    return this.contents.some(test);
  }

  every(test: (value: V, index: number) => unknown): boolean {
    return this.contents.every(test);
  }

  map<T>(transform: (value: V, index: number) => T): T[] {
    return this.contents.map(transform);
  }

  reduce<T>(step: (total: T, value: V, index: number) => T, initial: T): T {
    return this.contents.reduce(step, initial);
  }

  forEach(visit: (value: V) => void): void {
    for (const value of this) visit(value);
  }

  toJSON(): V[] {
    return this.contents;
  }
}
