// Nothing here clicks, or puts the focus anywhere: every step is a key that a player could press.
import type { Locator } from "@playwright/test";
import { button, castDialog, CHRISTENG, pointField, hitPoints, magicPoints, raider } from "./support/casting.ts";
import { fromMenu, press, reach } from "./support/keys.ts";
import { lastMessage, token, windowTitled } from "./support/screen.ts";
import { expect, loadDice, test } from "./support/table.ts";
import { teachSpells } from "./support/world.ts";

/** A dialog opens with the focus on its main button. */
async function confirm(dialog: Locator, name: string): Promise<void> {
  await expect(button(dialog, name)).toBeFocused();
  await dialog.page().keyboard.press("Enter");
  await expect(dialog).toHaveCount(0);
}

test("a cast and a round of a fight are played by keyboard alone", async ({ table }) => {
  const [gm, player] = await Promise.all([table.join("Gamemaster"), table.join("Player1")]);
  await teachSpells(gm);
  const sheet = windowTitled(player, "Character: Christeng");
  const tab = (name: string) => sheet.getByRole("tab", { name });

  await test.step("the priest targets a raider, and stings him for 2", async () => {
    await press(token(player, "Raider 1"), { key: "t" });
    await fromMenu(token(player, "Christeng"), "Open Sheet");
    await expect(tab("Play")).toBeFocused();
    await press(button(sheet, "Cast Sting"));
    await expect(button(castDialog(player), "Cast")).toBeFocused();
    await press(pointField(player, "Intensity"), { by: "Shift+Tab", key: "ArrowUp" });
    await loadDice(player, [
      [100, 15],
      [100, 15],
    ]);
    await player.keyboard.press("Enter");
    await expect(button(sheet, "Cast Sting")).toBeFocused();
    expect([await magicPoints(gm, CHRISTENG), await hitPoints(gm, raider(1))]).toEqual([24 - 2, 13 - 2]);
  });

  await test.step("the GM begins a fight", async () => {
    for (const [count, name] of ["Christeng", "Raider 1"].entries()) {
      await fromMenu(token(gm, name), "Add to Combat");
      await expect(gm.locator("#combat .combatant")).toHaveCount(count + 1);
    }
    await reach(gm.getByRole("tab", { name: "Chat" }));
    await gm.keyboard.press("ArrowDown");
    await press(button(gm, "Begin Combat"));
    await expect(gm.locator(".combatant.active")).toContainText("Christeng");
  });

  await test.step("the priest's staff does 6 to the chest, less 2 of leather", async () => {
    await reach(tab("Play"), "Shift+Tab");
    await reach(tab("Combat"), "ArrowRight");
    await loadDice(player, [
      [100, 30],
      [20, 12],
      [8, 6],
      [100, 90],
    ]);
    await press(button(sheet, "Quarterstaff"));
    await confirm(player.locator(".tr-attack"), "Attack");
    expect(await hitPoints(gm, raider(1))).toBe(11 - 4);
  });

  await test.step("the raider thrusts, the priest parries, and the round ends", async () => {
    await press(button(gm, "Next Turn"));
    await press(token(gm, "Christeng"), { key: "t" });
    await fromMenu(token(gm, "Raider 1"), "Open Sheet");
    await loadDice(gm, [
      [100, 30],
      [20, 12],
      [8, 2],
      [4, 1],
    ]);
    await press(button(windowTitled(gm, "Token: Raider 1"), "Short spear"));
    await confirm(gm.locator(".tr-attack"), "Attack");

    await loadDice(player, [[100, 20]]);
    await press(lastMessage(player).getByRole("button", { name: "Parry with Quarterstaff" }), { by: "Shift+Tab" });
    await expect(lastMessage(player)).toContainText("Parried");
    expect(await hitPoints(gm, CHRISTENG)).toBe(12);
    await press(button(gm, "Next Round"), { by: "Shift+Tab" });
    await expect(gm.locator("#combat")).toContainText("Round 2");
  });
});
