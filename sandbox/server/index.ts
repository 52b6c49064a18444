import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import type { Manifest, World, Write } from "../shared/protocol.ts";
import { duplicate } from "../shared/utils.ts";
import type { Variants } from "../shared/variants.ts";
import { Faults } from "./faults.ts";
import { readPacks } from "./packs.ts";
import { createRoutes } from "./routes.ts";
import type { Seed } from "./seed.ts";
import { openSockets } from "./sockets.ts";
import { WorldStore } from "./world-store.ts";

export type { Seed };

export interface TableOptions {
  /** The built system. */
  systemDir: string;
  /** The built sandbox client. */
  clientDir: string;
  /** Where world.json is kept. Without it, the world lasts only as long as the table. */
  dataDir?: string;
  /** 0 takes any free port. */
  port: number;
  routePrefix?: string;
  /** The world to start with, if `dataDir` has none. */
  seed?: Seed;
  variants?: Variants;
}

export interface Table {
  /** The join page, without a trailing slash. */
  url: string;
  /** Every write request received, refused ones too, oldest first. */
  writes: Write[];
  /** A copy of the world as it is stored now. */
  world(): World;
  /** Makes writes fail, for a test, until the function that it returns is called. */
  fail: Faults["stage"];
  close(): Promise<void>;
}

export async function startTable(options: TableOptions): Promise<Table> {
  const { systemDir, clientDir, dataDir, port, routePrefix = "", seed = {}, variants = {} } = options;
  const prefix = path.posix.join("/", routePrefix).replace(/\/$/, "");
  const manifest = JSON.parse(await readFile(path.join(systemDir, "system.json"), "utf8")) as Manifest;
  const packs = await readPacks(systemDir, manifest);
  const faults = new Faults();
  const store = await WorldStore.open(dataDir, { manifest, variants, faults }, seed);

  const server = createServer(createRoutes({ prefix, manifest, systemDir, clientDir, store }));
  const sockets = openSockets(server, { prefix, manifest, systemDir, packs, store, variants });
  await once(server.listen(port, "127.0.0.1"), "listening").catch(async (error: unknown) => {
    await store.close();
    throw error;
  });

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${prefix}`,
    writes: store.requests,
    world: () => duplicate(store.world),
    fail: (kind, faultOptions) => faults.stage(kind, faultOptions),
    async close() {
      const closed = sockets.close();
      server.closeAllConnections();
      await closed;
      await store.close();
    },
  };
}
