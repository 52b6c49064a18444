/** A fixture is a world as a past release saved it. Never edit one: every later release must open it whole. */
import { readFileSync, writeFileSync } from "node:fs";
import {
  BOB,
  button,
  cardOf,
  castDialog,
  CHRISTENG,
  hitPoints,
  magicPoints,
  raider,
  spellOf,
  valueOf,
} from "./support/casting.ts";
import * as screen from "./support/screen.ts";
import { notifications, openActor } from "./support/screen.ts";
import { expect, loadDice, test } from "./support/table.ts";
import { advanceTime, callApi, setSetting } from "./support/world.ts";

const FIXTURE = "test/fixtures/format-1-world.json";
const FIGHT = "test/fixtures/format-1-fight.json";
const read = (file) => JSON.parse(readFileSync(file, "utf8"));
const fixture = () => read(FIXTURE);

/** Opens the fixture with one thing about it changed. */
function useAltered(alter) {
  test.use({
    savedWorld: async ({}, use, testInfo) => {
      const world = fixture();
      alter(world);
      writeFileSync(testInfo.outputPath("world.json"), JSON.stringify(world));
      await use(testInfo.outputPath("world.json"));
    },
  });
}

async function joinAndUpgrade(table) {
  const gm = await table.join("Gamemaster");
  await expect(notifications(gm)).toHaveText([/has been upgraded/]);
  return gm;
}

async function expectEverythingDrawn(gm, { messages }) {
  await expect(gm.locator("#chat .tr-card")).toHaveCount(messages.filter(({ type }) => type !== "base").length);
  await expect(gm.locator("#chat")).not.toContainText(/undefined|NaN|\bTR\./);
  const sheets = await gm.evaluate(async () => {
    const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.filter(({ actorLink }) => !actorLink));
    const items = game.actors.getName("Christeng").items;
    const texts = [];
    for (const document of [...game.actors, ...tokens.map(({ actor }) => actor), ...game.items, ...items]) {
      const sheet = await document.sheet.render({ force: true });
      texts.push(sheet.element.textContent);
      await sheet.close();
    }
    return texts;
  });
  expect(sheets.join()).not.toMatch(/undefined|NaN|\bTR\./);
}

test.describe("a world saved in format 1", () => {
  test.use({ savedWorld: FIXTURE });

  test("draws every old card and sheet, keeps what is unusual in it, and plays on", async ({ table }) => {
    const gm = await joinAndUpgrade(table);
    await expectEverythingDrawn(gm, fixture());
    expect(await valueOf(gm, BOB, "characteristics.app")).toBe(0);
    expect(await valueOf(gm, CHRISTENG, "allSkills.chlenhandling.label")).toBe("Chlén handling");
    const doomkill = await spellOf(gm, CHRISTENG, "Doomkill");
    expect(await gm.evaluate((uuid) => fromUuidSync(uuid).system.effects.at(-1).amount, doomkill)).toBe("2d6");
    expect(await hitPoints(gm, "Scene.sceneUnderworld0.Token.tokenLurker00000")).toBe(8);

    const oldCast = fixture().messages.find(({ system }) => system.facts?.spell?.name === "Sting")._id;
    const before = [await magicPoints(gm, CHRISTENG), await hitPoints(gm, raider(1))];
    await cardOf(gm, oldCast).getByRole("button", { name: "Undo", exact: true }).last().press("Enter");
    await expect
      .poll(async () => [await magicPoints(gm, CHRISTENG), await hitPoints(gm, raider(1))])
      .toEqual(before.map((each) => each + 3));
  });
});

