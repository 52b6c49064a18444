/** Play that is cut short: by a partner who leaves, a fight that ends, a clock that leaps. */
import {
  BOB,
  button,
  cardOf,
  castDialog,
  change,
  CHRISTENG,
  give,
  magicPoints,
  makeSorcerer,
  spellOf,
  valueOf,
} from "./support/casting.ts";
import { caughtUp } from "./support/caught-up.ts";
import * as screen from "./support/screen.ts";
import { expect, test } from "./support/table.ts";
import {
  advanceTime,
  callApi,
  fixDice,
  MIGHT,
  RAIDERS,
  raidersHitPoints,
  remove,
  STING,
  teachSpells,
} from "./support/world.ts";

const heldWall = (element) => ({
  [element]: { effect: 1 },
  stasis: { duration: 1 },
  mastery: { shape: 1 },
  hold: true,
  targets: [],
});

test("when a partner in a combined cast leaves or dies, the GM acts for them and the other is not stuck", async ({
  table,
}) => {
  const [gm, bob, partner] = await Promise.all(["Gamemaster", "Player2", "Player1"].map((user) => table.join(user)));
  await makeSorcerer(gm, BOB, { Air: 1, Stasis: 1, Mastery: 1 });
  await makeSorcerer(gm, CHRISTENG, { Earth: 1, Stasis: 1, Mastery: 1 });
  const air = await give(gm, BOB, "rune-spells", "Wall of Air");
  const earth = await give(gm, CHRISTENG, "rune-spells", "Wall of Earth");
  await caughtUp(bob, partner);
  for (const page of [gm, bob, partner]) await fixDice(page, 50);
  const held = await callApi(bob, "cast", air, heldWall("air"));
  await button(cardOf(bob, held), "Combine on a signal").click();
  await callApi(partner, "cast", earth, heldWall("earth"));
  await partner.close();

  const shared = (page) => page.locator(".tr-card-combination");
  await button(shared(gm), "Join with Christeng's Wall of Earth").click();
  await expect(button(shared(bob), "Release together")).toBeVisible();

  await change(gm, CHRISTENG, { "system.hitPoints.value": -5 });
  await expect(button(shared(bob), "Release together")).toHaveCount(0);
  await button(cardOf(bob, held), "Release").click();
  await expect.poll(() => valueOf(gm, BOB, "spells.0.name")).toBe("Wall of Air");
  expect([await valueOf(gm, BOB, "pendingCasts"), await valueOf(gm, CHRISTENG, "pendingCasts")]).toEqual([{}, {}]);
});

test("when combat ends during a cast, the caster cancels it for nothing or finishes it", async ({ table }) => {
  const [gm, player] = await Promise.all([table.join("Gamemaster"), table.join("Player1")]);
  await teachSpells(player);
  await fixDice(player);
  for (const [choice, left] of [
    ["Cancel", [24, 13]],
    ["Cast now", [15, 4]],
  ]) {
    await gm.evaluate(async () => {
      await canvas.scene.tokens.getName("Christeng").toggleCombatant();
      await game.combat.startCombat();
    });
    await caughtUp(player);
    const id = await callApi(player, "cast", STING, { intensity: 9, targets: [RAIDERS[0]] });
    await expect(button(cardOf(player, id), "Cast now")).toHaveCount(0);
    await remove(gm, await gm.evaluate(() => game.combat.uuid));
    await button(cardOf(player, id), choice).click();
    await expect.poll(() => valueOf(gm, CHRISTENG, "pendingCasts")).toEqual({});
    expect([await magicPoints(gm, CHRISTENG), (await raidersHitPoints(gm))[0]]).toEqual(left);
  }
});

test("a leap of ten years ends every spell in one notice, and going back revives none", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await teachSpells(gm);
  await fixDice(gm);
  for (const duration of [0, 3]) await callApi(gm, "cast", MIGHT, { intensity: 2, duration, targets: [] });
  const cards = await screen.chatMessages(gm).count();
  const tenYears = 3650 * 86_400;
  await advanceTime(gm, tenYears);
  const full = await valueOf(gm, CHRISTENG, "magicPoints.max");
  await expect
    .poll(async () => [await magicPoints(gm, CHRISTENG), await valueOf(gm, CHRISTENG, "running")])
    .toEqual([full, {}]);

  await advanceTime(gm, -tenYears);
  await callApi(gm, "cast", STING, { intensity: 4, targets: [RAIDERS[0]] });
  await advanceTime(gm, tenYears);
  await table.reload(gm);
  expect([await magicPoints(gm, CHRISTENG), await valueOf(gm, CHRISTENG, "running")]).toEqual([full - 4, {}]);
  await expect(screen.chatMessages(gm)).toHaveCount(cards + 2);
});

test("the built-in fumble table serves again once the world's copy is deleted", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const copy = await gm.evaluate(async () => {
    const results = [{ name: "Our own mishap", range: [1, 100] }];
    return (await RollTable.create({ name: "Ours", results, flags: { [game.system.id]: { fumbles: "rune" } } })).uuid;
  });
  const fumble = async () => {
    await callApi(gm, "cast", await spellOf(gm, BOB, "Bolt of Fire"), { targets: [RAIDERS[0]] });
    return gm.evaluate(() => game.messages.contents.findLast(({ type }) => type === "fumble").system.facts.result);
  };
  await fixDice(gm, 100);
  expect((await fumble()).name).toBe("Our own mishap");
  await remove(gm, copy);
  await change(gm, BOB, { "system.magicPoints.value": 16 });
  expect((await fumble()).name).toMatch(/^(?!Our own)\S/);
});

test("gear is moved whole or not at all, and a detached sheet works as a docked one does", async ({ table }) => {
  const [gm, player] = await Promise.all([table.join("Gamemaster"), table.join("Player1")]);
  await teachSpells(gm);
  await change(gm, BOB, { "ownership.default": 2 });
  const staves = () =>
    gm.evaluate((uuids) => uuids.map((uuid) => fromUuidSync(uuid).itemTypes.weapon.length), [CHRISTENG, BOB]);
  const dropBobsStaff = async (page) => {
    const sheet = await screen.openActor(page, "Christeng");
    const data = JSON.stringify({ type: "Item", uuid: await spellOf(page, BOB, "Quarterstaff") });
    await sheet.locator(".tr-banner").evaluate((node, data) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.setData("text/plain", data);
      for (let times = 2; times--;) node.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }, data);
    return sheet;
  };
  const sheet = await dropBobsStaff(player);
  await expect(screen.notifications(player).last()).toContainText("Quarterstaff");
  expect(await staves()).toEqual([1, 1]);
  await dropBobsStaff(gm);
  await expect.poll(staves).toEqual([2, 0]);

  await fixDice(player);
  const popup = await screen.detach(sheet);
  await popup.getByRole("spinbutton", { name: "Strength" }).fill("14");
  await popup.getByRole("tab", { name: "Magic" }).click();
  await button(popup, "Cast Might").click();
  await button(castDialog(popup), "Cast").click();
  await expect(popup.getByRole("spinbutton", { name: "Magic points" })).toHaveValue("23");
  await expect.poll(() => valueOf(gm, CHRISTENG, "stats.str")).toBe(15);
});
