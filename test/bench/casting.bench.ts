import type { Page } from "@playwright/test";
import { expect } from "../browser/support/table.ts";
import { CHRISTENG } from "../browser/support/casting.ts";
import { fixDice } from "../browser/support/world.ts";
import { benchesOf, median, sample } from "./support/figures.ts";
import { empower, muster, REBUKE, target } from "./support/inputs.ts";

const bench = benchesOf("Casting");

const openDialog = (page: Page) => page.evaluate((uuid) => game.system.api.use(uuid), REBUKE);

const cast = async ({ spell, targets }) => {
  await fromUuidSync(spell).actor.update({ "system.magicPoints.value": 300 });
  return stopwatch.time(async () => {
    const { system } = await game.system.api.cast(spell, { range: 2, multispell: targets.length - 1, targets });
    if (!system.ledger[`t${targets.length - 1}`]?.changes) throw new Error("The spell did not land.");
  });
};

/** Leaves in `settledAt` the moment at which the next settled card stands in this page's chat. */
const watchForSettledCard = () => {
  globalThis.settledAt = new Promise((resolve) => {
    const earlier = new Set(game.messages.map(({ id }) => id));
    const hook = Hooks.on("renderChatMessageHTML", (message, element) => {
      if (earlier.has(message.id) || !message.system.settled) return;
      Hooks.off("renderChatMessageHTML", hook);
      new MutationObserver((_, watcher) => {
        if (!element.isConnected) return;
        watcher.disconnect();
        element.getBoundingClientRect();
        resolve(Date.now());
      }).observe(document.querySelector("#chat"), { childList: true, subtree: true });
    });
  });
};

bench(
  "cast dialog",
  async ({ table, scale, report }) => {
    const gm = await table.join("Gamemaster");
    await empower(gm);
    await target(gm, await muster(gm, 3 * scale));
    const open = ({ spell }) => stopwatch.time(() => game.system.api.use(spell));
    report("Open the cast dialog with 3 targets", await sample(gm, 9, open, { spell: REBUKE }));
    await expect(gm.locator(".tr-cast")).toHaveCount(1);
    const setPoints = ({ run }) => stopwatch.type(".tr-cast [data-input=pointField]", 2 + (run % 5));
    report("A change in it", await sample(gm, 21, setPoints), 16);
  },
  ["new", "old"],
);

bench(
  "click to card",
  async ({ table, scale, report }) => {
    const pages = [];
    for (const user of ["Gamemaster", "Player1", "Player2"]) pages.push(await table.join(user, { latency: 100 }));
    const [gm, player] = pages;
    await empower(gm);
    const targets = await muster(gm, 2 * scale);
    await player.waitForFunction((uuid) => fromUuidSync(uuid), targets.at(-1));
    await target(player, targets);
    await fixDice(player, 50);
    const times = [];
    for (let run = 0; run < 15; run++) {
      await openDialog(player);
      await Promise.all(pages.map((page) => page.evaluate(watchForSettledCard)));
      const clickedAt = await player.locator(".tr-cast [data-act=cast]").evaluate((button) => {
        const now = Date.now();
        button.click();
        return now;
      });
      times.push(Math.max(...(await Promise.all(pages.map((page) => page.evaluate(() => settledAt))))) - clickedAt);
      await expect(player.locator(".tr-cast")).toHaveCount(0);
    }
    report("Click to settled card on three clients, 2 targets, 100 ms round trip", median(times), 250);
  },
  ["new", "old"],
);

bench("many targets", async ({ table, scale, report }) => {
  const gm = await table.join("Gamemaster");
  await empower(gm);
  const targets = await muster(gm, 20 * scale);
  await fixDice(gm, 50);
  report("Cast and settle a spell at 20 targets", await sample(gm, 5, cast, { spell: REBUKE, targets }), 100);
  const undo = ({ run }) =>
    stopwatch.time(() => game.system.api.undo(game.messages.filter(({ type }) => type === "cast").at(-1 - run)));
  report("Undo it", await sample(gm, 3, undo));
});

