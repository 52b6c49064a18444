import {
  BOB,
  button,
  cardOf,
  cast,
  castDialog,
  change,
  CHRISTENG,
  pointField,
  give,
  hitPoints,
  magicPoints,
  raider,
  spellOf,
  valueOf,
} from "./support/casting.ts";
import * as screen from "./support/screen.ts";
import { expect, loadDice, test, unusedDice } from "./support/table.ts";

const totals = async (page) => [
  await magicPoints(page, CHRISTENG),
  await hitPoints(page, raider(1)),
  await hitPoints(page, raider(2)),
];

test("a dragged spell lands on two tokens in two clicks and two writes, repeats in one, and is undone", async ({
  table,
}) => {
  const [gm, player, bystander] = [
    await table.join("Gamemaster"),
    await table.join("Player1"),
    await table.join("Player2"),
  ];
  const sheet = await screen.openActor(player, "Christeng");
  const pack = await screen.openCompendium(player, "Temple spells");
  await screen.drag(screen.entry(pack, "Stinging Rebuke"), sheet);
  await screen.closeWindow(pack);
  await screen.targetTokens(player, "Raider 1", "Raider 2");
  const spell = button(sheet, "Cast Stinging Rebuke");

  // A new spell is at INT 16%. POW 16 against POW 10 is 80%. Then a d20 for the location, and 1d3 damage.
  await loadDice(player, [
    [100, 16],
    [100, 80],
    [20, 12],
    [3, 3],
    [100, 1],
    [20, 1],
    [3, 2],
  ]);
  await expect(spell).toBeVisible();
  const before = table.writes.length;
  await spell.click();
  await button(castDialog(player), "Cast").click();

  // Intensity 1, Range 1 for the farther target at 14 m, and Multispell 1.
  for (const page of [gm, player, bystander]) {
    await expect(screen.lastMessage(page)).toContainText("Paid 3 MP");
    await expect(screen.lastMessage(page)).toContainText(
      /Raider 1.*3 damage: Chest.*Overcome.*Raider 2.*2 damage: Right leg.*Overcome/s,
    );
    expect(await totals(page)).toEqual([21, 10, 11]);
  }
  expect(table.writes.length - before).toBe(2);
  expect(await hitPoints(gm, raider(3))).toBe(13);
  await expect(screen.lastMessage(gm)).toContainText("against 80%");
  await expect(screen.lastMessage(player)).not.toContainText(/80%|leaving/);
  await expect(button(screen.lastMessage(player), "Undo")).toHaveCount(0);

  await expect(castDialog(player)).toHaveCount(0);
  await loadDice(player, [
    [100, 10],
    [100, 81],
    [100, 5],
    [20, 20],
    [3, 1],
  ]);
  await spell.click({ modifiers: ["Shift"] });
  await expect(screen.lastMessage(gm)).toContainText(/Raider 1.*Resisted.*Raider 2.*1 damage: Head/s);
  expect(await totals(gm)).toEqual([18, 10, 10]);

  await button(screen.chatMessages(gm).first(), "Undo").click();
  await expect.poll(() => totals(player)).toEqual([21, 13, 12]);
  await button(screen.lastMessage(gm), "Undo this row").click();
  await expect.poll(() => totals(player)).toEqual([21, 13, 13]);
  await button(screen.lastMessage(gm), "Undo").click();
  await expect.poll(() => totals(bystander)).toEqual([24, 13, 13]);
});

test("the dialog works Christeng's Doomkill out, says why a cast is refused, and remembers", async ({ table }) => {
  const [gm, player] = [await table.join("Gamemaster"), await table.join("Player1")];
  const sheet = await screen.openActor(player, "Christeng");
  await sheet.getByRole("tab", { name: "Magic" }).click();
  await button(sheet, "Cast Doomkill").click();
  const dialog = castDialog(player);
  await expect(pointField(player, "Intensity")).toHaveValue("6");
  await pointField(player, "Range").fill("3");
  await button(dialog, "Raise Range").click();
  await expect(dialog).toContainText(
    /20%\s*limited by Range.*1%\s*Critical.*4%\s*Fumble.*Cost 10 MP.*Delay 2 SR.*Reach 160 m/s,
  );
  await dialog.getByText("Cost", { exact: true }).click();
  await expect(dialog.getByText("Range: 4 MP")).toBeVisible();

  const refused = async (words) => {
    await expect(dialog.getByRole("status")).toContainText(words);
    const before = table.writes.length;
    await pointField(player, "Range").press("Enter");
    await expect(screen.notifications(player).filter({ hasText: words })).toHaveCount(1);
    expect(table.writes.length).toBe(before);
  };
  await pointField(player, "Intensity").fill("7");
  await refused("11 MP is more than the caster's Magic Bonus of 10.");
  await pointField(player, "Intensity").fill("2.5");
  await refused("Intensity must be a whole number");
  await pointField(player, "Intensity").fill("6");
  await change(gm, CHRISTENG, { "system.magicPoints.value": 9 });
  await refused("Too few MP: this costs 10, and the caster has 9.");
  const setLand = (zone) =>
    gm.evaluate((zone) => game.scenes.active.setFlag("temples-and-runes", "zone", zone).then(() => {}), zone);
  await setLand("barren");
  await refused("No spell can be cast in barren land.");
  await setLand("fertile");
  await expect(dialog).toContainText("Cost 5 MP");

  await dialog.getByRole("combobox", { name: "Add a target" }).selectOption({ label: "Raider 3" });
  await dialog.getByRole("spinbutton", { name: "Modifier" }).fill("10");
  await loadDice(player, [
    [100, 2],
    [100, 50],
  ]);
  await pointField(player, "Range").press("Enter");
  // A critical at 30% is 01 or 02. He attacks with his 9 MP, so 45% against POW 10.
  await expect(screen.lastMessage(gm)).toContainText(
    /Raider 3.*Resisted\s*against 45%.*Critical.*against 30%.*Paid 1 MP/s,
  );
  await expect(button(screen.lastMessage(player), "Under stress: +1 Magic Bonus")).toHaveCount(0);
  await button(screen.lastMessage(gm), "Under stress: +1 Magic Bonus").dblclick();
  await expect(screen.lastMessage(player)).toContainText("Magic Bonus raised to 11");
  expect([await valueOf(gm, CHRISTENG, "effectiveBonus"), await magicPoints(gm, CHRISTENG)]).toEqual([11, 8]);

  await button(sheet, "Cast Doomkill").click();
  await expect(pointField(player, "Range")).toHaveValue("4");
});

