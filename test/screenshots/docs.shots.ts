// npm run screenshots: retakes the pictures in docs/images/ on the practice table.
import { writeFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";
import { inRepo } from "../../tools/paths.ts";
import {
  BOB,
  button,
  cast,
  castDialog,
  CHRISTENG,
  give,
  pointField,
  press,
  raider,
  spellOf,
} from "../browser/support/casting.ts";
import { bandit, muster, SOLDIER } from "../browser/support/fighters.ts";
import {
  closeWindow,
  lastMessage,
  moveToken,
  openActor,
  setThemes,
  targetTokens,
  token,
  windowTitled,
} from "../browser/support/screen.ts";
import { expect, loadDice, test } from "../browser/support/table.ts";

/** Saves WebP, which is a fraction of the size: the pictures ship with the manual. */
async function shoot(name: string, subject: Page | Locator): Promise<void> {
  const page = "page" in subject ? subject.page() : subject;
  await page.mouse.move(0, 0);
  await page.evaluate(() => {
    document.activeElement.blur();
    const shown = [...document.images].filter((picture) => picture.checkVisibility());
    return Promise.all([document.fonts.ready, ...shown.map((picture) => picture.decode())]);
  });
  const png = await subject.screenshot({ style: "#notifications { display: none }" });
  const webp = await page.evaluate(async (bytes) => {
    const picture = await createImageBitmap(new Blob([Uint8Array.from(atob(bytes), (byte) => byte.charCodeAt(0))]));
    const sheet = Object.assign(document.createElement("canvas"), { width: picture.width, height: picture.height });
    sheet.getContext("2d").drawImage(picture, 0, 0);
    return sheet.toDataURL("image/webp", 0.88).split(",")[1];
  }, png.toString("base64"));
  writeFileSync(inRepo("docs", "images", `${name}.webp`), webp, "base64");
}

function moveTo(window: Locator, position: object): Promise<void> {
  return window.evaluate(
    ({ id }, position) => void foundry.applications.instances.get(id).setPosition(position),
    position,
  );
}

async function joinAsGm(table): Promise<Page> {
  const gm = await table.join("Gamemaster", { viewport: { width: 1560, height: 1030 } });
  await setThemes(gm, "Dark", "Light");
  return gm;
}

const d100 = (roll: number) => [100, roll];

test("a priest's cast, a sorcerer's tools and the whole table", async ({ table }) => {
  const gm = await joinAsGm(table);
  const rebuke = await give(gm, CHRISTENG, "temple-spells", "Stinging Rebuke", { skill: 62 });
  await targetTokens(gm, "Raider 1", "Raider 2");
  await gm.evaluate((spell) => void game.system.api.use(spell), rebuke);
  await pointField(gm, "Intensity").fill("2");
  await shoot("cast-dialog", castDialog(gm));
  await closeWindow(castDialog(gm));

  await loadDice(gm, [d100(14), d100(22), [3, 2], [3, 3], [20, 12], d100(97)]);
  await cast(gm, rebuke, { intensity: 2, range: 1, multispell: 1, targets: [raider(1), raider(2)] });
  await expect(lastMessage(gm)).toContainText("Resisted");
  await shoot("cast-card", lastMessage(gm));

  await loadDice(gm, [d100(23), d100(18), [6, 5], [6, 4], [20, 4]]);
  const bolt = { fire: { effect: 2 }, movement: { propulsion: 1 }, mastery: { shape: 1 }, targets: [raider(3)] };
  await cast(gm, await spellOf(gm, BOB, "Bolt of Fire"), bolt);

  await targetTokens(gm, "Raider 2");
  const sheet = await openActor(gm, "Bob");
  await moveTo(sheet, { left: 14, top: 118, height: 850 });
  await sheet.getByRole("tab", { name: "Magic" }).click();
  await button(sheet, "Cast Bolt of Fire").click();
  await pointField(gm, "Fire: Effect").fill("3");
  await expect(castDialog(gm)).toContainText("30%");
  await moveTo(castDialog(gm), { left: 790, top: 118 });
  await sheet.getByRole("tab", { name: "Runes" }).click();
  await expect(sheet.locator(".tr-rune").first()).toBeVisible();
  await shoot("table", gm);
  await shoot("runes", sheet);
  await closeWindow(castDialog(gm));

  await sheet.getByRole("tab", { name: "Magic" }).click();
  await press(sheet, "Invent a spell");
  const bench = windowTitled(gm, "Workbench: Bob");
  await bench.getByLabel("Name").fill("Cinder Dart");
  for (const rune of ["Fire", "Movement", "Mastery"]) await button(bench, rune).click();
  await bench.getByLabel("Missile: must hit").check();
  await button(bench, "Add an effect").click();
  await expect(bench).toContainText("A legal spell");
  await shoot("workbench", bench);
});

test("a fight", async ({ table }) => {
  const gm = await joinAsGm(table);
  await muster(gm);
  await targetTokens(gm, "Bandit 1");
  const sheet = await openActor(gm, "Hekkel");
  await sheet.getByRole("tab", { name: "Combat" }).click();
  await press(sheet, "Broadsword");
  const dialog = windowTitled(gm, ": Broadsword");
  await dialog.getByText("Tactics").click();
  await expect(dialog.getByLabel("Disarm")).toBeVisible();
  await shoot("tactics", dialog);

  await loadDice(gm, [d100(30), [20, 1], [8, 2], [4, 2], d100(90)]);
  await press(dialog, "Attack");
  await expect(lastMessage(gm)).toContainText("Right leg");
  await shoot("attack-card", lastMessage(gm));

  await closeWindow(sheet);
  await moveToken(token(gm, "Bandit 3"), -2, -2);
  const hit = (roll: number) => [d100(roll), [20, 3], [8, 5], [4, 2]];
  await loadDice(gm, [...hit(35), d100(80), ...hit(41)]);
  await gm.evaluate(
    ([target, ...foes]) => game.system.api.groupAttack(foes, { targets: [target] }),
    [SOLDIER, bandit(1), bandit(2), bandit(3)],
  );
  await expect(lastMessage(gm)).toContainText("Bandit 3");
  await shoot("group-card", lastMessage(gm));
});

test("a character's sheet and a foe's, the creator and downtime", async ({ table }) => {
  const gm = await joinAsGm(table);
  const shootSheet = async (name: string, pack: string, pick: string) => {
    const id = await gm.evaluate(
      async ([pack, pick]) => {
        const entries = await game.packs.get(`temples-and-runes.${pack}`).getDocuments();
        const entry = entries.find(({ name, system }) => [name, system.tradition].includes(pick));
        return (await (await Actor.create({ ...entry.toObject(), folder: null })).sheet.render({ force: true })).id;
      },
      [pack, pick],
    );
    const window = gm.locator(`[id="${id}"]`);
    await shoot(name, window);
    await closeWindow(window);
  };
  // Players can read the manual, so this foe is not one of the adventure.
  await shootSheet("npc", "foes", "Flame Priest");
  await setThemes(gm, "Light", "Light");
  await shootSheet("character", "characters", "temple");

  await press(gm, "Downtime");
  const planner = windowTitled(gm, "Downtime");
  await press(planner, "A year");
  await expect(planner).toContainText("Turns");
  await moveTo(planner, { height: 460 });
  await shoot("downtime", planner);
  await closeWindow(planner);

  await gm.evaluate(async () =>
    game.system.api.openCreator((await Actor.create({ name: "Novice", type: "character" })).uuid),
  );
  const creator = windowTitled(gm, "Make Novice");
  await press(creator, "Roll until magician");
  await expect(creator).toContainText("A magician, on try");
  await shoot("creator", creator);
});
