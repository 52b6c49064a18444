import { existsSync } from "node:fs";
import { mkdir, readFile } from "node:fs/promises";
import path from "node:path";
import writeFileAtomic from "write-file-atomic";
import type { Manifest, World, Write } from "../shared/protocol.ts";
import { applyOperation } from "../shared/world.ts";
import { authorize } from "./authorize.ts";
import { sanitizeOperation } from "./sanitize.ts";
import { type Seed, seedWorld } from "./seed.ts";
import { sideEffects, stamp } from "./side-effects.ts";

/** Owns the world. Writes take turns, and each is on disk before anybody hears of it. */
export class WorldStore {
  readonly requests: Write[] = [];
  world: World;
  readonly #file: string;
  readonly #manifest: Manifest;
  #queue: Promise<unknown> = Promise.resolve();

  private constructor(file: string, manifest: Manifest, world: World) {
    this.#file = file;
    this.#manifest = manifest;
    this.world = world;
  }

  static async open(dataDir: string, manifest: Manifest, seed: Seed): Promise<WorldStore> {
    const file = path.join(dataDir, "world.json");
    await mkdir(dataDir, { recursive: true });
    if (!existsSync(file)) await writeFileAtomic(file, JSON.stringify(seedWorld(seed)));
    try {
      return new WorldStore(file, manifest, JSON.parse(await readFile(file, "utf8")) as World);
    } catch (cause) {
      throw new Error(`The world in ${file} can't be read: ${String(cause)}`, { cause });
    }
  }

  /** Calls `announce` in the same tick as the world changes, so that a joining client neither misses nor repeats it. */
  write(request: Write, announce: (write: Write) => void): Promise<void> {
    this.requests.push(request);
    const done = this.#queue.then(() => this.#commit(request, announce));
    this.#queue = done.catch(() => undefined);
    return done;
  }

  async idle(): Promise<void> {
    await this.#queue;
  }

  async #commit({ userId, operations: requested }: Write, announce: (write: Write) => void): Promise<void> {
    let world = this.world;
    const operations = requested.map((operation) => {
      authorize(world, userId, operation);
      const accepted = stamp(sanitizeOperation(world, this.#manifest, operation), userId);
      world = applyOperation(world, accepted);
      return accepted;
    });
    const extra = operations.flatMap((operation) => sideEffects(world, operation));
    world = extra.reduce(applyOperation, world);
    await writeFileAtomic(this.#file, JSON.stringify(world));
    this.world = world;
    announce({ userId, operations: [...operations, ...extra] });
  }
}
