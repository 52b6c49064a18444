import { button, castDialog, change, CHRISTENG, give, press, valueOf } from "./support/casting.ts";
import { bandit, muster, stateOf } from "./support/fighters.ts";
import * as screen from "./support/screen.ts";
import { expect, loadDice, test } from "./support/table.ts";

const { closeWindow, lastMessage, startEditing, stopEditing, windowTitled } = screen;

const entry = (sheet, name) => sheet.getByRole("listitem").filter({ has: button(sheet.page(), name) });

test("a GM runs a foe from its stat block, and edits it on request", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await muster(gm);
  await change(gm, bandit(1), { "system.howItFights": "Runs when <b>hurt</b>.", "system.creature.regeneration": 2 });
  const sheet = await screen.openTokenSheet(screen.token(gm, "Bandit 1"));
  await expect(sheet).toContainText(/Runs when <b>hurt<\/b>\..*Regenerates 2 HP a round/s);
  await expect(sheet.locator("[name^='system.characteristics']")).toHaveCount(0);

  // STR 13 × 5, and the figures that the bandit was given.
  for (const [name, chance] of [
    ["Roll STR", 65],
    ["Short spear parry", 40],
  ]) {
    await loadDice(gm, [[100, 30]]);
    await button(sheet, name).click({ modifiers: ["Shift"] });
    await expect(lastMessage(gm)).toContainText(`against ${chance}%`);
  }
  await expect(entry(sheet, "Short spear")).toContainText(/1d8\+1\+1d4\s*50%/);
  await entry(sheet, "Short spear").click({ position: { x: 300, y: 20 } });
  await closeWindow(windowTitled(gm, ": Short spear"));
  await sheet.getByLabel("Hit points in Left arm").fill("-1");
  await sheet.getByLabel("Hit points in Left arm").press("Enter");
  await expect.poll(() => stateOf(gm, bandit(1))).toMatchObject({ hp: 12 });

  await press(sheet, "Stiff leather suit");
  await expect(windowTitled(gm, "Stiff leather suit")).toContainText("Takes 2 off the damage");
  await closeWindow(windowTitled(gm, "Stiff leather suit"));

  // Done keeps notes that are still being typed.
  await startEditing(sheet);
  await sheet.getByLabel("Skill in Short spear attack").fill("72");
  await press(sheet, "Edit text");
  await gm.keyboard.type("Owes Bob a spear");
  await stopEditing(sheet);
  await expect(entry(sheet, "Short spear")).toContainText("72%");
  await expect(sheet.locator(".tr-prose")).toContainText("Owes Bob a spear");
  expect(await valueOf(gm, bandit(1), "notes")).toContain("Owes Bob a spear");
});

test("a player's first tab has the round's rolls, and an item is read before it is edited", async ({ table }) => {
  const player = await table.join("Player1");
  await change(player, CHRISTENG, {
    "system.temple": "ksarul",
    "system.clan": "Black Stone",
    "system.rank": "Acolyte",
  });
  await give(player, CHRISTENG, "equipment", "Dagger", { ready: false });
  const sheet = await screen.openActor(player, "Christeng");
  await expect(sheet.locator(".tr-who > span")).toHaveText(["Acolyte", "Temple of Ksárul", "Black Stone", "Human"]);
  await expect(sheet.locator(".tr-pennant > span")).toHaveCount(2);
  for (const name of ["hitPoints.value", "characteristics.str", "characteristics.mag"]) {
    await expect(sheet.locator(`input[name="system.${name}"]`)).toHaveCount(1);
  }
  await expect(sheet.locator(".tr-roll-rows > li")).toHaveText([/Quarterstaff/, /Dagger.*Not in hand/s]);
  await expect(button(sheet, "Dagger parry")).toHaveCount(0);
  await expect(entry(sheet, "Cast Doomkill")).toContainText("30%");

  // The staff needs STR 9, and each point short of it costs 5%. Its tile and its roll agree.
  await change(player, CHRISTENG, { "system.characteristics.str": 7 });
  const parry = (await valueOf(player, CHRISTENG, "allSkills.parry-quarterstaff.total")) - 10;
  await expect(entry(sheet, "Quarterstaff parry")).toContainText(`${parry}%`);
  await press(sheet, "Quarterstaff parry");
  await expect(windowTitled(player, "Quarterstaff parry").locator(".tr-chance b")).toHaveText(`${parry}%`);
  await closeWindow(windowTitled(player, "Quarterstaff parry"));

  await sheet.getByRole("tab", { name: "Magic" }).click();
  await press(sheet, "Open Doomkill");
  const spell = windowTitled(player, "Temple spell: Doomkill");
  await expect(spell.locator(".tr-lead")).toContainText("For 6 MP: 6d4 damage");
  await expect(spell.locator("input, select")).toHaveCount(0);
  await press(spell, "Cast");
  await expect(castDialog(player)).toContainText("30%");
  await closeWindow(castDialog(player));

  await closeWindow(await startEditing(spell));
  await press(sheet, "Open Doomkill");
  await expect(button(spell, "Edit")).toBeVisible();

  // Neither has an effect that can speak for it.
  for (const [pack, name, lead] of [
    ["rune-spells", "Wall of Fire", "Raises a wall of Fire on the map."],
    ["temple-spells", "Fructification", "Makes a living thing fertile."],
  ]) {
    await player.evaluate(
      async ([pack, name]) => {
        const [item] = await game.packs.get(`temples-and-runes.${pack}`).getDocuments({ name });
        await item.sheet.render({ force: true });
      },
      [pack, name],
    );
    await expect(windowTitled(player, name).locator(".tr-lead span").first()).toHaveText(lead);
  }
});