test("Bob's overreached bolt is 30%, hits by Missile Control, may be dodged, and fumbles onto a card", async ({
  table,
}) => {
  const [gm, bob, priest] = [await table.join("Gamemaster"), await table.join("Player2"), await table.join("Player1")];
  const bolt = await spellOf(bob, BOB, "Bolt of Fire");
  await screen.targetTokens(bob, "Raider 1");
  await bob.evaluate((uuid) => game.system.api.use(uuid), bolt);
  await pointField(bob, "Fire: Effect").fill("3");
  await expect(castDialog(bob)).toContainText(/30%\s*limited by Fire.*Cost 5 MP.*Delay 8 SR.*Reach 50 m.*To hit 57%/s);
  // The cast, the hit, the abdomen, 3d6, no ignition, the raider's dodge, and the rune that is ticked.
  await loadDice(bob, [
    [100, 29],
    [100, 57],
    [20, 8],
    [6, 1],
    [6, 2],
    [6, 3],
    [100, 16],
    [100, 90],
    [3, 1],
  ]);
  await button(castDialog(bob), "Cast").click();
  await expect(screen.lastMessage(gm)).toContainText("6 damage − 2 armour = 4");
  expect([await magicPoints(gm, BOB), await hitPoints(gm, raider(1)), await unusedDice(bob)]).toEqual([11, 9, 0]);

  const weak = { fire: { effect: 1 }, movement: { propulsion: 1 }, mastery: { shape: 1 } };
  // A special at 40%: Bob takes the die at its highest, and Christeng's player fails to dodge.
  await loadDice(bob, [
    [100, 8],
    [3, 1],
    [100, 40],
    [20, 12],
    [100, 99],
  ]);
  const special = await cast(bob, bolt, { ...weak, targets: [CHRISTENG] });
  await expect(button(cardOf(priest, special), "Take the dice at their highest")).toHaveCount(0);
  await button(cardOf(bob, special), "Take the dice at their highest").click();
  await loadDice(priest, [[100, 7]]);
  await button(cardOf(priest, special), "Dodge 6%").click();
  await expect.poll(() => hitPoints(gm, CHRISTENG)).toBe(12 - 6);

  await loadDice(bob, [
    [100, 100],
    [100, 20],
  ]);
  const before = table.writes.length;
  await cast(bob, bolt, weak);
  await expect(screen.lastMessage(priest).locator(".tr-card-fumble")).toContainText("Bolt of Fire");
  // 3 MP for each of the last two bolts, and 1 more that this row of the fumble table leaks.
  expect([await magicPoints(gm, BOB), table.writes.length - before]).toEqual([11 - 3 - 3 - 1, 2]);
});

test("a double click, a second GM and no GM each leave exactly one charge", async ({ table }) => {
  const player = await table.join("Player1", { latency: 60 });
  await give(player, CHRISTENG, "temple-spells", "Hurled Shard", { skill: 80 });
  const sheet = await screen.openActor(player, "Christeng");
  await sheet.getByRole("tab", { name: "Magic" }).click();
  await screen.targetTokens(player, "Raider 1");
  const shard = [
    [100, 50],
    [20, 20],
    [4, 2],
  ];

  await loadDice(player, shard);
  await button(sheet, "Cast Hurled Shard").dblclick({ modifiers: ["Shift"] });
  await expect(screen.lastMessage(player)).toContainText(/Waits for a GM.*Paid 1 MP/s);
  expect(await totals(player)).toEqual([23, 13, 13]);

  const [gm, assistant] = await Promise.all([table.join("Gamemaster"), table.join("Assistant")]);
  await expect.poll(() => totals(player)).toEqual([23, 11, 13]);
  await loadDice(player, shard);
  await button(sheet, "Cast Hurled Shard").click();
  await button(castDialog(player), "Cast").dblclick();
  await expect(castDialog(player)).toHaveCount(0);
  for (const page of [player, gm, assistant]) await expect.poll(() => totals(page)).toEqual([22, 9, 13]);
  await expect(screen.chatMessages(gm)).toHaveCount(2);

  await button(screen.lastMessage(assistant), "Undo").dblclick();
  await expect.poll(() => totals(player)).toEqual([23, 11, 13]);
});

