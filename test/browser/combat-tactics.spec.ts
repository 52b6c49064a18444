import { button, press } from "./support/casting.ts";
import { bandit, muster, SOLDIER, stateOf } from "./support/fighters.ts";
import * as screen from "./support/screen.ts";
import { expect, loadDice, test } from "./support/table.ts";

test("a fighter draws a second weapon, strikes with both, throws and fetches a javelin, and stands up", async ({
  table,
}) => {
  const gm = await table.join("Gamemaster");
  await muster(gm);
  await screen.targetTokens(gm, "Bandit 1");
  const sheet = await screen.openActor(gm, "Hekkel");
  await sheet.getByRole("tab", { name: "Combat" }).click();
  for (const name of ["Dagger", "Javelin"]) {
    await sheet.getByLabel("Name a weapon to add").fill(name);
    await sheet.getByLabel("Name a weapon to add").press("Enter");
    await expect(sheet.getByLabel(`${name} is in hand`)).not.toBeChecked();
  }
  await sheet.getByRole("combobox", { name: "Left arm holds" }).selectOption("Dagger");
  await expect(sheet.getByLabel("Target shield is in hand")).not.toBeChecked();
  await sheet.getByLabel("As a second weapon").fill("40");
  await sheet.getByLabel("As a second weapon").press("Enter");
  await expect(sheet.getByLabel("As a second weapon")).toHaveAttribute("value", "40");

  await press(sheet, "Broadsword");
  const dialog = screen.windowTitled(gm, ": Broadsword");
  await dialog.getByText("Tactics").click();
  await expect(dialog.locator(".tr-tactics .tr-label")).toHaveText([
    "Aimed blow",
    "Two weapons",
    "Disarm",
    "Subdue",
    "Knock back",
    "Cover",
  ]);
  await dialog.getByLabel("Disarm").check();
  await expect(dialog.locator(".tr-chance b")).toHaveText("35%");
  await dialog.getByRole("combobox", { name: "Two weapons" }).selectOption("Dagger");
  await expect(dialog.getByLabel("Disarm")).not.toBeChecked();
  await expect(dialog.locator(".tr-chance b")).toHaveText("70% + 40%");
  await dialog.getByRole("combobox", { name: "Target of blow 2" }).selectOption("Bandit 2");
  // The sword does 2+1 and 1, and the dagger 2+2 and 1, each less 2 for leather and neither parried.
  const blow = (faces) => [
    [100, 30],
    [20, 1],
    [faces, 2],
    [4, 1],
    [100, 90],
  ];
  await loadDice(gm, [...blow(8), ...blow(4)]);
  await press(dialog, "Attack");
  const points = async () => [(await stateOf(gm, bandit(1))).hp, (await stateOf(gm, bandit(2))).hp];
  await expect.poll(points).toEqual([11, 10]);
  await screen.lastMessage(gm).getByRole("button", { name: "Undo this blow" }).first().press("Enter");
  await expect.poll(points).toEqual([13, 10]);

  await gm.evaluate(
    (uuid) =>
      fromUuidSync(uuid)
        .update({ "system.skills.attack-broadsword.points": 111 })
        .then(() => {}),
    SOLDIER,
  );
  await press(sheet, "Broadsword");
  await dialog.getByText("Tactics").click();
  await dialog.getByLabel("Split attack").check();
  await dialog.getByRole("combobox", { name: "Target of blow 2" }).selectOption("Bandit 2");
  await expect(dialog.locator(".tr-chance b")).toHaveText("65% + 65%");
  await dialog.getByLabel("Skill for blow 1").pressSequentially("8");
  await expect(dialog).toContainText("in whole parts of 50% or more");
  await expect(dialog.getByRole("button", { name: "Attack", exact: true })).toBeInViewport({ ratio: 1 });
  await dialog.getByLabel("Skill for blow 1").pressSequentially("0");
  await expect(dialog.locator(".tr-chance b")).toHaveText("80% + 50%");
  await loadDice(gm, [
    [100, 81],
    [100, 51],
  ]);
  await press(dialog, "Attack");
  await expect(screen.lastMessage(gm)).toContainText("Split attack leaves 80%");

  await sheet.getByLabel("Javelin is in hand").check();
  await expect(sheet.getByLabel("Broadsword is in hand")).not.toBeChecked();
  await loadDice(gm, [[100, 80]]);
  await button(sheet, "Javelin").click({ modifiers: ["Shift"] });
  await expect(sheet.getByLabel("Javelin is in hand")).not.toBeChecked();
  await press(sheet, "Pick up Javelin");
  await expect(button(sheet, "Pick up Javelin")).toHaveCount(0);

  await gm.evaluate(
    (uuid) =>
      fromUuidSync(uuid)
        .toggleStatusEffect("prone")
        .then(() => {}),
    SOLDIER,
  );
  await press(sheet, "Stand up");
  await expect.poll(() => stateOf(gm, SOLDIER)).toMatchObject({ statuses: [] });

  await press(sheet, "Open Javelin");
  const javelin = await screen.startEditing(screen.windowTitled(gm, "Javelin"));
  await javelin.locator("[data-act=addEffect]").click();
  await expect(javelin.getByRole("combobox", { name: "Resisted" })).toBeVisible();
});
