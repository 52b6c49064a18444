// The entry of the bundle that each client in Node runs: the sandbox's client with the real data/ and play/.
import { connect, initialize } from "../../../sandbox/client/boot.ts";
import { connection } from "../../../sandbox/client/database/connection.ts";
import { installScreen } from "./screen.ts";

const loaders = import.meta.glob(["../../../src/{rules,foundry,data,play}/**/*.ts", "!**/configuration.ts"]);

/** The system's modules read Foundry's globals as they load, so they load once the client has connected. */
export async function start(address, words, beforeInit, withScreen) {
  const stored = new Map();
  const storage = { getItem: (key) => stored.get(key) ?? null, setItem: (key, value) => stored.set(key, value) };
  const welcome = await connect(address, storage);
  const modules = {};
  for (const [file, load] of Object.entries(loaders)) modules[file.replace("../../../src/", "")] = await load();
  Hooks.once("init", () => {
    game.system.api = { rules: modules["rules/index.ts"], ...modules["play/index.ts"].playApi };
    modules["data/index.ts"].registerData();
    modules["play/index.ts"].registerPlay();
  });
  const screen = withScreen ? await installScreen() : undefined;
  await beforeInit?.(globalThis);
  await initialize(welcome, [words], async () => {});
  return { modules, connection, screen };
}