test.describe("a fight saved in format 1", () => {
  test.use({ savedWorld: FIGHT });
  const { named: cards } = read("test/fixtures/format-1-fight-shown.json");

  test("waits for the GM, is upgraded, and lands a dragged spell in two clicks and two writes", async ({ table }) => {
    const player = await table.join("Player1");
    await expect(notifications(player)).toHaveText([/once a GM has joined/]);
    await expect(cardOf(player, cards.threat)).toContainText("Parry with Target shield 60%");
    await expect(cardOf(player, cards.sacrifice)).toBeHidden();
    expect(table.writes).toEqual([]);

    const gm = await joinAndUpgrade(table);
    await expect(notifications(player)).toHaveCount(0);
    await expectEverythingDrawn(gm, read(FIGHT));

    await button(await screen.openSettings(gm), "Download or remove").click();
    const download = gm.waitForEvent("download");
    await button(gm, "Download").click();
    expect(read(await (await download).path())[CHRISTENG].wounds).toEqual(read(FIGHT).actors[0].system.wounds);

    await button(cardOf(player, cards.delayed), "Cancel").click();
    await setSetting(gm, "confirmEffects", false);
    const sheet = await openActor(player, "Christeng");
    const pack = await screen.openCompendium(player, "Temple spells");
    await screen.drag(screen.entry(pack, "Stinging Rebuke"), sheet);
    await screen.closeWindow(pack);
    await screen.targetTokens(player, "Raider 1");
    const spell = button(sheet, "Cast Stinging Rebuke");
    await expect(spell).toBeVisible();
    // A new spell is at INT 16%. The next dice overcome POW, and strike the chest for 3 through its 2 points of armour.
    await loadDice(player, [
      [100, 16],
      [100, 5],
      [20, 12],
      [3, 3],
    ]);
    const before = table.writes.length;
    await spell.click();
    await button(castDialog(player), "Cast").click();
    await expect(screen.lastMessage(gm)).toContainText(/Raider 1.*3 damage: Chest/s);
    expect([await magicPoints(gm, CHRISTENG), await hitPoints(gm, raider(1))]).toEqual([9 - 1, 12 - 3]);
    expect(table.writes.length - before).toBe(2);
  });
});

test("the calls of the 0.2.0 manual that open a window still open it", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const doomkill = await spellOf(gm, CHRISTENG, "Doomkill");
  const blank = await gm.evaluate(async () => (await Actor.create({ name: "New", type: "character" })).uuid);
  for (const [title, call, ...args] of [
    [/^Cast Doomkill/, "use", doomkill],
    [/Climb/, "use", CHRISTENG, "climb"],
    [/workbench/i, "openWorkbench", BOB],
    [/workbench/i, "openWorkbench"],
    [/New/, "openCreator", blank],
    [/Spell browser/, "openSpellBrowser"],
    [/Import spells/, "openSpellImporter"],
    [/Import stat blocks/, "openStatBlockImporter"],
  ]) {
    await gm.evaluate(([call, args]) => void game.system.api[call](...args), [call, args]);
    await screen.closeWindow(screen.windowTitled(gm, title));
  }

  await callApi(gm, "randomCharacter", blank, "temple");
  expect(await valueOf(gm, blank, "tradition")).toBe("temple");
  expect(await callApi(gm, "askParty", "scan", { modifier: -20, mode: "blind" })).toMatch(/^\w{16}$/);
  const best = await gm.evaluate(async () => {
    const { api } = game.system;
    const runes = {
      fire: { level: 2, skill: 60 },
      movement: { level: 2, skill: 40 },
      mastery: { level: 2, skill: 80 },
    };
    const cast = { caster: { magicPoints: 12, runes }, spell: api.rules.standardRecipe("bolt", "fire") };
    return (await api.advise(cast, { best: "chance", levels: { fire: 4 }, rangeMeters: 200 })).best;
  });
  expect(best.chance).toBe(15);
});

test.describe("a world from a newer release", () => {
  useAltered((world) => (world.settings.find(({ key }) => key.endsWith(".formatVersion")).value = "3"));

  test("warns plainly and is not written to", async ({ table }) => {
    const gm = await table.join("Gamemaster");
    await expect(notifications(gm).first()).toContainText("saved by a newer release");
    expect(await callApi(gm, "check", CHRISTENG, "dodge")).toMatch(/^Refused: .*newer release/);
    const strength = (await openActor(gm, "Christeng")).getByRole("spinbutton", { name: "Strength" });
    await strength.fill("3");
    await strength.press("Tab");
    await expect(notifications(gm)).toHaveCount(2);
    expect(table.writes).toEqual([]);

    // The clock is Foundry's own, but nothing of ours follows from it.
    await advanceTime(gm, 86_400);
    await table.reload(gm);
    expect(table.writes.flatMap(({ operations }) => operations.map(({ documentName }) => documentName))).toEqual([
      "Setting",
    ]);
  });
});
