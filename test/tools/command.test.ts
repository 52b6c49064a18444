import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { BIN_DIR } from "../../tools/paths.ts";
import { serving } from "./support/command.ts";
import { folderWith } from "./support/folders.ts";

const BIN = path.join(BIN_DIR, "temples-and-runes.js");

function attempt(...args: string[]) {
  const options = { encoding: "utf8", timeout: 30_000 };
  return spawnSync(process.execPath, [BIN, "--no-open", "--data", folderWith(), ...args], options);
}

describe("the temples-and-runes command", () => {
  it("serves the table, keeps its world where it is told, and stops cleanly at Ctrl+C", async () => {
    const here = folderWith();
    const table = await serving(process.execPath, [BIN, "--data", "campaign"], here);
    expect(await (await table.get("")).text()).toContain("Player1");
    expect(await table.stop()).toBe(0);
    expect(existsSync(path.join(here, "campaign", "world.json"))).toBe(true);
  });

  it("says so when the port is taken", async () => {
    const { port } = new URL((await serving(process.execPath, [BIN], folderWith())).url);
    expect(attempt("--port", port)).toMatchObject({ status: 1, stderr: expect.stringContaining(`${port} is in use`) });
  });

  it.each([
    [["--port", "many"], '--port takes 0 to 65535, not "many"'],
    [["--prot", "1"], "--prot"],
    [["instal"], '"instal" is not a command'],
    [["--system", folderWith()], "holds no system.json"],
  ])("explains what is wrong with %j", (args, message) => {
    expect(attempt(...args)).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
  });
});
