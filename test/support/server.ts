import { copyFile, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { startTable, type TableOptions } from "../../sandbox/server/index.ts";

interface ServerOptions extends Omit<TableOptions, "dataDir"> {
  /** A world.json, of which the table opens a copy in place of its seed. */
  savedWorld?: string;
  /** Spares a seeded world the cost of being saved at every write. */
  inMemory?: boolean;
}

/** A table's server, with a data folder that is removed when it closes. */
export async function startServer({ savedWorld, inMemory, ...options }: ServerOptions) {
  if (inMemory && !savedWorld) return startTable(options);
  const dataDir = await mkdtemp(path.join(tmpdir(), "table-"));
  if (savedWorld) await copyFile(savedWorld, path.join(dataDir, "world.json"));
  const server = await startTable({ ...options, dataDir });
  return { ...server, close: () => server.close().then(() => rm(dataDir, { recursive: true })) };
}
