import { readFileSync } from "node:fs";
import { beforeEach, expect, it, vi } from "vitest";
import words from "../../lang/en/self-check.json" with { type: "json" };
import { STAGED_ERROR } from "../../sandbox/server/faults.ts";
import { EVERY_VARIANT } from "../../sandbox/shared/variants.ts";
import { SCREEN_BREAKS } from "../browser/support/broken-screen.ts";
import { BREAKS } from "./support/broken-foundry.ts";
import { joinAsGamemaster, openTable } from "./support/table.ts";

const probesOf = (gm) => gm.src("play/self-check/run.ts").PROBES;

/** Runs the probes with these ids, or all of them. */
function selfCheck(gm, ids = Object.keys(probesOf(gm)), limits = {}, onResult = undefined) {
  const probes = Object.fromEntries(ids.map((id) => [id, probesOf(gm)[id]]));
  return gm.src("play/self-check/run.ts").runSelfCheck(probes, onResult, limits);
}

const notHeld = (results) => results.filter(({ verdict }) => verdict !== "held");

/** One batch of the self-check's is meant to be refused. */
function expectRefusal(table) {
  const errors = table.errors.splice(0).filter((error) => !error.includes(STAGED_ERROR));
  expect(errors).toEqual([expect.stringMatching(/already exists/)]);
}

/** The server keeps an empty list for a kind of document that it once held. */
async function worldOf(table) {
  return Object.entries(await table.savedWorld()).filter(([, documents]) => documents.length > 0);
}

/* Each failure is noted in the console. */
beforeEach(() => void vi.spyOn(console, "warn").mockImplementation(() => {}));

it.each([
  ["the active GM", "Gamemaster", {}],
  ["a second GM, with every doubt against us", "Assistant", EVERY_VARIANT],
])("holds for %s in a barren world that confirms effects, and nobody notices", async (_who, name, variants) => {
  const table = await openTable({ variants });
  const [first, player] = [await table.join("Gamemaster"), await table.join("Player1")];
  const gm = name === "Gamemaster" ? first : await table.join(name);
  await gm.game.settings.set("temples-and-runes", "zone", "barren");
  await gm.game.settings.set("temples-and-runes", "confirmEffects", true);
  const noticed = [];
  for (const hook of ["createActor", "createItem", "createScene", "createChatMessage"])
    player.Hooks.on(hook, ({ visible, uuid }) => visible && noticed.push(uuid));
  for (const hook of ["updateWorldTime", "updateSetting"]) player.Hooks.on(hook, () => noticed.push(hook));
  const [before, fairDie] = [await worldOf(table), gm.CONFIG.Dice.randomUniform];
  const crossings = [];
  first.Hooks.on("createChatMessage", ({ system }) => crossings.push(...(system.facts?.encounters ?? [])));

  const results = await selfCheck(gm);

  expectRefusal(table);
  // Only the crossing that it waits for is made, so none can still be settling when its scene is removed.
  expect(crossings).toHaveLength(1);
  expect(notHeld(results)).toEqual([]);
  expect(results).toHaveLength(Object.keys(BREAKS).length + 1);
  expect(await worldOf(table)).toEqual(before);
  expect([noticed, player.toasts, gm.CONFIG.Dice.randomUniform]).toEqual([[], [], fairDie]);
});

it("reports each behaviour that is broken, and clears up every time", { timeout: 60_000 }, async () => {
  const table = await openTable();
  const gm = await table.join("Gamemaster");
  const before = await worldOf(table);
  for (const [id, { stage, says, after = id }] of Object.entries(BREAKS)) {
    const mend = stage(gm, table);
    const results = await selfCheck(gm, [...new Set(["create", after, id])], { patienceMs: 400 });
    mend();
    expect.soft(notHeld(results), id).toEqual([{ id, verdict: "failed", detail: expect.stringMatching(says) }]);
    expect.soft(await worldOf(table), id).toEqual(before);
  }
  expectRefusal(table);
});

