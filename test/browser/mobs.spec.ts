import { BANDIT, HEKKEL } from "../support/fighters.ts";
import { CHRISTENG } from "./support/casting.ts";
import { caughtUp } from "./support/caught-up.ts";
import { bandit, muster, SOLDIER } from "./support/fighters.ts";
import { fromMenu, press } from "./support/keys.ts";
import * as screen from "./support/screen.ts";
import { expect, test } from "./support/table.ts";
import { fixDice, teachSpells } from "./support/world.ts";

const SOLDIERS = ["Arjai", "Dlamu", "Hekkel", "Tsodlan"];

/**
 * Four tough soldiers stand back to back in a ring of twelve bandits, with a priest behind them. Every d100 shows 45:
 * each attack hits for 7, a soldier's shield stops it, and a foe's parry fails, so that 5 get through and kill.
 */
async function ambush(table) {
  const [gm, player] = await Promise.all(["Gamemaster", "Player1"].map((name) => table.join(name)));
  await teachSpells(gm);
  await gm.evaluate(
    async ([soldier, bandit, names, christeng]) => {
      const { scene } = canvas;
      const like = ({ _id, ...source }, name, system) => ({ ...source, name, system: { ...source.system, ...system } });
      const sting = fromUuidSync(christeng).items.getName("Sting").toObject();
      sting.system.resistedBy = "";
      const magic = {
        characteristics: { ...bandit.system.characteristics, int: 14, pow: 14 },
        tradition: "temple",
        magicBonus: 5,
        fixedHitPoints: 5,
        skills: { intensity: { points: 60 }, range: { points: 60 } },
      };
      const [foe, priest, ...soldiers] = await Actor.createDocuments([
        like(bandit, "Bandit", { fixedHitPoints: 5 }),
        { ...like(bandit, "Priest", magic), items: [sting] },
        ...names.map((name) => like(soldier, name, { fixedHitPoints: 200 })),
      ]);
      const at = (actor, x, y) => ({ ...actor.toObject().prototypeToken, actorId: actor.id, x: x * 100, y: y * 100 });
      const ring = [3, 4, 5, 6].flatMap((y) =>
        [4, 5, 6, 7].flatMap((x) => (x % 3 === 1 || y % 3 === 0 ? at(foe, x, y) : [])),
      );
      const block = soldiers.map((each, index) => at(each, 6 - (index % 2), 4 + (index >> 1)));
      await scene.deleteEmbeddedDocuments("Token", [...scene.tokens.keys()]);
      const tokens = await scene.createEmbeddedDocuments("Token", [...block, ...ring, at(priest, 8, 4)]);
      const combat = await Combat.create({ scene: scene.id, active: true });
      const fighters = tokens.map(({ id, actorId }) => ({ tokenId: id, sceneId: scene.id, actorId }));
      await combat.createEmbeddedDocuments("Combatant", fighters);
      await combat.startCombat();
    },
    [HEKKEL, BANDIT, SOLDIERS, CHRISTENG],
  );
  await Promise.all([gm, player].map((page) => fixDice(page, 45)));
  const [tracker, watched] = [await screen.openTab(gm, "Combat"), await screen.openTab(player, "Combat")];
  await expect(watched.locator(".tr-fighter")).toHaveCount(17);
  return { gm, player, tracker, watched };
}

const button = (within, name) => within.getByRole("button", { name, exact: typeof name === "string" });
const rowOf = (tracker, name) =>
  tracker.locator(".combatant").filter({ has: tracker.page().getByText(name, { exact: true }) });
const hitPoints = (page, name) => page.evaluate((name) => game.actors.getName(name).system.hitPoints.value, name);
const tray = (page) => page.getByRole("region", { name: "Waiting for you" });

/** Gives a function that reads how many clicks a page has had since it was last asked. */
async function countClicks(page) {
  await page.evaluate(() => {
    globalThis.clicks = [];
    addEventListener("click", (event) => clicks.push(event), true);
  });
  return () => page.evaluate(() => clicks.splice(0).length);
}

