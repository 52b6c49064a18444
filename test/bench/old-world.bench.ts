import type { Page } from "@playwright/test";
import { CHRISTENG } from "../browser/support/casting.ts";
import { expect } from "../browser/support/table.ts";
import { Tabs } from "../browser/support/tabs.ts";
import { TestTable } from "../browser/support/test-table.ts";
import { fixDice } from "../browser/support/world.ts";
import { benchesOf, keepProfile, median, sample } from "./support/figures.ts";
import { empower, muster, populate, REBUKE } from "./support/inputs.ts";

const bench = benchesOf("An old world");

/** Foundry builds an unlinked token's actor when it is first asked for, and the system asks as it looks for work. */
const buildsActor = ({ functionName }) => functionName === "get actor";

/** Our document classes and data models leave their construction to Foundry. */
const isOurs = ({ url, functionName }) => url.includes("/systems/") && !/^[A-Z][a-z]{2}/.test(functionName);

/** The milliseconds of a profile that were spent in the system's code and what it calls, and of those in building actors. */
function sharesOf({ nodes, samples, timeDeltas }): { ours: number; building: number } {
  const shareOf = new Map<number, "ours" | "building">();
  // A node is listed before its children.
  for (const { id, callFrame, children = [] } of nodes) {
    if (isOurs(callFrame)) shareOf.set(id, "ours");
    else if (buildsActor(callFrame)) shareOf.set(id, "building");
    if (shareOf.has(id)) for (const child of children) shareOf.set(child, shareOf.get(id));
  }
  const total = (share) => samples.reduce((sum, id, at) => sum + (shareOf.get(id) === share ? timeDeltas[at] : 0), 0);
  return { ours: (total("ours") + total("building")) / 1000, building: total("building") / 1000 };
}

bench(
  "joining",
  async ({ table, report }) => {
    const gm = await table.join("Gamemaster");
    const profiler = await gm.context().newCDPSession(gm);
    await profiler.send("Profiler.enable");
    const [whole, shares] = [[], []];
    for (let run = 0; run < 5; run++) {
      await profiler.send("Profiler.start");
      await table.reload(gm);
      whole.push(await gm.evaluate(() => performance.now()));
      // The jobs that look for unfinished work start once the game is ready.
      await gm.waitForTimeout(500);
      const { profile } = await profiler.send("Profiler.stop");
      await keepProfile(profile);
      shares.push(sharesOf(profile));
    }
    report("Join it as its GM", median(whole));
    report("Of that, the system's hooks, data preparation and drawing", median(shares.map(({ ours }) => ours)), 300);
    report("Of that, building the actors of unlinked tokens", median(shares.map(({ building }) => building)));
  },
  ["old"],
);

const JOBS = {
  "A cast": async ({ spell, targets }) => {
    await fromUuidSync(spell).actor.update({ "system.magicPoints.value": 300 });
    return stopwatch.time(() => game.system.api.cast(spell, { range: 2, targets }));
  },
  "An attack": async ({ attacker, targets }) => {
    const { actor } = fromUuidSync(targets[0]);
    await actor.update({ "system.hitPoints.value": actor.system.hitPoints.max });
    const { uuid } = fromUuidSync(attacker).items.getName("Quarterstaff");
    return stopwatch.time(() => game.system.api.attack(uuid, { targets, distance: 1, modifier: 50 }));
  },
  "A tick of the clock": () => stopwatch.time(() => game.time.advance(12)),
};

async function prepare(table: TestTable): Promise<[Page, object]> {
  const gm = await table.join("Gamemaster");
  await empower(gm);
  await fixDice(gm, 50);
  return [gm, { spell: REBUKE, attacker: CHRISTENG, targets: await muster(gm, 1) }];
}

bench(
  "against a new world",
  async ({ table, browser, report }) => {
    const fresh = await TestTable.open(new Tabs(browser));
    const tables = [await prepare(fresh), await prepare(table)];
    const [gm] = tables[1];
    await gm.evaluate(() => {
      const old = new Set(game.messages.map(({ id }) => id));
      globalThis.redrawn = 0;
      Hooks.on("renderChatMessageHTML", ({ id }) => void (globalThis.redrawn += Number(old.has(id))));
    });
    for (const [what, job] of Object.entries(JOBS)) {
      const times = [[], []];
      // The two take turns, so that a busy machine slows both alike.
      for (let turn = 0; turn < 11; turn++)
        for (const [at, [page, input]] of tables.entries()) times[at].push(await sample(page, 5, job, input));
      const [inNew, inOld] = times.map(median);
      report(`${what} in a new world`, inNew);
      report(`${what} in the old world, against that`, inOld / inNew, 1.2, "times");
    }
    expect(fresh.problems()).toEqual([]);
    await fresh.close();
    report("Old cards that all those redraw", await gm.evaluate(() => redrawn), 0, "");

    const bytes = await gm.evaluate(
      async (actors) => new Blob([JSON.stringify(await game.system.api.downtime(365, { actors }))]).size,
      await populate(gm, 6),
    );
    report("A year's downtime card, for each member of a party of 6", bytes / 6000, 3, "kB");
  },
  ["old"],
);