it("plays on with every batch refused, and blames only the batches", async () => {
  const table = await openTable();
  const gm = await table.join("Gamemaster");
  table.fail("refuseBatch");
  const results = await selfCheck(gm);
  expect(notHeld(results).map(({ id }) => id)).toEqual(["batch", "tokenMove", "tokenCombatant"]);
});

it("doesn't try what needs a failed step, and its report says so, with the build and the modules", async () => {
  const gm = await joinAsGamemaster();
  gm.game.modules.set("spoiler", { id: "spoiler", version: "1.2", active: true });
  gm.game.modules.set("idle", { id: "idle", version: "3", active: false });
  gm.Hooks.on("templesAndRunes.preCast", () => false);
  const results = await selfCheck(gm, ["create", "cast", "undo"]);
  expect(gm.src("play/self-check/report.ts").reportOf(results, "A browser").split("\n")).toEqual([
    expect.stringMatching(/^Temples & Runes [\d.]+, Foundry 14\.368$/),
    "A browser",
    "Modules: spoiler 1.2",
    "2 held, 1 failed, 1 not tried.",
    "Held [create] Create a priest, an NPC and their tokens",
    expect.stringMatching(/^Failed \[cast\] Cast at two unlinked tokens, and wound each: .*module/),
    "Not tried [undo] Undo the cast: An earlier step didn't make what this one needs.",
    "Held [remove] Remove the scratch documents",
  ]);
});

it("gives up on a write that Foundry never answers", async () => {
  const gm = await joinAsGamemaster();
  gm.CONFIG.Item.documentClass.prototype._preCreate = () => new Promise(() => {});
  const [stuck] = await selfCheck(gm, ["dryUpdate"], { longestMs: 200 });
  expect(stuck).toEqual({ id: "dryUpdate", verdict: "failed", detail: "Foundry never answered." });
});

it("names what it could not remove, and the next run removes it though its window fails", async () => {
  const table = await openTable();
  const gm = await table.join("Gamemaster");
  const before = await worldOf(table);
  const lift = table.fail("refusePlain", {
    when: ({ action, documentName }) => action + documentName === "deleteScene",
  });
  const results = await selfCheck(gm, ["create", "cast"]);
  expect(notHeld(results)).toEqual([
    { id: "remove", verdict: "failed", detail: expect.stringMatching(/is \["Scene\.\w+"\]/) },
  ]);
  lift();
  const broken = () => Promise.reject(new Error("The window is gone."));
  await expect(selfCheck(gm, ["create"], {}, broken)).rejects.toThrow("The window is gone.");
  expect(await worldOf(table)).toEqual(before);
});

it("is for a GM alone", async () => {
  const table = await openTable();
  await expect(selfCheck(await table.join("Player1"))).rejects.toMatchObject({ refusals: [{ code: "gmOnly" }] });
  expect(table.writes).toEqual([]);
});

it("has a probe, words and a broken sandbox for each that the page of assumptions names, and no others", async () => {
  const page = readFileSync(new URL("../../docs/foundry-assumptions.md", import.meta.url), "utf8");
  const lastCells = (heading) => {
    const section = page.split(`\n## ${heading}\n`)[1].split("\n## ")[0];
    const rows = section.split("\n").filter((line) => /^\| [^-]/.test(line));
    return rows.map((row) => row.split("|").at(-2).trim()).filter((cell) => cell !== "Self-check");
  };
  const cells = [...lastCells("Checking it in your Foundry"), ...lastCells("Still assumed")];
  expect(cells.filter((cell) => !/^(`\w+`(, )?)+$|^No: \w/.test(cell))).toEqual([]);
  const named = new Set(cells.flatMap((cell) => (cell.startsWith("No") ? [] : cell.match(/\w+/g))));
  const probes = Object.keys(probesOf(await joinAsGamemaster()));
  const all = [...probes, ...Object.keys(SCREEN_BREAKS), "remove"].sort();
  expect(Object.keys(BREAKS)).toEqual(probes);
  expect([...named].sort()).toEqual(all);
  expect(Object.keys(words.TR.SelfCheck.probe).sort()).toEqual(all);
});