bench(
  "areas",
  async ({ table, scale, report }) => {
    const gm = await table.join("Gamemaster");
    await empower(gm);
    await muster(gm, 20 * scale - 5);
    await gm.evaluate(
      async ([spell, count]) => {
        await fromUuidSync(spell).update({ "system.areaPerIntensity": 40 });
        // Each is tested against every token, and hides none.
        const walls = Array.from({ length: count }, (_, at) => ({ c: [at, 0, at + 1, 0] }));
        await canvas.scene.createEmbeddedDocuments("Wall", walls);
      },
      [REBUKE, 200 * scale],
    );
    await fixDice(gm, 50);
    const settle = async ({ spell }) => {
      await fromUuidSync(spell).actor.update({ "system.magicPoints.value": 300, "system.hitPoints.value": 12 });
      return stopwatch.time(async () => {
        const { system } = await game.system.api.cast(spell, { targets: [], at: { x: 650, y: 350 } });
        if (!system.ledger.t19?.changes) throw new Error("The area did not take everybody.");
      });
    };
    report(
      "Cast and settle an area on 20 tokens, among 200 walls",
      await sample(gm, 5, settle, { spell: REBUKE }),
      100,
    );
    await openDialog(gm);
    await gm.locator(".tr-cast [data-act=cast][data-submit]").press("Enter");
    await expect(gm.locator(".region.placing")).toBeFocused();
    await gm.keyboard.press("Escape");
    const lift = async () => {
      const shown = () => document.querySelector(".region.placing");
      const time = await stopwatch.time(async () => {
        document.querySelector(".tr-cast [data-act=cast][data-submit]").click();
        while (!shown()) await new Promise((resolve) => setTimeout(resolve));
      });
      shown().dispatchEvent(new KeyboardEvent("keydown", { key: "Escape" }));
      await stopwatch.idle();
      return time;
    };
    report("From Cast to the area under the pointer", await sample(gm, 5, lift), 100);
  },
  ["new", "old"],
);

async function heap(page: Page): Promise<{ bytes: number; nodes: number }> {
  // Floating damage leaves the page when it has faded.
  await page.evaluate(() => Promise.allSettled(document.getAnimations().map(({ finished }) => finished)));
  await page.evaluate(() => stopwatch.idle());
  const session = await page.context().newCDPSession(page);
  for (let pass = 0; pass < 2; pass++) await session.send("HeapProfiler.collectGarbage");
  const { usedSize } = await session.send("Runtime.getHeapUsage");
  const { nodes } = await session.send("Memory.getDOMCounters");
  await session.detach();
  return { bytes: usedSize, nodes };
}

bench(
  "memory",
  async ({ table, report }) => {
    const gm = await table.join("Gamemaster");
    await empower(gm);
    const input = { spell: REBUKE, uuid: CHRISTENG, targets: await muster(gm, 1) };
    await fixDice(gm, 50);
    const hundredCastsAndTwentyOpenings = async ({ spell, uuid, targets }) => {
      const { actor } = fromUuidSync(targets[0]);
      const { sheet } = fromUuidSync(uuid);
      for (let count = 1; count <= 100; count++) {
        await game.system.api.cast(spell, { range: 2, targets });
        if (count % 5 > 0) continue;
        await sheet.render({ force: true });
        await sheet.close();
        await sheet.document.update({ "system.magicPoints.value": 300 });
        await actor.update({ "system.hitPoints.value": actor.system.hitPoints.max });
      }
      await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id));
    };
    await sample(gm, 1, hundredCastsAndTwentyOpenings, input);
    const before = await heap(gm);
    await sample(gm, 1, hundredCastsAndTwentyOpenings, input);
    const halfway = await heap(gm);
    await sample(gm, 1, hundredCastsAndTwentyOpenings, input);
    const after = await heap(gm);
    report("JavaScript heap after 100 casts and 20 sheet openings", before.bytes / 1e6, undefined, "MB");
    report("After as many more, the cards cleared", halfway.bytes / 1e6, undefined, "MB");
    report("After as many again", after.bytes / 1e6, undefined, "MB");
    report("DOM nodes gained over them", after.nodes - before.nodes, 0, "");
  },
  ["new"],
);
