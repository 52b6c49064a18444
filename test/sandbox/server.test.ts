import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFile, cp, readdir, readFile, utimes, writeFile } from "node:fs/promises";
import { get } from "node:http";
import path from "node:path";
import { io } from "socket.io-client";
import { describe, expect, it, onTestFinished } from "vitest";
import { startTable } from "../../sandbox/server/index.ts";
import { openTable } from "./support/table.ts";

/** Unlike fetch, this sends the path and the Host header exactly as given. */
async function statusOf(url, requestPath, headers = {}) {
  const { hostname, port } = new URL(url);
  const [response] = await once(get({ hostname, port, path: requestPath, headers }), "response");
  response.resume();
  return response.statusCode;
}

describe("the practice table's server", () => {
  it("serves the join page, the game and the system under a route prefix, and nothing above it", async () => {
    const { url, join } = await openTable({ routePrefix: "vtt" });
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/vtt$/);
    expect(await (await fetch(url)).text()).toContain('href="/vtt/game?user=Player2"');
    const paths = [
      "/vtt/game?user=Player1",
      "/vtt/game?user=Stranger",
      "/vtt/systems/example/system.json",
      "/systems/example/system.json",
    ];
    expect(await Promise.all(paths.map((each) => statusOf(url, each)))).toEqual([200, 302, 200, 404]);
    expect((await join("Player1")).game.user.character.name).toBe("Ada");
  });

  it("keeps the saved world out of reach", async () => {
    const { url } = await openTable();
    for (const each of ["/world.json", "/../data/world.json", "/systems/example/..%2fdata/world.json"]) {
      expect(await statusOf(url, each)).toBe(404);
    }
  });

  it("sends a template of the system over the socket, and no other file", async () => {
    const { url, settings } = await openTable();
    await writeFile(path.join(settings.systemDir, "hero.hbs"), "{{name}}");
    await writeFile(path.join(settings.dataDir, "notes.hbs"), "private");
    const socket = io(url, { transports: ["websocket"], auth: { user: "Player1" }, forceNew: true });
    onTestFinished(() => void socket.close());
    const read = (file) => socket.emitWithAck("readTemplate", `systems/example/${file}`);
    expect(await read("hero.hbs")).toBe("{{name}}");
    for (const file of ["none.hbs", "system.json", "../data/notes.hbs", "..\\data\\notes.hbs"])
      expect(await read(file)).toBeNull();
  });

  it("refuses other origins, other host names and unknown users", async () => {
    const { url, join } = await openTable();
    const origin = "http://elsewhere.example";
    expect([await statusOf(url, "/", { origin }), await statusOf(url, "/", { host: "elsewhere.example" })]).toEqual([
      403, 403,
    ]);
    const socket = io(url, {
      transports: ["websocket"],
      auth: { user: "Gamemaster" },
      extraHeaders: { origin },
      reconnection: false,
    });
    const outcome = await new Promise((resolve) =>
      socket.on("connect", () => resolve("in")).on("connect_error", () => resolve("out")),
    );
    socket.close();
    expect(outcome).toBe("out");
    await expect(join("Stranger")).rejects.toThrow('no user called "Stranger"');
  });

  it("says so when the port is taken", async () => {
    const { url, settings } = await openTable();
    const other = { ...settings, dataDir: path.join(settings.dataDir, "other") };
    await expect(startTable({ ...other, port: Number(new URL(url).port) })).rejects.toThrow("EADDRINUSE");
    await (await startTable(other)).close();
  });

  it("refuses a folder that another table is using, and takes it once that one has closed", async () => {
    const { settings, join, close } = await openTable();
    await expect(startTable(settings)).rejects.toThrow(`Another practice table is using ${settings.dataDir}`);
    await (await join("Gamemaster")).ada.update({ name: "Eve" });
    await close();
    const second = await startTable(settings);
    onTestFinished(() => second.close());
    expect((await join("Player1", second.url)).game.user.character.name).toBe("Eve");
  });

  it("gives clients that write at the same moment the same world", async () => {
    const { join } = await openTable();
    const clients = [await join("Gamemaster"), await join("Assistant"), await join("Player1")];
    await Promise.all(
      clients.map(({ ada, game }) =>
        ada.update({ "system.motto": game.user.name, [`system.scars.${game.user.name}`]: 1 }),
      ),
    );
    await Promise.all(clients.map(({ caughtUp }) => caughtUp()));
    const stored = (await join("Player2")).ada.toObject();
    expect(stored.system.scars).toEqual({ Gamemaster: 1, Assistant: 1, Player1: 1 });
    for (const { ada } of clients) expect(ada.toObject()).toEqual(stored);
  });

  it("names a file that is no world, and leaves it alone", async () => {
    const { settings, close } = await openTable();
    await close();
    const file = path.join(settings.dataDir, "world.json");
    for (const text of ["{ torn", "", "null", "{}", "[]", '{"users":[]}', '{"users":[null]}', '{"name":"my-world"}']) {
      await writeFile(file, text);
      await expect(startTable(settings)).rejects.toThrow(`${file} can't be read as a world`);
      expect(await readFile(file, "utf8")).toBe(text);
    }
  });

  it("finds a large world's last writes in its journal, and never adds them to a backup put in its place", async () => {
    const { settings, join, close } = await openTable();
    const { ada, _del } = await join("Gamemaster");
    await ada.update({ "system.motto": "x".repeat(3_000_000), "system.scars.old": 1 });
    await ada.update({ "system.scars.old": _del, "system.scars.new": 2 });
    const [killed, restored] = ["killed", "restored"].map((name) => `${settings.dataDir}-${name}`);
    for (const copy of [killed, restored])
      await cp(settings.dataDir, copy, { recursive: true, filter: (file) => !file.endsWith(".lock") });
    await appendFile(path.join(killed, "world.json.journal"), '[{"action":"upd');
    const backup = path.join(restored, "world.json");
    await writeFile(backup, (await readFile(backup, "utf8")).replace(/x{9,}/, "Long ago"));
    await close();
    expect(await readdir(settings.dataDir)).toEqual(["world.json"]);

    const scars = [];
    for (const dataDir of [settings.dataDir, killed, restored]) {
      const table = await startTable({ ...settings, dataDir });
      onTestFinished(() => table.close());
      scars.push((await join("Gamemaster", table.url)).ada.system.scars);
    }
    expect(scars).toEqual([{ new: 2 }, { new: 2 }, { old: 1 }]);
  });

  it("keeps every write that it confirmed when it is killed in the middle of another", async () => {
    const table = await openTable();
    const settings = { ...table.settings, dataDir: path.join(table.settings.dataDir, "killed") };
    const script = `import { startTable } from "./sandbox/server/index.ts";
      console.log((await startTable(JSON.parse(process.argv[1]))).url);`;
    const server = spawn(process.execPath, [
      "--import",
      "tsx",
      "--input-type=module",
      "--eval",
      script,
      JSON.stringify(settings),
    ]);
    onTestFinished(() => void server.kill());
    const { ada } = await table.join("Gamemaster", String(await once(server.stdout, "data")).trim());

    await ada.update({ "system.motto": "x".repeat(5_000_000) });
    const writes = Array.from({ length: 20 }, (_, index) => ada.update({ [`system.scars.scar${index}`]: 1 }));
    await writes[2];
    server.kill("SIGKILL");
    const confirmed = (await Promise.allSettled(writes)).filter(({ status }) => status === "fulfilled");

    const longAgo = new Date(Date.now() - 60_000);
    await utimes(path.join(settings.dataDir, "world.json.lock"), longAgo, longAgo);
    await writeFile(path.join(settings.dataDir, "world.json.saving"), "{ torn");

    const restarted = await startTable(settings);
    onTestFinished(() => restarted.close());
    const { system } = (await table.join("Gamemaster", restarted.url)).ada;
    expect((await readdir(settings.dataDir)).sort()).toEqual(["world.json", "world.json.lock"]);
    expect(system.motto).toHaveLength(5_000_000);
    expect(Object.keys(system.scars).length).toBeGreaterThanOrEqual(confirmed.length);
  });
});
