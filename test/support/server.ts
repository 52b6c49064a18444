import { copyFile, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { startTable, type TableOptions } from "../../sandbox/server/index.ts";

/** A table's server. It opens a copy of `savedWorld`, or else keeps its seeded world in memory. */
export async function startServer(options: Omit<TableOptions, "dataDir">, savedWorld?: string) {
  if (!savedWorld) return startTable(options);
  const dataDir = await mkdtemp(path.join(tmpdir(), "table-"));
  await copyFile(savedWorld, path.join(dataDir, "world.json"));
  const server = await startTable({ ...options, dataDir });
  return { ...server, close: () => server.close().then(() => rm(dataDir, { recursive: true })) };
}
