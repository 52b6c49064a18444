import { expect, loadDice, test } from "../sandbox/ui/demo-table.ts";
import * as screen from "./support/screen.ts";

const { chatMessages, chooseFromMenu, entry, lastMessage, openTab, say } = screen;

test("chat carries words as text, hides a blind roll until it is revealed, and can be cleared", async ({ table }) => {
  const [gm, player] = await Promise.all([table.join("Gamemaster"), table.join("Player1")]);
  await say(player, "<b>Hello</b>");
  await expect(lastMessage(gm)).toContainText("<b>Hello</b>");
  await chooseFromMenu(lastMessage(player), "Star");
  await expect(lastMessage(gm)).toContainText("Starred");

  await say(player, "/r banana");
  await expect(screen.notifications(player)).toContainText("dice formula");
  await screen.setMessageMode(player, "blind");
  await loadDice(player, [
    [6, 3],
    [6, 4],
  ]);
  await say(player, "/r 2d6");
  await expect(lastMessage(gm).locator(".dice-total")).toHaveText("7");
  await expect(lastMessage(player).locator(".dice-total")).toHaveText("?");
  await chooseFromMenu(lastMessage(gm), "Reveal to Everyone");
  await expect(lastMessage(player).locator(".dice-total")).toHaveText("7");

  await table.reload(player);
  await expect(chatMessages(player)).toHaveText([/Hello/, /2d6/]);
  await gm.getByRole("button", { name: "Clear Chat Log" }).click();
  await gm.getByRole("button", { name: "Yes" }).click();
  await expect(chatMessages(player)).toHaveCount(0);
});

test("a GM creates an actor, gives it to a player and deletes it", async ({ table }) => {
  const [gm, player] = await Promise.all([table.join("Gamemaster"), table.join("Player1")]);
  const [actors, seen] = [await openTab(gm, "Actors"), await openTab(player, "Actors")];
  await expect(seen.getByRole("button")).toHaveText(["Ada"]);
  await actors.getByRole("button", { name: "Create Actor" }).click();
  await gm.getByRole("dialog").getByLabel("Name").fill("Bea");
  await gm.keyboard.press("Enter");
  await screen.closeWindow(screen.windowTitled(gm, "Hero: Bea"));

  await entry(actors, "Bea").click({ button: "right" });
  await gm.getByRole("menuitem", { name: "Configure Ownership" }).click();
  await gm.getByRole("combobox", { name: "Player1" }).selectOption("Owner");
  await gm.getByRole("button", { name: "Confirm" }).click();
  await entry(seen, "Bea").click();
  await expect(player.getByLabel("Health")).toBeEditable();

  await chooseFromMenu(entry(actors, "Bea"), "Delete");
  await gm.getByRole("button", { name: "Yes" }).click();
  await expect(seen.getByRole("button")).toHaveText(["Ada"]);
  await expect(player.locator(".application")).toHaveCount(0);
});

test("settings, the scene's form and a roll table save what was typed", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const settings = await screen.openSettings(gm);
  await settings.getByLabel("Lives").fill("9");
  await screen.saveChanges(settings);
  const scene = await screen.openSceneConfig(gm);
  await scene.getByLabel("Weather").fill("Fog");
  await screen.saveChanges(scene);
  const weather = await screen.openEntry(gm, "Tables", "Weather");
  await weather.getByLabel("Text of 2–2").fill("Hail");
  await screen.saveChanges(weather);
  await screen.setThemes(gm, "Dark", "Light");

  await table.reload(gm);
  const saved = await gm.evaluate(() => [
    game.settings.get("demo", "lives"),
    canvas.scene.flags.demo.weather,
    game.tables.getName("Weather").results.map(({ description }) => description),
  ]);
  expect(saved).toEqual([9, "Fog", ["Rain", "Hail"]]);
  await expect(gm.locator("body")).toContainClass("theme-dark");
  await expect(gm.locator(".chat-log")).toContainClass("theme-light");
});

test("a player reads a journal without its secrets, and keeps a sheet on the hotbar", async ({ table }) => {
  const page = await table.join("Player1");
  await expect(page.getByRole("banner")).toContainText("not Foundry");
  const journal = await screen.openEntry(page, "Journal", "Rumours");
  await expect(journal.locator(".journal-page-content")).toHaveText("Ask Ada.");
  await screen.drag(journal.getByText("Ada"), screen.hotbarSlot(page, 2));
  await expect(screen.hotbarSlot(page, 2)).toHaveAccessibleName("Display Ada");
  await page.keyboard.press("2");
  await expect(screen.windowTitled(page, "Hero: Ada")).toBeVisible();
});
