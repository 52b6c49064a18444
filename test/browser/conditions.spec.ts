import { CHRISTENG, press, raider } from "./support/casting.ts";
import { stateOf } from "./support/fighters.ts";
import * as screen from "./support/screen.ts";
import { expect, loadDice, test } from "./support/table.ts";

const { lastMessage, windowTitled } = screen;

test("a GM sets a status, applies hazards, is warned by the clock, and fights a spirit", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const sees = (uuid, state) => expect.poll(() => stateOf(gm, uuid)).toMatchObject(state);

  await screen.chooseFromMenu(screen.token(gm, "Raider 1"), "Toggle Status");
  await expect(gm.getByRole("option", { name: "Asleep" })).toHaveCount(1);
  await gm.getByRole("combobox", { name: "Status" }).selectOption("Bleeding");
  await press(gm, "Confirm");
  await sees(raider(1), { statuses: ["bleeding"] });

  await screen.targetTokens(gm, "Raider 1");
  await press(await screen.openTab(gm, "Actors"), "Apply a hazard");
  const dialog = windowTitled(gm, "Apply a hazard");
  await dialog.getByLabel("Metres").fill("6");
  await loadDice(gm, [
    [6, 1],
    [6, 2],
    [20, 1],
  ]);
  await press(dialog, "Apply a hazard");
  await sees(raider(1), { hp: 10, statuses: ["bleeding", "prone"] });

  const clock = gm.locator(".tr-clock");
  await clock.locator("[data-act=hour]").click();
  await expect(windowTitled(gm, "Time will do harm")).toContainText("Raider 1: Bleeding.");
  await press(gm, "Treat them, then pass");
  await sees(raider(1), { hp: 10, statuses: ["prone"] });

  const sheet = await screen.openTokenSheet(screen.token(gm, "Raider 1"));
  await press(sheet, "Apply a hazard");
  await dialog.getByLabel("Hazard").selectOption("Poison");
  await dialog.getByRole("spinbutton", { name: "POT" }).fill("4");
  await press(dialog, "Apply a hazard");
  await expect(sheet.locator(".tr-condition")).toHaveText(["Prone", "Poisoned"]);
  await screen.openTab(gm, "Chat");
  await press(sheet, "Lift Prone");
  await loadDice(gm, [[100, 99]]);
  await clock.locator("[data-act=minutes]").dispatchEvent("click");
  await press(gm, "Let time pass");
  await sees(raider(1), { hp: 8, statuses: [] });
  await expect(lastMessage(gm)).toContainText("The poison strikes at half strength");

  await screen.startEditing(sheet);
  await sheet.getByText("Immune to: nothing").click();
  await sheet.getByRole("checkbox", { name: "Afraid" }).check();
  await expect(sheet).toContainText("Immune to: Afraid");
  await sheet.getByLabel("Kind of creature").selectOption("Spirit");
  await sheet.getByText("Body plan, hide and movement").click();
  await sheet.getByRole("combobox", { name: "Body" }).selectOption("none");
  await screen.stopEditing(sheet);
  await expect(sheet).toContainText("A spirit has no body to wound.");
  await gm.evaluate(() => canvas.tokens.get(canvas.scene.tokens.getName("Christeng").id).setTarget(true));
  const round = [
    [100, 1],
    [3, 3],
    [100, 99],
  ];
  await loadDice(gm, [...round, ...round]);
  await press(sheet, "Spirit combat");
  await sees(CHRISTENG, { mp: 21 });
  await press(lastMessage(gm), "Another round");
  await sees(CHRISTENG, { mp: 18 });
});
