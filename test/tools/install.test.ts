import { mkdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { findDataFolder } from "../../tools/cli/data-folder.ts";
import { installSystem } from "../../tools/cli/install.ts";
import { listFiles } from "../../tools/files.ts";
import { folderWith } from "./support/folders.ts";

const system = folderWith({ "system.json": "new", "chunks/new.mjs": "" });
const OURS = "Data/systems/temples-and-runes";

describe("installing into Foundry", () => {
  it("replaces the earlier version whole and leaves worlds and other systems alone", async () => {
    const data = folderWith({
      [`${OURS}/system.json`]: "old",
      [`${OURS}/chunks/old.mjs`]: "",
      "Data/systems/other/system.json": "",
      "Data/worlds/jakalla/world.json": "",
    });
    await installSystem(system, data);
    expect(await listFiles(data)).toEqual([
      "Data/systems/other/system.json",
      `${OURS}/chunks/new.mjs`,
      `${OURS}/system.json`,
      "Data/worlds/jakalla/world.json",
    ]);
    expect(readFileSync(path.join(data, OURS, "system.json"), "utf8")).toBe("new");
  });

  it("takes the Data folder itself, or a data folder that is still empty", async () => {
    const used = folderWith({ "Data/worlds/jakalla/world.json": "" });
    const empty = folderWith();
    expect(await installSystem(system, path.join(used, "Data"))).toBe(path.join(used, OURS));
    expect(await installSystem(system, empty)).toBe(path.join(empty, OURS));
  });

  it("keeps the earlier version when the new one cannot be copied", async () => {
    const data = folderWith({ [`${OURS}/system.json`]: "old" });
    await expect(installSystem(path.join(system, "missing"), data)).rejects.toThrow(/missing/);
    expect(await listFiles(data)).toEqual([`${OURS}/system.json`]);
  });

  it.each([
    ["a mistyped folder", {}, "typo", /There is no folder .*typo/],
    ["a folder of other things", { "letter.txt": "" }, "", /not Foundry's/],
    ["to replace a git checkout", { [`${OURS}/.git/HEAD`]: "" }, "", /is a git checkout/],
  ])("refuses %s, and changes nothing", async (_, files, inside, message) => {
    const data = folderWith(files);
    await expect(installSystem(system, path.join(data, inside))).rejects.toThrow(message);
    expect(await listFiles(data)).toEqual(Object.keys(files));
  });
});

describe("finding Foundry's data folder", () => {
  it.each([
    ["linux", ".local/share/FoundryVTT"],
    ["linux", "foundrydata"],
    ["darwin", "Library/Application Support/FoundryVTT"],
    ["win32", "AppData/Local/FoundryVTT"],
  ])("on %s finds ~/%s", (platform, usual) => {
    const home = folderWith();
    mkdirSync(path.join(home, usual), { recursive: true });
    expect(findDataFolder({ platform, home, env: {} })).toBe(path.join(home, usual));
  });

  it("follows a folder that was moved in Foundry's configuration", () => {
    const dataPath = folderWith();
    const home = folderWith({ ".local/share/FoundryVTT/Config/options.json": JSON.stringify({ dataPath }) });
    expect(findDataFolder({ platform: "linux", home, env: {} })).toBe(dataPath);
  });

  it("prefers the folder that Foundry's environment variable names", () => {
    const home = folderWith({ "FoundryVTT/Data/readme.txt": "" });
    const named = folderWith();
    expect(findDataFolder({ platform: "linux", home, env: { FOUNDRY_VTT_DATA_PATH: named } })).toBe(named);
  });

  it("says where it looked when Foundry is not there", () => {
    const machine = { platform: "darwin", home: folderWith(), env: {} };
    expect(() => findDataFolder(machine)).toThrow(/Application Support.FoundryVTT.*User Data Path/);
  });
});
