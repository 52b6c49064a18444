import { BOB, button } from "./support/casting.ts";
import {
  drag,
  entry,
  lastMessage,
  notifications,
  openActor,
  openCompendium,
  openTab,
  targetTokens,
  windowTitled,
} from "./support/screen.ts";
import { expect, loadDice, test } from "./support/table.ts";
import { remove } from "./support/world.ts";

const bob = (page) =>
  page.evaluate(() => {
    const { system, itemTypes } = game.actors.getName("Bob");
    const runes = itemTypes.rune.map(({ system }) => [system.rune, [system.level, system.skill]]);
    return {
      pow: system.characteristics.pow,
      mp: system.magicPoints.value,
      element: system.element,
      runes: Object.fromEntries(runes),
    };
  });

async function type(field, text) {
  await field.fill(text);
  await field.press("Tab");
}

async function openBob(page, tab) {
  const sheet = await openActor(page, "Bob");
  await sheet.getByRole("tab", { name: tab }).click();
  return sheet;
}

test("a player invents the steam jet, sees 34%, has it approved and casts it", async ({ table }) => {
  const [gm, player] = await Promise.all([table.join("Gamemaster"), table.join("Player2")]);
  const sheet = await openActor(player, "Bob");
  await drag(entry(await openCompendium(player, "Runes"), "Water"), sheet.locator(".tr-banner"));
  await button(sheet, "Grant").press("Enter");
  for (const [rune, level, skill] of [
    ["Fire", "4", "80"],
    ["Water", "2", "68"],
    ["Mastery", "3", "90"],
  ]) {
    await type(sheet.getByLabel(`Level in ${rune}`), level);
    await type(sheet.getByLabel(`Skill in ${rune}, percent`), skill);
  }
  await expect
    .poll(() => bob(player))
    .toMatchObject({ pow: 16, runes: { fire: [4, 80], water: [2, 68], mastery: [3, 90] } });
  await sheet.getByRole("tab", { name: "Magic" }).dispatchEvent("click");
  await button(sheet, "Invent a spell").press("Enter");

  const bench = windowTitled(player, "Workbench: Bob");
  await bench.getByLabel("Name").fill("Bob's <b>steam</b> jet");
  await button(bench, "Fire").click();
  await drag(button(bench, "Water"), bench.getByRole("group", { name: "Recipe" }));
  await expect(button(bench, "Remove Water")).toBeVisible();
  await expect(bench).toContainText("Every spell needs Mastery or Magic.");
  const writes = table.writes.length;
  await button(bench, "Save spell").press("Enter");
  await expect(notifications(player).last()).toContainText("Every spell needs Mastery or Magic.");
  expect(table.writes).toHaveLength(writes);

  await button(bench, "Mastery").click();
  await bench.getByLabel("Missile: must hit").check();
  await button(bench, "Add an effect").click();
  await type(bench.getByLabel("Amount"), "1d6");
  await expect(bench.locator(".tr-chance > summary")).toContainText("34%");
  await expect(bench.locator(".tr-shares b")).toHaveText(["Fire 2", "Water 2", "Mastery 3"]);
  await expect(bench).toContainText("100 hours");
  await button(bench, "Save spell").dblclick();
  await expect(sheet).toContainText("Awaits the GM's approval");

  await expect(lastMessage(gm)).toContainText("Bob's <b>steam</b> jet");
  await expect(button(lastMessage(player), "Approve")).toHaveCount(0);
  const selfApproved = await player.evaluate(async () => {
    const jet = game.actors.getName("Bob").itemTypes.runeSpell.find(({ system }) => !system.approved);
    await jet.update({ "system.approved": true });
    return jet.system.approved;
  });
  expect(selfApproved).toBe(false);
  await button(lastMessage(gm), "Approve").click();
  await expect(sheet).not.toContainText("Awaits the GM's approval");

  await targetTokens(player, "Raider 1");
  await loadDice(player, [[100, 34]]);
  await sheet.getByRole("button", { name: /^Cast Bob's/ }).press("Enter");
  const dialog = windowTitled(player, "Cast Bob's");
  await expect(dialog.locator(".tr-chance > summary")).toContainText("34%");
  await button(dialog, "Cast").click();
  await expect(lastMessage(gm).locator(".tr-card-body > .tr-roll .tr-grade")).toHaveText("Success");
  await expect.poll(() => bob(gm)).toMatchObject({ mp: 9 });

  await gm.evaluate(() => game.system.api.downtime(14, { actors: [game.actors.getName("Bob").uuid] }));
  await expect(sheet.locator(".tr-spell")).toHaveCount(2);
  await expect(sheet.locator(".tr-spells")).not.toContainText("Not yet researched");
});

test("a rune's window closes when its sorcerer is deleted", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await button(await openBob(gm, "Runes"), "Fire: sacrifice or unlearn").click();
  await expect(windowTitled(gm, "the Fire rune")).toBeVisible();
  await remove(gm, BOB);
  await expect(gm.locator(".tr-window")).toHaveCount(0);
});

test("a sacrifice is previewed, paid once and undone, and an opposed Power must go first", async ({ table }) => {
  const [gm, player] = await Promise.all([table.join("Gamemaster"), table.join("Player2", { latency: 60 })]);
  const sheet = await openBob(player, "Runes");
  const open = async (rune) => {
    await button(sheet, `${rune}: sacrifice or unlearn`).press("Enter");
    return windowTitled(player, `the ${rune} rune`);
  };
  const before = await bob(player);

  const fire = await open("Fire");
  await expect(fire).toContainText("Skill rises by 1d6 from 60%");
  await loadDice(player, [[6, 4]]);
  await button(fire, "Sacrifice 1 POW").dblclick();
  await expect(lastMessage(gm)).toContainText("Fire skill: 60% → 64%");
  await expect.poll(() => bob(gm)).toMatchObject({ pow: 15, runes: { fire: [3, 64] } });
  await button(lastMessage(gm), "Undo").click();
  await expect.poll(() => bob(player)).toEqual(before);

  // INT 15, POW 16 and DEX 14 give a Magic modifier of 13.
  await loadDice(player, [
    [6, 3],
    [6, 6],
  ]);
  await button(await open("Fate"), "Sacrifice 1 POW").click();
  await expect.poll(() => bob(player)).toMatchObject({ pow: 15, runes: { fate: [1, 20] } });
  await expect(windowTitled(player, "the Fate rune")).toHaveCount(0);

  const luck = await open("Luck");
  await expect(luck).toContainText("Fate must be unlearned first");
  await expect(button(luck, "Sacrifice 1 POW")).toHaveCount(0);
  await button(luck, "Unlearn Fate for 1 POW").click();
  await button(luck, "Sacrifice 1 POW").click();
  await expect
    .poll(async () => Object.keys((await bob(gm)).runes).sort())
    .toEqual(["fire", "luck", "mastery", "movement"]);
  expect((await bob(gm)).pow).toBe(13);
  await expect(luck).toHaveCount(0);

  const infinity = await open("Infinity");
  await expect(infinity).toContainText("Only the GM can grant it");
  await expect(infinity.getByRole("button", { name: /Sacrifice|Grant/ })).toHaveCount(0);
});

test("the advisor finds 4d6 of fire at 200 m, and an illegal change to its split costs nothing", async ({ table }) => {
  const player = await table.join("Player2");
  const sheet = await openBob(player, "Magic");
  await button(sheet, "Ask the advisor about Bolt of Fire").click();
  const advisor = windowTitled(player, "Advisor");
  await advisor.getByLabel("Points of Fire").fill("4");
  await advisor.getByLabel("Range, m").fill("200");
  await expect(advisor.locator(".tr-shares b")).toHaveText(["Fire 4", "Movement 2", "Mastery 4"]);
  await expect(advisor.locator(".tr-chance > summary")).toContainText("15%");
  await expect(advisor.locator('.tr-sacrifices [data-rune="fire"]')).toContainText("20%");
  await advisor.getByLabel("Chance, %", { exact: true }).fill("50");
  await expect(advisor).toContainText("No split of points does all that");
  await advisor.getByLabel("Chance, %", { exact: true }).fill("");
  await button(advisor, "Cast this").click();

  const dialog = windowTitled(player, "Cast Bolt of Fire");
  await expect(dialog.locator(".tr-chance > summary")).toContainText("15%");
  await dialog.getByRole("spinbutton", { name: /propulsion/i }).fill("1");
  await expect(dialog).toContainText("A bolt needs a point of propulsion for every three");
  await button(dialog, "Cast").press("Enter");
  await expect(notifications(player).last()).toContainText("propulsion");
  expect(await bob(player)).toMatchObject({ mp: 16 });
});

test("a GM adds a Form and copies a spell, and a player's change to it needs approving again", async ({ table }) => {
  const [gm, player] = await Promise.all([table.join("Gamemaster"), table.join("Player1")]);
  await gm.evaluate(() => Item.create({ name: "Dragon <i>kin</i>", type: "rune" }));
  const priest = await openActor(gm, "Christeng");
  const banner = priest.locator(".tr-banner");
  await drag(entry(await openTab(gm, "Items"), "Dragon <i>kin</i>"), banner);
  await button(priest, "Learn").click();
  await button(windowTitled(gm, "the Dragon <i>kin</i> rune"), "Take the free level").click();
  await expect(priest.getByLabel("Level in Dragon <i>kin</i>")).toHaveValue("1");
  await expect(priest.getByLabel("Tradition")).toHaveValue("both");

  const bolt = button(await openBob(gm, "Magic"), "Cast Bolt of Fire");
  await drag(bolt, banner);
  await expect(button(priest, "Research")).toBeVisible();
  await expect(button(priest, "Learn from a master")).toHaveCount(0);
  await drag(bolt, banner);
  await expect(notifications(gm).last()).toContainText("Christeng already has Bolt of Fire");

  const sheet = await openActor(player, "Christeng");
  await sheet.getByRole("tab", { name: "Magic" }).click();
  await button(sheet, "Open Bolt of Fire").click();
  await button(windowTitled(player, "Bolt of Fire"), "Change on the workbench").click();
  const bench = windowTitled(player, "Workbench");
  await expect(bench).toContainText("The caster has no level in the Fire rune");
  await type(bench.getByLabel("Amount"), "9d6");
  await button(bench, "Save changes").click();
  await expect(sheet).toContainText("Awaits the GM's approval");
  await openTab(gm, "Chat");
  await expect(lastMessage(gm)).toContainText("9d6 heat damage");
});
