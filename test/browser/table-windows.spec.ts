import { expect, test } from "../sandbox/ui/demo-table.ts";
import { detach, drag, entry, notifications, openActor, openCompendium, windowTitled } from "./support/screen.ts";

const health = (page) => page.evaluate(() => game.actors.getName("Ada").system.health.value);

test("a sheet saves as it is edited, and an observer sees the change but can make none", async ({ table }) => {
  const [owner, observer] = await Promise.all([table.join("Player1"), table.join("Player2")]);
  const [sheet, seen] = [await openActor(owner, "Ada"), await openActor(observer, "Ada")];
  await sheet.getByLabel("Health").fill("4");
  await owner.keyboard.press("Tab");
  await expect(seen.getByLabel("Health")).toHaveValue("4");
  await expect(seen.getByLabel("Health")).toBeDisabled();
  await expect(seen.getByRole("button", { name: "Heal" })).toBeDisabled();

  await sheet.getByRole("img", { name: "Portrait" }).click();
  await owner.getByLabel("Image path").fill("icons/svg/skull.svg");
  await owner.keyboard.press("Enter");
  await expect(seen.getByRole("img", { name: "Portrait" })).toHaveAttribute("src", "icons/svg/skull.svg");

  await sheet.getByRole("button", { name: "Edit text" }).click();
  await owner.keyboard.type("Left-handed");
  await sheet.getByRole("button", { name: "Save text" }).click();
  await expect(seen.locator("prose-mirror")).toHaveText("Left-handed");
  await expect(sheet.locator("prose-mirror")).toBeVisible();
});

test("redrawing a sheet doubles no action", async ({ table }) => {
  const page = await table.join("Player1");
  const sheet = await openActor(page, "Ada");
  await page.evaluate(() => Promise.all(Array.from({ length: 10 }, () => game.actors.getName("Ada").sheet.render())));
  await sheet.getByRole("button", { name: "Heal" }).click();
  await expect(sheet.getByLabel("Health")).toHaveValue("11");
  expect(table.writes).toHaveLength(1);
});

test("an invalid value is refused aloud and not saved", async ({ table }) => {
  const page = await table.join("Player1");
  table.expectError(/name/);
  await (await openActor(page, "Ada")).getByLabel("Name").fill("");
  await page.keyboard.press("Tab");
  await expect(notifications(page)).toContainText("name");
  expect(table.writes).toHaveLength(0);
});

test("a window moves, resizes, closes by Escape, and works when detached", async ({ table }) => {
  const page = await table.join("Player1");
  const sheet = await openActor(page, "Ada");
  const pull = async (selector, dx, dy) => {
    const { x, y } = await sheet.locator(selector).boundingBox();
    await page.mouse.move(x + 6, y + 6);
    await page.mouse.down();
    await page.mouse.move(x + 6 + dx, y + 6 + dy);
    await page.mouse.up();
  };
  const before = await sheet.boundingBox();
  await pull(".window-title", -100, -50);
  await pull(".window-resize-handle", 40, 30);
  expect(await sheet.boundingBox()).toEqual({
    x: before.x - 100,
    y: before.y - 50,
    width: before.width + 40,
    height: before.height + 30,
  });
  await page.keyboard.press("Escape");
  await expect(sheet).toHaveCount(0);

  const popup = await detach(await openActor(page, "Ada"));
  await popup.getByRole("button", { name: "Heal" }).click();
  await expect(popup.getByLabel("Health")).toHaveValue("11");
  expect(await health(page)).toBe(11);
});

test("an item drags from a compendium to a sheet, and is not copied by a drop on its own sheet", async ({ table }) => {
  const page = await table.join("Player1");
  const tools = await openCompendium(page, "Tools");
  await tools.getByRole("searchbox").fill("ro");
  await expect(tools.getByRole("listitem")).toHaveText(["Rope"]);
  const sheet = await openActor(page, "Ada");
  await drag(entry(tools, "Rope"), sheet);
  await expect(sheet.getByRole("listitem")).toHaveText(["Rope"]);
  await drag(sheet.getByRole("listitem"), sheet.getByRole("img", { name: "Portrait" }));
  await sheet.getByRole("button", { name: "Heal" }).click();
  await expect(sheet.getByLabel("Health")).toHaveValue("11");
  await expect(sheet.getByRole("listitem")).toHaveText(["Rope"]);
});

test("a dialog gives its form's values, or null when dismissed, and cleans its content", async ({ table }) => {
  const page = await table.join("Player1");
  const ask = () =>
    page.evaluate(() => {
      const content = '<input type="number" name="a.b" value="3"><input type="checkbox" name="on" checked><svg></svg>';
      return foundry.applications.api.DialogV2.input({ window: { title: "How many?" }, content });
    });
  const dialog = windowTitled(page, "How many?");
  const answered = ask();
  await expect(dialog).toBeVisible();
  await expect(dialog.locator("svg")).toHaveCount(0);
  await dialog.getByRole("button", { name: "Confirm" }).click();
  expect(await answered).toEqual({ "a.b": 3, on: true });
  await expect(dialog).toHaveCount(0);

  const dismissed = ask();
  await dialog.getByRole("spinbutton").press("Escape");
  expect(await dismissed).toBeNull();
});

test("a notification escapes only its format values", async ({ table }) => {
  const page = await table.join("Player1");
  await page.evaluate(() => {
    ui.notifications.info("Hello, <b>x</b>");
    ui.notifications.info("DEMO.Greeting", { format: { name: "<b>x</b>" } });
  });
  await expect(notifications(page)).toHaveText(["Hello, <b>x</b>", "Hello, x"]);
});
