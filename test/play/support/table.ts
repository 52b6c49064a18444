// A sandbox table with any number of users, all in this process.
import { expect, inject, onTestFinished } from "vitest";
import practiceWorld from "../../../sandbox/practice-world/index.ts";
import { STAGED_ERROR } from "../../../sandbox/server/faults.ts";
import { alreadyGreeted } from "../../support/practice-world.ts";
import { startServer } from "../../support/server.ts";
import { Client } from "./user.ts";

export { BOB, CHRISTENG, RAIDER, raider, YARD } from "../../support/practice-world.ts";

/** Opens the practice world, or a copy of `savedWorld`. The test fails if any client logs an error. */
export async function openTable({ seed = practiceWorld, ...options } = {}) {
  const systemDir = inject("systemDir");
  const setup = { systemDir, clientDir: systemDir, port: 0, inMemory: true, seed: alreadyGreeted(seed) };
  const server = await startServer({ ...setup, ...options });
  const clients = new Set();
  const errors = [];
  let closed = false;
  const table = {
    server,
    writes: server.writes,
    /** Stages a failure of the server. Errors that quote it don't fail the test. */
    fail: server.fail,
    /** A test that expects errors takes them out of this list. */
    errors,
    /** Joining twice as one user gives a second tab. `latency` is the round trip in milliseconds. */
    async join(user, { latency = 0, beforeInit, screen = false } = {}) {
      const client = await Client.join(systemDir, { url: server.url, user, latency }, errors, beforeInit, screen);
      clients.add(client);
      await table.idle();
      return client;
    },
    /** Resolves once no client has anything more to write or to hear. */
    async idle() {
      for (let count = -1; count !== server.writes.length;) {
        count = server.writes.length;
        for (let pass = 0; pass < 2; pass++) await Promise.all([...clients].map((client) => client.caughtUp()));
      }
    },
    async savedWorld() {
      await table.idle();
      return server.world();
    },
    async close() {
      if (closed) return;
      closed = true;
      await table.idle();
      for (const client of clients) client.leave();
      clients.clear();
      await server.close();
      expect(errors.filter((error) => !error.includes(STAGED_ERROR))).toEqual([]);
    },
  };
  onTestFinished(() => table.close());
  return table;
}

/** A table with a Gamemaster alone, for tests that need nobody else. */
export async function joinAsGamemaster(options) {
  return (await openTable(options)).join("Gamemaster");
}

/** A table and these users at it, each of whom can read their cards and tray. */
export async function joinWithScreens(...users) {
  const table = await openTable();
  const clients = [];
  for (const user of users) clients.push(await table.join(user, { screen: true }));
  return [table, ...clients];
}