test("twelve foes take the GM two clicks, one takes two, and three blows take a player one or none", async ({
  table,
}) => {
  const { gm, player, tracker, watched } = await ambush(table);
  await player.evaluate(() =>
    game.actors
      .getName("Dlamu")
      .sheet.render({ force: true })
      .then(() => {}),
  );
  const sheet = screen.windowTitled(player, "Dlamu");
  await sheet.getByRole("tab", { name: "Combat" }).click();
  await sheet.getByRole("combobox", { name: "Standing defence" }).selectOption("The best one");
  await screen.closeWindow(sheet);
  await gm.evaluate(() => game.combat.update({ turn: 4 }).then(() => {}));
  const [from, to] = [
    await screen.token(gm, "Bandit").boundingBox(),
    await screen.token(gm, "Bandit 12").boundingBox(),
  ];
  await gm.mouse.move(from.x - 10, from.y - 10);
  await gm.mouse.down();
  await gm.mouse.move(to.x + to.width, to.y + to.height);
  await gm.mouse.up();
  for (const name of SOLDIERS) await screen.token(gm, name).click({ modifiers: ["Shift"] });
  await expect(gm.getByRole("region", { name: "Group attack" })).toContainText("Selected: 12");

  const [gmClicks, playerClicks] = [await countClicks(gm), await countClicks(player)];
  const writes = table.writes.length;
  await button(gm, "Attack the nearest enemies").click();
  await expect(button(tray(player), "Defend")).toHaveCount(3);
  await caughtUp(gm);
  expect(table.writes.length - writes).toBe(2);
  await expect(screen.chatMessages(gm)).toHaveCount(1);
  await expect(screen.lastMessage(gm).locator(".tr-target")).toHaveCount(12);
  // Dlamu has parried one blow by himself, and the other two have cost him 7 − 3 each.
  expect(await hitPoints(player, "Dlamu")).toBe(192);
  await button(tracker, "Next Turn").click();
  await expect(tracker.locator(".combatant.active")).toContainText("Priest");
  await expect(tracker.locator(".combatant.active")).toBeInViewport();
  expect([await gmClicks(), await playerClicks()]).toEqual([2, 0]);

  await button(tray(player).getByRole("group", { name: /Hekkel faces 3 blows/ }), "Defend").click();
  await expect(player.locator(".scrolling-text", { hasText: "−8" }).last()).toBeAttached();
  await expect(rowOf(watched, "Hekkel")).toContainText("192/200");
  expect(await playerClicks()).toBe(1);
  const card = (await screen.openTab(player, "Chat")).locator(".tr-defence-choice", { hasText: "Arjai" });
  await card.getByRole("combobox").first().selectOption("No defence");
  await button(card, "Defend").click();
  await expect.poll(() => hitPoints(player, "Arjai")).toBe(188);
  await screen.openTab(player, "Combat");

  await gm.evaluate(() => game.combat.nextRound().then(() => {}));
  await button(rowOf(tracker, "Bandit 2"), "Attack with Bandit 2's Short spear 50%").click();
  await button(screen.windowTitled(gm, "Short spear"), "Attack").click();
  await expect(screen.lastMessage(gm)).toContainText("Bandit 2 against Dlamu");
  await expect(screen.lastMessage(gm).locator(".tr-blow > :first-child")).toContainText("Parried");
  expect(await gmClicks()).toBe(2);
  await expect(rowOf(tracker, "Bandit 2")).toContainText(/5\/5\s+Parry · Dodge/);
  await expect(rowOf(watched, "Bandit 2").locator(".tr-fighter")).toHaveText("Short spear");

  // Each square is 2 m, of the 30 that a round allows.
  await gm.evaluate(() => canvas.scene.tokens.getName("Tsodlan").move({ x: 500, y: 800 }));
  await caughtUp(player);
  const figure = await screen.token(player, "Tsodlan").boundingBox();
  await screen.token(player, "Tsodlan").hover();
  await player.mouse.down();
  await player.mouse.move(figure.x + 2.5 * figure.width, figure.y + figure.height / 2);
  await expect(player.locator(".waypoint-label")).toHaveText("10 m · 20 m left");
  await gm.evaluate(() => game.combat.nextRound().then(() => {}));
  await expect.poll(() => player.evaluate(() => canvas.scene.tokens.getName("Tsodlan").movementHistory)).toEqual([]);
  await player.mouse.move(figure.x + 3.5 * figure.width, figure.y + figure.height / 2);
  await expect(player.locator(".waypoint-label")).toHaveText("6 m · 24 m left");
});

