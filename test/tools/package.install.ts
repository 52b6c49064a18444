import { execFile } from "node:child_process";
import { cpSync, existsSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { beforeAll, describe, expect, it } from "vitest";
import { inRepo } from "../../tools/paths.ts";
import { startTheAdventure } from "./support/adventure.ts";
import { serving } from "./support/command.ts";
import { folderWith } from "./support/folders.ts";

const NOT_SOURCE = ["node_modules", "dist", "test-results", ".git", ".practice-table"];

async function run(cwd: string, program: string, ...args: string[]): Promise<string> {
  return (await promisify(execFile)(program, args, { cwd })).stdout;
}

/** The working tree as a fresh clone would have it, so that packing does not rebuild the real dist/. */
function copyOfCheckout(): string {
  const copy = folderWith();
  for (const name of readdirSync(inRepo()).filter((name) => !NOT_SOURCE.includes(name))) {
    cpSync(inRepo(name), path.join(copy, name), { recursive: true });
  }
  return copy;
}

async function tarball(): Promise<string> {
  const copy = copyOfCheckout();
  symlinkSync(inRepo("node_modules"), path.join(copy, "node_modules"), "junction");
  const packed = await run(copy, "npm", "pack", "--silent");
  return path.join(copy, packed.trim().split("\n").at(-1));
}

async function gitUrl(): Promise<string> {
  const copy = copyOfCheckout();
  const settings = ["user.name=Test", "user.email=test@example.org", "commit.gpgsign=false"].flatMap((s) => ["-c", s]);
  await run(copy, "git", "init");
  await run(copy, "git", "add", ".");
  await run(copy, "git", ...settings, "commit", "--quiet", "--message=Snapshot");
  return `git+${pathToFileURL(copy).href}`;
}

describe.each([
  ["npm pack", tarball],
  ["a git URL", gitUrl],
])("installed from %s", (_, source) => {
  const project = folderWith({ "package.json": '{ "type": "module" }' });
  beforeAll(async () => {
    await run(project, "npm", "install", "--prefer-offline", "--no-audit", "--no-fund", await source());
  });

  it("opens the practice table, and plays the adventure", async () => {
    const table = await serving("npx", ["--no", "--", "temples-and-runes"], project);
    await startTheAdventure(table.url);
  });

  it("installs into Foundry", async () => {
    const data = folderWith();
    await run(project, "npx", "--no", "--", "temples-and-runes", "install", data);
    expect(existsSync(path.join(data, "Data/systems/temples-and-runes/system.mjs"))).toBe(true);
  });

  it("gives the rules, with their types", async () => {
    const program = `import { resistanceChance } from "temples-and-runes/rules";
      console.log(String(resistanceChance(14, 11)));
      // @ts-expect-error A characteristic is a number.
      export const mistake = () => resistanceChance("14", 11);`;
    writeFileSync(path.join(project, "use.ts"), program);
    const tsc = inRepo("node_modules/typescript/bin/tsc");
    await run(project, process.execPath, tsc, "--strict", "--skipDefaultLibCheck", "--module", "nodenext", "use.ts");
    expect(await run(project, process.execPath, "use.js")).toBe("65\n");
  });
});
