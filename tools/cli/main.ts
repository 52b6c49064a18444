#!/usr/bin/env node
// The `temples-and-runes` command. It is built to dist/bin/, beside the system and the sandbox that it serves.
import { homedir } from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import { findDataFolder } from "./data-folder.ts";
import { installSystem } from "./install.ts";
import { serve } from "./serve.ts";

const USAGE = `temples-and-runes [--port N] [--no-open] [--data DIR] [--system DIR]
  Opens the practice table.
  --port N      the port to listen on (30001; 0 takes any free one)
  --no-open     do not open a browser
  --data DIR    where the world is kept (.practice-table)
  --system DIR  run the system in DIR, such as an unpacked release

temples-and-runes install [DATA_DIR]
  Copies the system into Foundry's data folder, which it finds unless you name one.`;

const built = (folder: string): string => path.join(import.meta.dirname, "..", folder);

/** npm runs scripts from the package's root, and records where the user was. */
const typed = (folder: string): string => path.resolve(process.env.INIT_CWD ?? "", folder);

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      port: { type: "string", default: "30001" },
      "no-open": { type: "boolean", default: false },
      data: { type: "string", default: ".practice-table" },
      system: { type: "string", default: built("system") },
      help: { type: "boolean", short: "h" },
    },
  });
  const [command, folder, ...extra] = positionals;
  const systemDir = typed(values.system);

  if (values.help) {
    console.log(USAGE);
  } else if (command === undefined) {
    const clientDir = built("sandbox/client");
    await serve({ systemDir, clientDir, dataDir: typed(values.data), port: values.port, open: !values["no-open"] });
  } else if (command === "install" && extra.length === 0) {
    const machine = { platform: process.platform, home: homedir(), env: process.env };
    const target = await installSystem(systemDir, folder ? typed(folder) : findDataFolder(machine));
    console.log(`Installed in ${target}\nRestart Foundry, then create a world with Temples & Runes.`);
  } else {
    throw new Error(`"${positionals.join(" ")}" is not a command. Put a path with spaces in quotes.\n\n${USAGE}`);
  }
}

main().catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
