import { standardRecipe } from "../../src/rules/sorcery/recipe.ts";
import * as screen from "./support/screen.ts";
import {
  BOB,
  button,
  cast,
  CHRISTENG,
  give,
  hitPoints,
  makeSorcerer,
  press,
  raider,
  valueOf,
} from "./support/casting.ts";
import { attack } from "./support/fighters.ts";
import { expect, loadDice, test } from "./support/table.ts";
import { advanceTime, callApi } from "./support/world.ts";

const { lastMessage, notifications, token } = screen;

const shapes = (page) => page.evaluate(() => canvas.scene.regions.map((region) => region.toObject().shapes[0]));

/** Gives Bob a running wall, as a successful cast does. */
function giveWall(page, element, level, { cold = false } = {}) {
  const split = {
    [element]: { effect: level },
    stasis: { duration: 2 },
    mastery: { shape: 2 },
  };
  const sorcery = { recipe: { ...standardRecipe("wall", element), cold }, split, missileControl: 0, house: {} };
  const spell = {
    name: `Wall of ${element}`,
    img: "icons/svg/aura.svg",
    source: "rune",
    caster: BOB,
    points: level + 4,
    endsAt: 720,
    sorcery,
  };
  return page.evaluate(
    ([uuid, key, spell]) =>
      fromUuidSync(uuid)
        .update({ [`system.play.running.${key}`]: spell })
        .then(() => {}),
    [BOB, element, spell],
  );
}

async function wallsOnSheet(page) {
  const sheet = await screen.openActor(page, "Bob");
  await sheet.getByRole("tab", { name: "Magic" }).click();
  return sheet;
}

test("the land is the region's where a token stands, and elsewhere the scene's", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const land = () => gm.evaluate((uuid) => game.system.api.landAt(uuid), raider(1));
  const scene = await screen.openSceneConfig(gm);
  await scene.getByRole("combobox", { name: "Land" }).selectOption("Fertile land");
  await screen.saveChanges(scene);
  expect(await land()).toBe("fertile");

  await gm.getByRole("button", { name: "Draw a region" }).click();
  await screen.placeRegionAt(gm, 5, 4);
  await press(gm, "Add Behaviour");
  await gm.getByRole("combobox", { name: "Type" }).selectOption("Fertile or barren land");
  await press(gm, "Confirm");
  const behavior = screen.windowTitled(gm, "Fertile or barren land:");
  await behavior.getByRole("combobox", { name: "Land" }).selectOption({ value: "barren" });
  await press(behavior, "Save Changes");
  await screen.moveToken(token(gm, "Raider 1"), 0, 1);
  await expect.poll(land).toBe("barren");
  await screen.moveToken(token(gm, "Raider 1"), 0, -1);
  expect(await land()).toBe("fertile");
});

