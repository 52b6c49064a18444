import { readFileSync } from "node:fs";
import path from "node:path";
import { compileFunction } from "node:vm";
import { uniformFor } from "../../support/dice.ts";

let runBundle;

/** A name that is looked up through `with` is slow, so the commonest are bound once. */
const BUILT_IN =
  "Object, Array, Map, Set, WeakMap, Math, Number, String, Boolean, JSON, Reflect, Symbol, Promise, undefined, Infinity";

const wordsIn = (html) =>
  html
    ?.replace(/<[^>]*>/g, " ")
    .replaceAll("&#x27;", "'")
    .replace(/\s+/g, " ")
    .trim() ?? null;

/** One user's tab. `game`, `Hooks`, `CONFIG`, `Actor` and Foundry's other globals are its properties. */
export class Client {
  #connection;
  #modules;
  #dice = [];
  #online = true;

  /** The system uses globals, so each client runs the bundle with itself as the global scope. */
  static async join(systemDir, address, errors, beforeInit, screen) {
    const read = (file) => readFileSync(path.join(systemDir, file), "utf8");
    runBundle ??= compileFunction(
      `with (globalThis) { const { ${BUILT_IN} } = realm; ${read("client.js")}; return client; }`,
      ["globalThis", "realm"],
      {
        filename: path.join(systemDir, "client.js"),
      },
    );
    const client = new Client();
    const toast = (text) => void client.toasts.push(text);
    Object.assign(client, {
      toasts: [],
      ui: { notifications: { info: toast, warn: toast, error: toast } },
      canvas: undefined,
      console: {
        ...console,
        error: (...parts) => errors.push(`${address.user}: ${parts.map((part) => part?.stack ?? part).join(" ")}`),
      },
      WebSocket: (await import("ws")).WebSocket,
      self: client,
      crypto,
      setTimeout,
      clearTimeout,
    });
    const started = await runBundle(client, globalThis).start(
      address,
      JSON.parse(read("lang/en.json")),
      beforeInit,
      screen,
    );
    client.screen = started.screen;
    [client.#connection, client.#modules] = [started.connection, started.modules];
    let seed = 123456789;
    client.CONFIG.Dice.randomUniform = () => client.#dice.shift() ?? (seed = (seed * 48271) % 2147483647) / 2147483647;
    return client;
  }

  get api() {
    return this.game.system.api;
  }

  get lastMessage() {
    return this.game.messages.contents.at(-1);
  }

  /** The words on a card, as this user is shown them. It takes a client that has joined with `screen`. */
  async reads(card = this.lastMessage) {
    return wordsIn(await this.screen.card(card.id));
  }

  async readsTray() {
    return wordsIn(await this.screen.tray());
  }

  /** This client's copy of one of the system's modules, by its path under src/. */
  src(file) {
    if (!this.#modules[file]) throw new Error(`src/${file} is not in the client's bundle.`);
    return this.#modules[file];
  }

  /** The actor with this UUID, or a token's actor. */
  actor(uuid) {
    const found = this.fromUuidSync(uuid);
    return found.documentName === "Token" ? found.actor : found;
  }

  item(uuid, name) {
    return this.actor(uuid).items.getName(name);
  }

  hp(uuid) {
    return this.actor(uuid).system.hitPoints.value;
  }

  mp(uuid) {
    return this.actor(uuid).system.magicPoints.value;
  }

  /** Scripts the next dice: `[100, 12], [20, 7]` is 12 on a d100, then 7 on a d20. Later dice follow a fixed seed. */
  loadDice(...dice) {
    this.#dice = dice.map(([faces, result]) => uniformFor(faces, result));
  }

  /** Gives an actor an item from one of the system's compendiums, in place of any of that name. */
  async give(uuid, pack, name, system = {}) {
    const entries = await this.game.packs.get(`temples-and-runes.${pack}`).getDocuments();
    const data = entries.find((entry) => entry.name === name).toObject();
    await this.item(uuid, name)?.delete();
    return this.create(uuid, { ...data, folder: null, system: { ...data.system, ...system } });
  }

  async create(uuid, item) {
    return (await this.actor(uuid).createEmbeddedDocuments("Item", [item]))[0];
  }

  async caughtUp() {
    if (this.#online) await this.#connection.caughtUp();
  }

  leave() {
    this.#online = false;
    this.#connection.close();
  }
}