test("the GM may confirm first, a blind cast gives nothing away, and any roll can be applied", async ({ table }) => {
  const [gm, player] = [await table.join("Gamemaster"), await table.join("Player1")];
  const shard = await give(player, CHRISTENG, "temple-spells", "Hurled Shard", { skill: 80 });
  await loadDice(player, [[100, 90]]);
  const blind = await cast(player, shard, { intensity: 4, mode: "blind", targets: [raider(1)] });
  expect(await magicPoints(player, CHRISTENG)).toBe(20);
  expect(await cardOf(player, blind).innerHTML()).not.toMatch(/failure|>90</i);
  await button(cardOf(gm, blind), "Reveal").click();
  await expect(cardOf(player, blind)).toContainText("3 MP given back");

  await loadDice(player, [
    [100, 50],
    [20, 20],
    [4, 4],
  ]);
  const secret = await cast(player, shard, { mode: "self", targets: [raider(1)] });
  await expect(cardOf(gm, secret)).toContainText("This private roll changed Raider 1.");
  await expect(cardOf(gm, secret)).not.toContainText("Success");
  await button(cardOf(gm, secret), "Undo").click();
  await expect.poll(() => totals(player)).toEqual([23, 13, 13]);

  await gm.evaluate(() => game.settings.set("temples-and-runes", "confirmEffects", true));
  await loadDice(player, [
    [100, 50],
    [20, 20],
    [4, 4],
  ]);
  const waiting = await cast(player, shard, { targets: [raider(1)] });
  await expect(cardOf(player, waiting)).toContainText("Waits for the GM to confirm.");
  expect(await totals(player)).toEqual([22, 13, 13]);
  await button(cardOf(gm, waiting), "Confirm").click();
  await expect.poll(() => totals(player)).toEqual([22, 9, 13]);

  await screen.targetTokens(gm, "Raider 1");
  await screen.say(gm, "/r 1d1+2");
  const roll = screen.chatMessages(gm).filter({ hasText: "1d1" });
  await roll.getByRole("button", { name: "Healing for each target" }).click();
  await expect.poll(() => hitPoints(player, raider(1))).toBe(12);
  await loadDice(gm, [[20, 12]]);
  await roll.getByRole("button", { name: "Damage a location" }).click();
  await expect.poll(() => hitPoints(player, raider(1))).toBe(11);
  await roll.getByRole("button", { name: "General damage" }).click();
  await expect.poll(() => hitPoints(player, raider(1))).toBe(8);

  await loadDice(player, [
    [100, 50],
    [20, 20],
    [4, 3],
  ]);
  const loose = await cast(player, shard, { targets: [] });
  await screen.targetTokens(gm, "Raider 2");
  await button(cardOf(gm, loose), "Apply to my targets").click();
  await button(cardOf(gm, loose), "Confirm").click();
  await expect.poll(() => hitPoints(player, raider(2))).toBe(10);
  expect(await cast(player, await spellOf(player, BOB, "Bolt of Fire"))).toBe("Only this actor's owner can do that.");
  expect(await cast(player, shard, { intensty: 2 })).toBe("A temple spell has no option “intensty”.");
});

test("a module can stop a cast or follow it, and a GM's own fumble table is used", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const bolt = await spellOf(gm, BOB, "Bolt of Fire");
  await gm.evaluate(async () => {
    globalThis.heard = [];
    Hooks.once("templesAndRunes.preCast", () => false);
    Hooks.on("templesAndRunes.cast", (_message, facts) => heard.push([facts.spell.name, facts.roll]));
    const tables = await game.packs.get("temples-and-runes.fumble-tables").getDocuments();
    const own = await RollTable.create(
      tables.find((each) => each.flags["temples-and-runes"].fumbles === "rune").toObject(),
    );
    await own.getResultsForRoll(20)[0].update({ name: "Sprung a leak" });
  });
  expect([await cast(gm, bolt), await magicPoints(gm, BOB)]).toEqual(["A module stopped the cast.", 16]);

  await loadDice(gm, [
    [100, 100],
    [100, 20],
  ]);
  await cast(gm, bolt, { fire: { effect: 1 }, movement: { propulsion: 1 }, mastery: { shape: 1 } });
  await expect(screen.lastMessage(gm)).toContainText("Sprung a leak");
  // The renamed row still leaks its 1 MP.
  expect([await gm.evaluate(() => heard), await magicPoints(gm, BOB)]).toEqual([[["Bolt of Fire", 100]], 16 - 3 - 1]);
});