test("a player's wall of Fire burns those who cross it, moves as far as it may, shrinks and falls", async ({
  table,
}) => {
  const [gm, player] = await Promise.all([table.join("Gamemaster"), table.join("Player2")]);
  await loadDice(player, [[100, 20]]);
  await player.evaluate(async (uuid) => {
    const copy = async (pack, name) =>
      (await game.packs.get(`temples-and-runes.${pack}`).getDocuments({ name }))[0].toObject();
    const stasis = foundry.utils.mergeObject(await copy("runes", "Stasis"), { system: { level: 2, skill: 60 } });
    const bob = fromUuidSync(uuid);
    await bob.createEmbeddedDocuments("Item", [stasis, await copy("rune-spells", "Wall of Fire")]);
    const choices = {
      fire: { effect: 3 },
      stasis: { duration: 1 },
      movement: { propulsion: 1 },
      mastery: { shape: 1 },
    };
    await game.system.api.cast(bob.items.getName("Wall of Fire").uuid, choices);
  }, BOB);
  const sheet = await wallsOnSheet(player);
  await press(lastMessage(player), "Place or move");
  await screen.placeRegionAt(player, 6, 3.5);
  // A square is 2 m and 100 pixels, so 3 m by half a metre is 150 by 25.
  await expect.poll(() => shapes(player)).toMatchObject([{ x: 600, y: 350, width: 150, height: 25, rotation: 90 }]);

  await expect(player.locator("#chat").getByRole("button", { name: "Cross it" })).toHaveCount(0);

  // 3d6 for 9, to the chest, through 2 points of leather.
  await loadDice(gm, [
    [6, 2],
    [6, 3],
    [6, 4],
    [20, 12],
  ]);
  await screen.moveToken(token(gm, "Raider 1"), -1);
  await expect(lastMessage(player)).toContainText("9 damage: Chest");
  await expect(lastMessage(player)).not.toContainText("HP");
  await expect.poll(() => hitPoints(gm, raider(1))).toBe(13 - 7);
  expect(await hitPoints(gm, raider(2))).toBe(13);
  await press(lastMessage(gm), "Undo");
  await expect.poll(() => hitPoints(gm, raider(1))).toBe(13);

  await press(sheet, "Place or move");
  await screen.placeRegionAt(player, 8, 3.5);
  await expect(notifications(player).first()).toContainText("move the wall 4 m, and it has 3 m left");

  // Bob drags the region a square west, over the raider: 3d6 for 4.
  await loadDice(player, [
    [6, 1],
    [6, 1],
    [6, 2],
    [20, 12],
  ]);
  await player.locator("#board").getByRole("button", { name: "Wall of Fire" }).press("ArrowLeft");
  await expect(lastMessage(gm)).toContainText("The wall moves 2 m.");
  await expect.poll(() => hitPoints(gm, raider(1))).toBe(13 - 2);
  await expect.poll(() => shapes(gm)).toMatchObject([{ x: 500, y: 350 }]);

  await press(lastMessage(gm), "Quench it");
  await gm.getByLabel("Litres of water").fill("20");
  await press(gm, "Water");
  await expect.poll(() => shapes(player)).toMatchObject([{ x: 500, width: 100 }]);
  await screen.chooseFromMenu(gm.locator("#board").getByRole("button", { name: "Wall of Fire" }), "Delete");
  await expect(sheet.getByRole("button", { name: "Place or move" })).toHaveCount(0);
  await expect.poll(() => shapes(player)).toEqual([]);
  await expect(lastMessage(gm)).toContainText("Wall of Fire ends.");
  await press(lastMessage(gm), "Undo");
  await expect.poll(() => shapes(player)).toMatchObject([{ x: 500, width: 100 }]);
  await press(screen.chatMessages(gm).filter({ has: gm.locator(".tr-card-cast") }), "Undo");
  await expect.poll(() => shapes(player)).toEqual([]);
});

test("a wall of Air placed with no GM is drawn when one joins, and throws back whoever fails to cross", async ({
  table,
}) => {
  const player = await table.join("Player2");
  await giveWall(player, "air", 3);
  // 3d8 for STR 20.
  await loadDice(player, [
    [8, 8],
    [8, 7],
    [8, 5],
  ]);
  await player.evaluate((uuid) => game.system.api.placeWall(uuid, { x: 600, y: 350 }).then(() => {}), BOB);
  await expect(lastMessage(player)).toContainText("20 STR");
  const gm = await table.join("Gamemaster");
  await expect.poll(() => shapes(player)).toHaveLength(1);

  // SIZ 13 and a third of his leather and spear make 15, which has 25% against STR 20. Then 7 over SIZ is 2 m.
  await loadDice(gm, [
    [100, 26],
    [3, 2],
    [100, 90],
  ]);
  await screen.moveToken(token(gm, "Raider 1"), -1);
  await expect(lastMessage(player)).toContainText("thrown 2 m straight back");
  await expect(lastMessage(player)).not.toContainText("SIZ");
  await expect(gm.locator("#chat").getByRole("button", { name: "Thrown into something" })).toHaveCount(1);
  await expect(gm.locator("#board").getByRole("img", { name: "Prone" })).toHaveCount(1);

  // The wall runs from y 275 to 425: the line from Bob to Raider 2 meets it at 450, and that from Christeng at 350.
  const throughWall = (actor) =>
    gm.evaluate(
      async ([actor, target]) => {
        const [weapon] = await fromUuidSync(actor).createEmbeddedDocuments("Item", [{ name: "Club", type: "weapon" }]);
        const { system } = await game.system.api.attack(weapon.uuid, { targets: [target], anyway: true });
        return system.facts.blows[0].working.filter(({ code }) => code === "wall.chance").map(({ value }) => value);
      },
      [actor, raider(2)],
    );
  await loadDice(gm, [
    [100, 80],
    [100, 80],
  ]);
  expect([await throughWall(CHRISTENG), await throughWall(BOB)]).toEqual([[-15], []]);

  await gm.locator("#board").getByRole("button", { name: "Wall of air" }).press("ArrowRight");
  await expect(gm.getByRole("dialog")).toContainText("no Movement");
  await press(gm, "Put it there anyway");
  await expect.poll(() => shapes(player)).toMatchObject([{ x: 700 }]);
});

