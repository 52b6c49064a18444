import { beforeEach, describe, expect, it, vi } from "vitest";
import { EVERY_VARIANT } from "../../sandbox/shared/variants.ts";
import { holdBolt, sitDown, sting } from "./support/spells.ts";
import { BOB, CHRISTENG, raider } from "./support/table.ts";

const figures = (client) => [client.mp(CHRISTENG), client.hp(raider(1))];
const states = ({ system: { ledger } }) => [ledger.pay.state, ledger.t0.state];
const onRaider = ({ parentUuid, documentName }) => documentName === "Actor" && parentUuid === raider(1);
const onCard = ({ action, documentName }) => action === "update" && documentName === "ChatMessage";
const retry = (client, { id }) => client.src("play/engine/post.ts").retryCard(id);

function signal() {
  let resolve;
  return { promise: new Promise((done) => (resolve = done)), resolve };
}

// Each write that is made to fail is noted in the console.
beforeEach(() => void vi.spyOn(console, "warn").mockImplementation(() => {}));

describe.each([
  ["as documented", {}],
  ["with every doubt against us", EVERY_VARIANT],
])("in a Foundry that works %s", (_how, variants) => {
  it.each([
    ["refuses every batch", "refuseBatch", {}],
    ["stops every batch halfway", "stopBatch", {}],
    ["drops the target from every batch", "dropFromBatch", { when: onRaider }],
  ])("lands a cast and its Undo once where it %s", async (_what, fault, options) => {
    const [table, gm, player] = await sitDown(["Gamemaster", "Player1"], { variants });
    table.fail(fault, options);
    const before = table.writes.length;
    const card = await sting(player);
    await table.idle();
    expect([figures(player), figures(gm), states(card)]).toEqual([
      [21, 10],
      [21, 10],
      ["done", "done"],
    ]);
    expect(table.writes.slice(before).filter(({ batch }) => batch).length).toBeLessThanOrEqual(5);
    await gm.api.undo(card.id);
    await table.idle();
    expect(figures(player)).toEqual([24, 13]);
  });

  it("holds and breaks a spell with every batch refused, and its fumble's card is really posted", async () => {
    const [table, gm, bob] = await sitDown(["Gamemaster", "Player2"], { variants });
    table.fail("refuseBatch");
    await holdBolt(bob);
    await gm.api.damage(5, { targets: [BOB] });
    await table.idle();
    for (const client of [gm, bob])
      expect(client.game.messages.map(({ type }) => type)).toEqual(["cast", "adjustment", "fumble"]);
    expect([bob.actor(BOB).system.pendingCasts, bob.actor(BOB).system.pending]).toEqual([{}, {}]);
  });
});

it("gives up batches where they are always refused, so that the errors stop", async () => {
  const [table, gm] = await sitDown(["Gamemaster"]);
  table.fail("refuseBatch");
  const before = table.writes.length;
  for (let cast = 0; cast < 4; cast++) await sting(gm, 1);
  expect([figures(gm), table.writes.slice(before).filter(({ batch }) => batch).length]).toEqual([[20, 9], 4]);
});

it("claims no wound that a module has vetoed, and Retry lands it once", async () => {
  const [table, gm, player] = await sitDown(["Gamemaster", "Player1"]);
  const veto = gm.Hooks.on("preUpdateActor", (actor) => !actor.isToken);
  const card = await sting(player);
  await table.idle();
  expect([figures(player), states(card)]).toEqual([
    [21, 13],
    ["done", "failed"],
  ]);

  gm.Hooks.off("preUpdateActor", veto);
  await Promise.allSettled([retry(gm, card), retry(player, card)]);
  await table.idle();
  expect([figures(player), states(card), gm.actor(CHRISTENG).system.pending]).toEqual([[21, 10], ["done", "done"], {}]);
  await gm.api.undo(card.id);
  expect(figures(gm)).toEqual([24, 13]);
});

it("offers Retry for an Undo that could not be stored", async () => {
  const [table, gm] = await sitDown(["Gamemaster"]);
  const card = await sting(gm);
  const lifts = ["dropFromBatch", "refusePlain"].map((fault) => table.fail(fault, { when: onRaider }));
  await gm.api.undo(card.id);
  await table.idle();
  const controls = () => gm.src("play/engine/controls.ts").controlsOf(gm.src("play/engine/card.ts").cardIn(card));
  expect([figures(gm), controls().retry]).toEqual([[24, 10], true]);
  for (const lift of lifts) lift();
  await retry(gm, card);
  expect([figures(gm), controls().retry]).toEqual([[24, 13], false]);
});

it("keeps on its caster a cast whose card can't be written, and never does it again", async () => {
  const [table, gm] = await sitDown(["Gamemaster"]);
  const lifts = ["dropFromBatch", "refusePlain"].map((fault) => table.fail(fault, { when: onCard }));
  const casting = sting(gm);
  await expect.poll(() => Object.keys(gm.actor(CHRISTENG).system.pending)).toHaveLength(1);
  await table.idle();
  for (const lift of lifts) lift();
  await gm.game.time.advance(1);
  const card = await casting;
  await table.idle();
  expect([figures(gm), states(card), gm.actor(CHRISTENG).system.pending]).toEqual([[21, 10], ["done", "done"], {}]);
});

it("kills a raider though a module throws at his icon", async () => {
  const [table, gm] = await sitDown(["Gamemaster"]);
  gm.CONFIG.ActiveEffect.documentClass.prototype._preCreate = () => Promise.reject(new Error("A module's fault"));
  await gm.actor(raider(1)).update({ "system.hitPoints.value": 3 });
  await sting(gm, 4);
  await table.idle();
  expect(figures(gm)).toEqual([20, -1]);
});

it("loses nothing to a slow Assistant's late write when a GM joins and plays on", async () => {
  const [table, player] = await sitDown(["Player1"]);
  const assistant = await table.join("Assistant");
  const { modifyBatch } = assistant.foundry.documents;
  const [sent, arrives] = [signal(), signal()];
  assistant.foundry.documents.modifyBatch = async (operations) => {
    sent.resolve();
    await arrives.promise;
    return modifyBatch(operations);
  };
  const first = sting(player);
  await sent.promise;
  const gm = await table.join("Gamemaster");
  await first;
  await sting(player, 2);
  await gm.api.heal(1, { targets: [raider(1)] });
  arrives.resolve();
  await table.idle();
  expect(figures(gm)).toEqual([24 - 3 - 2, 13 - 3 - 2 + 1]);
});

it("keeps the MP regained when the clock is turned back while a cast is being stored", async () => {
  const [table, gm] = await sitDown(["Gamemaster"]);
  // POW 16 regains a point in 90 minutes.
  const { modifyBatch } = gm.foundry.documents;
  gm.foundry.documents.modifyBatch = async (operations) => {
    gm.foundry.documents.modifyBatch = modifyBatch;
    await gm.game.time.set(3 * 90 * 60);
    await gm.game.time.set(0);
    return modifyBatch(operations);
  };
  await sting(gm, 3);
  await table.idle();
  expect(gm.mp(CHRISTENG)).toBe(24 + 3 - 3);
});

it("lets a GM's older tab cast at once, and only one tab writes", async () => {
  const [table, older] = await sitDown(["Gamemaster", "Gamemaster"]);
  const before = table.writes.length;
  await sting(older);
  await table.idle();
  // The claim to write, the card and its settlement.
  expect([figures(older), table.writes.length - before]).toEqual([[21, 10], 3]);
});
