import { expect, loadDice, test } from "../sandbox/ui/demo-table.ts";
import * as screen from "./support/screen.ts";

const { chooseFromMenu, openTab, token } = screen;
const placeOf = (page, name) =>
  page.evaluate((name) => {
    const { x, y } = canvas.scene.tokens.getName(name);
    return [x, y];
  }, name);
const targets = (page) => page.evaluate(() => [...game.user.targets].map(({ name }) => name));

test("a player moves their own token and targets another, and cannot see a hidden one", async ({ table }) => {
  const [gm, player] = await Promise.all([table.join("Gamemaster"), table.join("Player1")]);
  await expect(token(gm, "Lurker")).toBeVisible();
  await expect(token(player, "Lurker")).toHaveCount(0);
  await token(player, "Ogre").press("ArrowDown");
  await screen.moveToken(token(player, "Ada"), -1, 2);
  await expect.poll(() => placeOf(gm, "Ada")).toEqual([0, 300]);
  await token(player, "Ada").dragTo(player.locator("#board"), { targetPosition: { x: 6.5 * 64, y: 5.5 * 64 } });
  await expect.poll(() => placeOf(gm, "Ada")).toEqual([600, 500]);
  expect(await placeOf(gm, "Ogre")).toEqual([400, 100]);

  await token(player, "Ogre").hover();
  await player.keyboard.press("t");
  await expect(gm.getByRole("img", { name: "Targeted by Player1" })).toHaveCount(1);
  expect(await targets(player)).toEqual(["Ogre"]);
  await screen.targetTokens(player, "Ada", "Ogre");

  await token(gm, "Lurker").click();
  await token(gm, "Ogre").click({ modifiers: ["Shift"] });
  await chooseFromMenu(token(gm, "Lurker"), "Add to Combat");
  await expect(gm.locator("#combat .combatant")).toHaveCount(2);
  await chooseFromMenu(token(gm, "Ogre"), "Delete");
  await expect.poll(() => targets(player)).toEqual(["Ada"]);
  await token(gm, "Ada").click({ modifiers: ["Shift"] });
  await chooseFromMenu(token(gm, "Ada"), "Hide");
  await expect.poll(() => gm.evaluate(() => canvas.scene.tokens.getName("Ada").hidden)).toBe(true);
  await chooseFromMenu(token(gm, "Ada"), "Show");
  await expect(token(player, "Lurker")).toBeVisible();
});

test("a GM drops an actor on the map, wounds a token from its bar and gives it a status", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await screen.drag(screen.entry(await openTab(gm, "Actors"), "Ogre"), gm.locator("#board"), { x: 96, y: 288 });
  await expect(token(gm, "Ogre")).toHaveCount(2);

  await chooseFromMenu(token(gm, "Ada"), "Edit First Bar");
  await gm.getByLabel("Value").fill("-3");
  await gm.keyboard.press("Enter");
  await expect(gm.getByRole("meter", { name: "Ada: first bar" })).toHaveAttribute("aria-valuenow", "7");
  await chooseFromMenu(token(gm, "Ada"), "Toggle Status");
  await gm.getByRole("combobox", { name: "Status" }).selectOption("Prone");
  await gm.getByRole("button", { name: "Confirm" }).click();
  await expect(gm.getByRole("img", { name: "Prone" })).toBeVisible();
  await token(gm, "Ada").dblclick();
  await expect(gm.getByLabel("Health")).toHaveValue("7");
});

test("the tracker orders a fight and passes the turn", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await screen.addToCombat(token(gm, "Ada"), token(gm, "Ogre"));
  const tracker = await openTab(gm, "Combat");
  await loadDice(gm, [
    [20, 5],
    [20, 17],
  ]);
  await tracker.getByRole("button", { name: "Roll initiative for Ada" }).click();
  await expect(tracker).toContainText("5");
  await tracker.getByRole("button", { name: "Roll initiative for Ogre" }).click();
  await expect(tracker.getByRole("listitem")).toHaveText(["Ogre17", "Ada5"]);
  await tracker.getByRole("button", { name: "Begin Combat" }).click();
  await expect(tracker.locator(".combatant.active")).toContainText("Ogre");
  await expect(tracker.getByRole("button", { name: "Next Turn" })).toBeFocused();
  await tracker.getByRole("button", { name: "Next Turn" }).click();
  await expect(tracker.locator(".combatant.active")).toContainText("Ada");
  await tracker.getByRole("button", { name: "Next Round" }).click();
  await expect(tracker).toContainText("Round 2");
  await tracker.getByRole("button", { name: "End Combat" }).click();
  await gm.getByRole("button", { name: "Yes" }).click();
  await expect(tracker).toContainText("No combat");
});

test("a GM draws a region, gives it a behaviour, moves it and deletes it", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const regions = () => gm.evaluate(() => canvas.scene.toObject().regions);
  await gm.getByRole("button", { name: "Draw a region" }).click();
  const board = gm.locator("#board");
  await board.dragTo(board, { sourcePosition: { x: 64, y: 256 }, targetPosition: { x: 192, y: 320 } });
  await gm.getByRole("button", { name: "Add Behaviour" }).click();
  await gm.getByRole("button", { name: "Confirm" }).click();
  await gm.getByLabel("Depth").fill("4");
  await gm.keyboard.press("Enter");
  const handle = board.getByRole("button", { name: "Region" });
  await expect(gm.getByLabel("Depth")).toHaveCount(0);
  await handle.press("ArrowRight");
  await expect
    .poll(regions)
    .toMatchObject([
      { shapes: [{ x: 200, y: 400, width: 200, height: 100 }], behaviors: [{ type: "mud", system: { depth: 4 } }] },
    ]);
  await chooseFromMenu(handle, "Delete");
  await expect.poll(regions).toEqual([]);
});

test("a player places a region without saving it, or cancels", async ({ table }) => {
  const page = await table.join("Player1");
  const place = () =>
    page.evaluate(async () => {
      const shapes = [{ type: "circle", x: 0, y: 0, radius: 150 }];
      return (await canvas.regions.placeRegion({ name: "Blast", shapes }, { create: false }))?.toObject().shapes;
    });
  const placed = place();
  await screen.placeRegionAt(page, 3, 2);
  expect(await placed).toMatchObject([{ x: 300, y: 200, radius: 150 }]);
  const cancelled = place();
  await page.getByRole("application").press("Escape");
  expect(await cancelled).toBeUndefined();
  expect(table.writes).toHaveLength(0);
});