test("with no map, a wall of Water drowns, Cold chills and Earth is broken down", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const running = async () => Object.values(await valueOf(gm, CHRISTENG, "walls")).map(({ chill }) => chill);
  const nextRound = () => gm.evaluate(() => game.time.advance(12));
  const end = (key) =>
    gm.evaluate(
      ([uuid, key]) =>
        fromUuidSync(uuid)
          .update({ [`system.play.running.${key}`]: _del })
          .then(() => {}),
      [BOB, key],
    );
  const send = async (button, answer) => {
    await wallsOnSheet(gm);
    await press(sheet, button);
    const dialog = gm.locator(".tr-wall-dialog");
    await dialog.getByRole("checkbox", { name: "Christeng" }).check();
    await press(dialog, answer);
    await expect(dialog).toHaveCount(0);
  };
  await gm.evaluate(() => canvas.scene.delete().then(() => {}));
  await giveWall(gm, "water", 2);
  const sheet = await wallsOnSheet(gm);
  await press(sheet, "Place or move");
  await expect(notifications(gm).first()).toContainText("no map in view");

  await send("Step inside", "Step inside");
  await loadDice(gm, [
    [100, 50],
    [8, 5],
    [100, 99],
    [8, 2],
    [100, 1],
    [8, 1],
  ]);
  await nextRound();
  await expect(lastMessage(gm)).toContainText("Holds their breath");
  await nextRound();
  await expect(lastMessage(gm)).toContainText("Starts to drown");
  await nextRound();
  await expect.poll(() => hitPoints(gm, CHRISTENG)).toBe(12 - 2 - 1);
  await end("water");
  await expect.poll(running).toEqual([]);

  await giveWall(gm, "darkness", 2, { cold: true });
  await send("Cross it", "Cross the wall");
  expect(await hitPoints(gm, CHRISTENG)).toBe(9 - 2);
  expect(await running()).toEqual([2]);
  await end("darkness");

  // 2d6 for 7 hit points, behind 2 armour points.
  await giveWall(gm, "earth", 2);
  await loadDice(gm, [
    [6, 3],
    [6, 4],
  ]);
  for (const [damage, result] of [
    ["6", "leaving 3 HP"],
    ["5", "The wall falls."],
  ]) {
    await press(await wallsOnSheet(gm), "Strike it");
    await gm.getByRole("spinbutton", { name: "Damage", exact: true }).fill(damage);
    await gm.keyboard.press("Enter");
    await expect(lastMessage(gm)).toContainText(result);
    await expect(gm.locator(".tr-wall-dialog")).toHaveCount(0);
  }
});

test("a blow through Darkness is at an unseen target, and breaks armour that Cold has made brittle", async ({
  table,
}) => {
  const gm = await table.join("Gamemaster");
  await giveWall(gm, "darkness", 2, { cold: true });
  await callApi(gm, "crossWall", BOB, { targets: [raider(2)] });
  expect(await hitPoints(gm, raider(2))).toBe(13 - 2);
  await giveWall(gm, "darkness", 2);
  await callApi(gm, "placeWall", BOB, { x: 600, y: 350 });

  // 6 to the chest, 10 against the 10% of a level 2 chill, and a parry that fails.
  await loadDice(gm, [
    [100, 30],
    [20, 12],
    [8, 6],
    [100, 10],
    [100, 90],
  ]);
  await attack(gm, CHRISTENG, "Quarterstaff", { targets: [raider(2)], modifier: 75 });
  await expect(lastMessage(gm)).toContainText("the target is unseen");
  await expect.poll(() => hitPoints(gm, raider(2))).toBe(11 - 4);
  expect(await valueOf(gm, raider(2), "body.locations.3.armor")).toBe(0);
});

test("a special's better dice give a wall of Earth its highest hit points", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await makeSorcerer(gm, BOB, { Earth: 2, Stasis: 2 });
  const wall = await give(gm, BOB, "rune-spells", "Wall of Earth");
  await loadDice(gm, [[100, 10]]);
  await cast(gm, wall, { earth: { effect: 2 }, stasis: { duration: 1 }, mastery: { shape: 1 }, targets: [] });
  await lastMessage(gm).locator("[data-act=betterDice]").press("Enter");
  await expect(lastMessage(gm).getByRole("button", { name: "Place or move" })).toBeVisible();
  await callApi(gm, "placeWall", BOB, { x: 600, y: 350 });
  await expect(lastMessage(gm)).toContainText("12 HP");
  const strike = button(gm.locator("#chat"), "Strike it");
  await expect(strike).toHaveCount(2);
  await advanceTime(gm, 360);
  await expect(strike).toHaveCount(0);
});