const HANDS = {
  mouse: {
    use: (control, ...modifiers) => control.click({ modifiers }),
    async fromMenu(token, name) {
      await token.click({ button: "right" });
      await token.page().getByRole("menuitem", { name }).click();
    },
    attackAsGroup: (gm) => button(gm, "Attack the nearest enemies").click(),
    defend: (player) =>
      button(tray(player), /^Defend|^Parry/)
        .first()
        .click(),
  },
  keyboard: {
    use: (control, ...modifiers) => press(control, { key: [...modifiers, "Enter"].join("+") }),
    fromMenu,
    attackAsGroup: (gm) => gm.keyboard.press("Alt+KeyA"),
    async defend(player) {
      await player.keyboard.press("Alt+KeyW");
      await player.keyboard.press("Enter");
    },
  },
};

for (const [name, { use, fromMenu, attackAsGroup, defend }] of Object.entries(HANDS)) {
  test(`four soldiers fight twelve bandits and a priest to the end, by ${name}`, async ({ table }) => {
    const { gm, player, tracker, watched } = await ambush(table);
    const [up, fallen] = [watched.locator(".combatant.active"), watched.locator(".combatant.defeated")];
    const strike = async (soldier, dead) => {
      await expect(up).toContainText(soldier);
      await use(button(up, /^Attack with/), "Shift");
      await expect(fallen).toHaveCount(dead);
    };
    for (const round of [0, 1, 2]) {
      for (const [index, soldier] of SOLDIERS.entries()) {
        await strike(soldier, 4 * round + index + 1);
        await use(button(watched, "End Turn"));
      }
      if (round === 0) await expect(player.locator(".scrolling-text").last()).toHaveText("Struck");
      if (round < 2) {
        await use(button(tracker.locator(".combatant.active"), "Select every Bandit"));
        await attackAsGroup(gm);
        const asks = tray(player).getByRole("group", { name: /:/ });
        await expect(asks.first()).toBeVisible();
        for (let left = await asks.count(); left > 0; left--) {
          await defend(player);
          await expect(asks).toHaveCount(left - 1);
        }
        await use(button(tracker, "Next Turn"));
      }
      await expect(tracker.locator(".combatant.active")).toContainText("Priest");
      if (round === 2) {
        const before = await hitPoints(gm, "Hekkel");
        await use(button(gm, "Target Hekkel"));
        await fromMenu(screen.token(gm, "Priest"), "Open Sheet");
        const sheet = screen.windowTitled(gm, "Priest");
        await use(sheet.locator("[data-act=cast]").first());
        await use(button(screen.windowTitled(gm, "Sting"), /^Cast/).first());
        await expect(screen.lastMessage(gm)).toContainText("Sting");
        await use(button(tracker, "Next Turn"));
        await expect.poll(() => hitPoints(gm, "Hekkel")).toBeLessThan(before);
      } else await use(button(tracker, "Next Turn"));
    }
    await strike("Arjai", 13);
    await expect(watched.locator(".encounter-title")).toHaveText("Round 4");
    await expect(tray(player)).toBeHidden();
  });
}

test("two bandits attack together, and the card says which blow is whose", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await muster(gm);
  await gm.evaluate(
    ([target, ...foes]) => game.system.api.groupAttack(foes, { targets: [target] }),
    [SOLDIER, bandit(1), bandit(2)],
  );
  await expect(screen.lastMessage(gm).locator(".tr-blow > .tr-name")).toHaveText([
    "Bandit 1: Short spear at Hekkel",
    "Bandit 2: Short spear at Hekkel",
  ]);
});
