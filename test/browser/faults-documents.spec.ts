/** Tokens, sheets and numbers that misbehave. */
import { notifications, openActor, windowTitled } from "./support/screen.ts";
import { expect, test } from "./support/table.ts";
import { cardOf, CHRISTENG, hitPoints, magicPoints, valueOf } from "./support/casting.ts";
import {
  advanceTime,
  callApi,
  edit,
  fixDice,
  MIGHT,
  RAIDER,
  RAIDERS,
  raidersHitPoints,
  remove,
  savedWorld,
  setSetting,
  STING,
  teachSpells,
  YARD,
} from "./support/world.ts";

test("unlinked tokens keep their own MP, wounds and spells, regain MP, and leave the base actor alone", async ({
  table,
}) => {
  const gm = await table.join("Gamemaster");
  await teachSpells(gm);
  await fixDice(gm);
  await edit(gm, RAIDER, {
    system: {
      tradition: "temple",
      magicBonus: 5,
      characteristics: { int: 16, pow: 12, mag: 1 },
      skills: { intensity: { points: 50 } },
    },
  });
  const base = () => gm.evaluate((uuid) => fromUuidSync(uuid).toObject(), RAIDER);
  const before = await base();
  const spell = await gm.evaluate(
    async ([token, spell]) => {
      const { actor } = fromUuidSync(token);
      const [item] = await actor.createEmbeddedDocuments("Item", [fromUuidSync(spell).toObject()]);
      return item.uuid;
    },
    [RAIDERS[0], MIGHT],
  );
  await callApi(gm, "cast", spell, { intensity: 3, targets: [] });
  await callApi(gm, "damage", 4, { targets: [RAIDERS[1]], general: true });
  const each = (key) => Promise.all(RAIDERS.map((uuid) => valueOf(gm, uuid, key)));
  expect([await each("magicPoints.value"), await each("stats.str"), await raidersHitPoints(gm)]).toEqual([
    [9, 12, 12],
    [16, 13, 13],
    [13, 9, 13],
  ]);
  expect(await base()).toEqual(before);

  // POW 12 regains 1 MP in two hours.
  await advanceTime(gm, 4 * 3600);
  await expect
    .poll(async () => [await each("magicPoints.value"), await each("stats.str")])
    .toEqual([
      [11, 14, 14],
      [13, 13, 13],
    ]);

  const twin = await gm.evaluate(async () => {
    const [token] = await canvas.scene.createEmbeddedDocuments("Token", [
      canvas.scene.tokens.getName("Bob").toObject(),
    ]);
    return token.uuid;
  });
  const bob = `${YARD}.Token.tokenBob00000000`;
  await callApi(gm, "damage", 2, { targets: [bob, twin], general: true });
  expect(await hitPoints(gm, bob)).toBe(11);
});

test("a boost is never saved, an undo takes back only its own card, and a cast needs no map", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await teachSpells(gm);
  await fixDice(gm);
  await remove(gm, YARD);
  await setSetting(gm, "zone", "semiBarren");
  const might = await callApi(gm, "cast", MIGHT, { intensity: 3, targets: [] });
  expect([await magicPoints(gm, CHRISTENG), await valueOf(gm, CHRISTENG, "stats.str")]).toEqual([18, 13]);

  const sheet = await openActor(gm, "Christeng");
  const strength = sheet.getByRole("spinbutton", { name: "Strength" });
  await expect(strength).toHaveValue("10");
  await strength.press("ArrowUp");
  await strength.press("Tab");
  await expect.poll(() => valueOf(gm, CHRISTENG, "stats.str")).toBe(14);
  await callApi(gm, "cast", STING, { intensity: 2, targets: [RAIDER] });

  const wording = await cardOf(gm, might).innerText();
  await setSetting(gm, "capAfterLand", true);
  await setSetting(gm, "zone", "fertile");
  await table.reload(gm);
  await expect(cardOf(gm, might)).toHaveText(wording, { useInnerText: true });

  await callApi(gm, "undo", might);
  const ticks = await gm.evaluate((uuids) => uuids.map((uuid) => fromUuidSync(uuid).system.ticked), [MIGHT, STING]);
  expect([await magicPoints(gm, CHRISTENG), await valueOf(gm, CHRISTENG, "stats.str"), ticks]).toEqual([
    20,
    11,
    [false, true],
  ]);
  expect(await valueOf(gm, CHRISTENG, "running")).toEqual({});
});

