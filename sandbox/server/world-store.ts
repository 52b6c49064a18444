import type { Outcome, World, Write } from "../shared/protocol.ts";
import { perform, type WriteContext } from "./perform.ts";
import { type Seed, seedWorld } from "./seed.ts";
import { WorldFile } from "./world-file.ts";

/** After this long with no write, world.json takes in its journal. */
const QUIET_MS = 3000;

/** Owns the world. Writes take turns. Where there is a data folder, each is on disk before anybody hears of it. */
export class WorldStore {
  readonly requests: Write[] = [];
  world: World;
  readonly #file: WorldFile | undefined;
  readonly #context: WriteContext;
  #queue: Promise<unknown> = Promise.resolve();

  readonly #quiet = setTimeout(() => this.#catchUp(), QUIET_MS).unref();

  private constructor(file: WorldFile | undefined, context: WriteContext, world: World) {
    this.#file = file;
    this.#context = context;
    this.world = world;
  }

  static async open(dataDir: string | undefined, context: WriteContext, seed: Seed): Promise<WorldStore> {
    if (dataDir === undefined) return new WorldStore(undefined, context, seedWorld(seed));
    const file = await WorldFile.lock(dataDir);
    try {
      return new WorldStore(file, context, await file.read(() => seedWorld(seed)));
    } catch (error) {
      await file.unlock();
      throw error;
    }
  }

  /** Calls `announce` in the same tick as the world changes, so that a joining client neither misses nor repeats it. */
  write(request: Write, announce: (outcome: Outcome) => void): Promise<void> {
    this.requests.push(request);
    const done = this.#queue.then(() => this.#commit(request, announce));
    this.#queue = done.catch(() => undefined);
    return done;
  }

  async idle(): Promise<void> {
    await this.#queue;
  }

  async close(): Promise<void> {
    clearTimeout(this.#quiet);
    this.#catchUp();
    await this.idle();
    await this.#file?.unlock();
  }

  /** If this fails, the journal still has every write. */
  #catchUp(): void {
    this.#queue = this.#queue.then(() => this.#file?.catchUp(this.world)).catch(console.error);
  }

  async #commit(request: Write, announce: (outcome: Outcome) => void): Promise<void> {
    const [world, outcome] = perform(this.world, request, this.#context);
    if (world !== this.world) await this.#file?.record(world, [...outcome.operations, ...outcome.sideEffects]);
    this.#quiet.refresh();
    this.world = world;
    announce(outcome);
  }
}
