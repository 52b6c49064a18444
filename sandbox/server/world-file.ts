import { existsSync } from "node:fs";
import { mkdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import lockfile from "proper-lockfile";
import { listAt } from "../shared/changes.ts";
import { CONST } from "../shared/constants.ts";
import type { Operation, World } from "../shared/protocol.ts";
import { isPlainObject } from "../shared/utils.ts";
import { applyOperation } from "../shared/world.ts";
import { Journal } from "./journal.ts";

/** A killed server's lock lapses after this long. */
const STALE_SECONDS = 5;

/** A world with more characters than this takes too long to save whole at every write. */
const LARGE_WORLD = 2_000_000;

function parseWorld(json: string): World {
  const world: unknown = JSON.parse(json);
  if (!isPlainObject(world)) throw new Error("It holds no collections of documents.");
  for (const [name, list] of Object.entries(world)) {
    if (!Array.isArray(list) || !list.every((each) => isPlainObject(each) && typeof each._id === "string"))
      throw new Error(`"${name}" is not a list of documents.`);
  }
  if (!listAt(world, "users").some(({ name, role }) => name && role === CONST.USER_ROLES.GAMEMASTER))
    throw new Error("It has no Gamemaster.");
  return world as World;
}

/** A data folder's world.json, which one server at a time holds. */
export class WorldFile {
  readonly #file: string;
  readonly #draft: string;
  readonly #journal: Journal;
  #mayUseJournal = false;
  #isBehind = false;
  #release: (() => Promise<void>) | undefined;

  private constructor(dataDir: string) {
    this.#file = path.join(dataDir, "world.json");
    this.#draft = `${this.#file}.saving`;
    this.#journal = new Journal(`${this.#file}.journal`);
  }

  static async lock(dataDir: string): Promise<WorldFile> {
    const held = new WorldFile(dataDir);
    await mkdir(dataDir, { recursive: true });
    const onCompromised = (): void => (held.#release = undefined);
    try {
      const timing = { stale: STALE_SECONDS * 1000, update: 1000 };
      held.#release = await lockfile.lock(held.#file, { ...timing, realpath: false, onCompromised });
    } catch (cause) {
      if ((cause as NodeJS.ErrnoException).code !== "ELOCKED") throw cause;
      const advice = `Stop it, or choose another folder with --data. If it has just been killed, wait ${STALE_SECONDS} seconds.`;
      throw new Error(`Another practice table is using ${dataDir}. ${advice}`, { cause });
    }
    await rm(held.#draft, { force: true });
    return held;
  }

  /** A folder with no world gets `fresh()`. */
  async read(fresh: () => World): Promise<World> {
    if (!existsSync(this.#file)) await this.save(fresh());
    try {
      const json = await readFile(this.#file, "utf8");
      const unsaved = await this.#journal.read(json);
      const world = unsaved.reduce(applyOperation, parseWorld(json));
      await (unsaved.length > 0 ? this.save(world) : this.#restartJournal(json));
      return world;
    } catch (cause) {
      const advice = "It has been left as it is. Move it away to start afresh, or choose another folder with --data.";
      throw new Error(`${this.#file} can't be read as a world. ${(cause as Error).message}\n${advice}`, { cause });
    }
  }

  /** The file is replaced in one step. The draft has a fixed name, so that the next start can clear up after a kill. */
  async save(world: World): Promise<void> {
    this.#requireLock();
    const json = JSON.stringify(world);
    await writeFile(this.#draft, json, { flush: true });
    await rename(this.#draft, this.#file);
    await this.#restartJournal(json);
  }

  /** Puts a write on disk: `world` is what these operations have made of the last one. */
  async record(world: World, operations: readonly Operation[]): Promise<void> {
    if (!this.#mayUseJournal) return this.save(world);
    this.#requireLock();
    // Nothing may follow a line that has failed halfway.
    [this.#mayUseJournal, this.#isBehind] = [false, true];
    await this.#journal.add(operations);
    this.#mayUseJournal = true;
  }

  /** Saves the world whole, if some of it is only in the journal. */
  async catchUp(world: World): Promise<void> {
    if (this.#isBehind && this.#release) await this.save(world);
  }

  async #restartJournal(json: string): Promise<void> {
    this.#mayUseJournal = false;
    await this.#journal.restart(json);
    [this.#mayUseJournal, this.#isBehind] = [json.length > LARGE_WORLD, false];
  }

  #requireLock(): void {
    if (!this.#release) throw new Error(`This table no longer holds ${this.#file}, and saves nothing. Restart it.`);
  }

  async unlock(): Promise<void> {
    const release = this.#release;
    this.#release = undefined;
    await release?.();
  }
}