test("typing through a sheet loses nothing while somebody else changes the actor, and one click is one action", async ({
  table,
}) => {
  const [gm, player] = await Promise.all([
    table.join("Gamemaster"),
    table.join("Player1", { latency: 150, viewport: { width: 1440, height: 700 } }),
  ]);
  const sheet = await openActor(player, "Christeng");
  const working = sheet.locator("details").first();
  await working.locator("summary").click();
  const body = sheet.getByRole("tabpanel");
  await body.evaluate((node) => node.scrollTo(0, 40));
  await gm.evaluate((uuid) => {
    globalThis.meddling = setInterval(() => fromUuidSync(uuid).update({ "system.naturalArmor": Date.now() % 9 }), 60);
  }, CHRISTENG);

  const typed = { str: 11, con: 12, siz: 13, int: 14, pow: 15, dex: 16, app: 17, mag: 4 };
  await sheet.getByRole("spinbutton", { name: "Strength" }).selectText();
  for (const value of Object.values(typed)) {
    await player.keyboard.type(String(value), { delay: 30 });
    // Past the next characteristic's roll button.
    for (const key of ["Tab", "Tab"]) await player.keyboard.press(key);
  }
  await expect.poll(() => valueOf(gm, CHRISTENG, "characteristics")).toEqual(typed);
  await expect(working).toHaveAttribute("open");
  expect(await body.evaluate((node) => node.scrollTop)).toBe(40);

  await sheet.getByRole("tab", { name: "Notes" }).click();
  await sheet.locator("prose-mirror").getByRole("button").first().click();
  await player.keyboard.type("A half-written note", { delay: 20 });
  await gm.evaluate(() => clearInterval(meddling));
  await expect(sheet.locator("prose-mirror")).toContainText("A half-written note");

  await sheet.getByRole("button", { name: "Roll POW" }).click({ modifiers: ["Shift"] });
  await expect.poll(() => gm.evaluate(() => game.messages.filter(({ type }) => type === "check").length)).toBe(1);
});

test("awkward names stay text on sheets, dialogs, cards and toasts", async ({ table }) => {
  const name = "Hrü'ü <b>x</b> {{x}} [[1d6]] a.b {name}";
  const gm = await table.join("Gamemaster");
  await teachSpells(gm);
  await fixDice(gm);
  for (const uuid of [CHRISTENG, MIGHT, STING, RAIDERS[0]]) await edit(gm, uuid, { name });
  const ids = [
    await callApi(gm, "cast", STING, { intensity: 1, targets: [RAIDERS[0]] }),
    await callApi(gm, "cast", MIGHT, { intensity: 1, targets: [] }),
  ];
  for (const id of ids) await expect(cardOf(gm, id).locator(".tr-title")).toHaveText(name);
  await expect(cardOf(gm, ids[0]).locator(".tr-name")).toHaveText(name);

  const sheet = await openActor(gm, name);
  await sheet.getByRole("tab", { name: "Magic" }).click();
  await sheet
    .getByRole("button", { name: `Cast ${name}` })
    .first()
    .click();
  await expect(windowTitled(gm, `Cast ${name}`).locator(".tr-title")).toHaveText(name);
  await gm.evaluate(([uuid, name]) => game.system.api.use(uuid, name), [CHRISTENG, name]);
  await expect(notifications(gm).last()).toContainText(name);
  await expect(gm.locator("b", { hasText: /^x$/ })).toHaveCount(0);
});

test("bad numbers are refused before any MP is taken, and a mind of 0 suspends casting", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await teachSpells(gm);
  await fixDice(gm);
  const refused = async (...call) => expect(await callApi(gm, ...call), JSON.stringify(call)).toMatch(/^Refused: \S/);
  for (const bad of [-1, 2.5, "three", 1e9, NaN, Infinity]) {
    await refused("cast", STING, { intensity: bad, targets: [RAIDERS[0]] });
    await refused("cast", MIGHT, { intensity: 1, duration: bad, targets: [] });
    await refused("damage", bad, { targets: [RAIDERS[0]] });
    await refused("resist", bad, 10);
    if (bad !== -1) await refused("check", CHRISTENG, "dodge", { modifier: bad });
  }
  await refused("cast", MIGHT, { intensity: 1, duration: 1100, targets: [] });
  await edit(gm, STING, { "system.effects": [{ kind: "damage", amount: "100d6" }] });
  await refused("cast", STING, { intensity: 10, targets: [RAIDERS[0]] });
  expect([
    await magicPoints(gm, CHRISTENG),
    await gm.evaluate(() => game.messages.filter(({ isRoll }) => isRoll).length),
  ]).toEqual([24, 0]);

  const sheet = await openActor(gm, "Christeng");
  const strength = sheet.getByRole("spinbutton", { name: "Strength" });
  for (const bad of ["", "-3", "2.5", "1e9"]) {
    await strength.fill(bad);
    await strength.press("Tab");
    await expect(strength).toHaveAttribute("aria-invalid", "true");
  }
  await expect(notifications(gm).first()).toContainText("Strength");
  await edit(gm, MIGHT, { "system.skill": 140 });
  expect(await callApi(gm, "cast", MIGHT, { intensity: 1, targets: [] })).not.toMatch(/^Refused/);

  for (const stat of ["int", "pow"]) {
    await edit(gm, CHRISTENG, { "system.characteristics": { int: 16, pow: 16, [stat]: 0 } });
    expect(await callApi(gm, "cast", MIGHT, { intensity: 1, targets: [] })).toMatch(/^Refused: .*(POW|INT)/);
    await advanceTime(gm, 86_400);
  }
  await sheet.getByRole("tab", { name: "Magic" }).click();
  await expect(sheet).not.toContainText(/NaN|Infinity|∞/);
  const { characteristics, magicPoints: stored } = (await savedWorld(table)).actors[0].system;
  expect([characteristics.str, Number.isFinite(stored.value), Number.isFinite(stored.regainedAt)]).toEqual([
    10,
    true,
    true,
  ]);
});
