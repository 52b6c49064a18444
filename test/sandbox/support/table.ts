import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { onTestFinished, vi } from "vitest";
import { startTable } from "../../../sandbox/server/index.ts";
import { manifest, register, ROPE, seed } from "./example-system.ts";

/** A whole client without a page. Each gets its own copy of the modules, as a tab would. */
async function join(url, user) {
  vi.resetModules();
  const { connect, initialize } = await import("../../../sandbox/client/boot.ts");
  const { globals } = await import("../../../sandbox/client/globals.ts");
  const { connection } = await import("../../../sandbox/client/database/connection.ts");
  const stored = new Map();
  const storage = { getItem: (key) => stored.get(key) ?? null, setItem: (key, value) => stored.set(key, value) };
  const welcome = await connect({ url, user }, storage);
  onTestFinished(() => connection.close());
  const log = [];
  globals.Hooks.once("init", () => register(globals, log));
  await initialize(welcome, [], async () => {});
  const { actors, scenes } = globals.game;
  return {
    ...globals,
    log,
    ada: actors.getName("Ada"),
    rat: actors.getName("Rat"),
    scene: scenes.active,
    leave: () => connection.close(),
    caughtUp: () => connection.caughtUp(),
  };
}

export async function openTable(options = {}) {
  const root = await mkdtemp(path.join(tmpdir(), "sandbox-test-"));
  const [systemDir, clientDir, dataDir, packSource] = ["system", "client", "data", "source"].map((name) =>
    path.join(root, name),
  );
  for (const directory of [systemDir, clientDir, packSource]) await mkdir(directory);
  await writeFile(path.join(systemDir, "system.json"), JSON.stringify(manifest));
  await writeFile(path.join(packSource, "rope.json"), JSON.stringify({ ...ROPE, _key: `!items!${ROPE._id}` }));
  await compilePack(packSource, path.join(systemDir, "packs/tools"));
  const settings = { systemDir, clientDir, dataDir, port: 0, seed, ...options };
  const table = await startTable(settings);
  onTestFinished(async () => {
    await table.close();
    await rm(root, { recursive: true });
  });
  return { ...table, settings, join: (user, url = table.url) => join(url, user) };
}

export async function joinAsGamemaster() {
  return (await openTable()).join("Gamemaster");
}

export function catchConsoleErrors() {
  const spy = vi.spyOn(console, "error").mockImplementation(() => {});
  onTestFinished(() => spy.mockRestore());
  return spy;
}
