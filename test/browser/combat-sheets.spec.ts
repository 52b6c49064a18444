import { press } from "./support/casting.ts";
import { attack, bandit, muster, SOLDIER, stateOf } from "./support/fighters.ts";
import * as screen from "./support/screen.ts";
import { expect, loadDice, test } from "./support/table.ts";

const { lastMessage, notifications, windowTitled } = screen;

async function enter(field, text) {
  await field.fill(text);
  await field.press("Enter");
}

test("armour, load, wounds and a device are all kept on the sheet", async ({ table }) => {
  const [gm, one] = await Promise.all([table.join("Gamemaster"), table.join("Player1")]);
  await muster(gm);
  const sheet = await screen.openActor(one, "Hekkel");
  const tab = (name) => sheet.getByRole("tab", { name }).click();
  const chest = sheet.locator('[data-location="chest"] td');

  // Sword 1.5, shield 3, cuirbouilli 5 and plate 25 make 34.5 kg, against 19 fatigue points.
  await tab("Equipment");
  await enter(sheet.getByLabel("Name armour to add"), "Plate suit");
  await expect(sheet).toContainText("34.5 kg");
  await tab("Combat");
  await chest.locator("summary", { hasText: /^6$/ }).click();
  await expect(chest.getByRole("listitem")).toHaveText(["The best piece worn: 6", "Hide and magic: +0"]);
  await expect(sheet.locator('.tr-weapon [data-skill="attack-broadsword"]')).toHaveText("−15");
  await tab("Equipment");
  await press(sheet, "Open Plate suit");
  const plate = await screen.startEditing(windowTitled(one, "Plate suit"));
  await plate.getByLabel("Made of").selectOption("Steel");
  await expect(sheet).toContainText("8 AP: Head");
  await plate.getByLabel("Head").uncheck();
  await expect(sheet).toContainText("8 AP: Chest");
  await screen.closeWindow(plate);

  await screen.drag(
    sheet.locator(".tr-row", { hasText: "Plate suit" }).locator("img"),
    (await screen.openActor(one, "Christeng")).locator(".tr-banner"),
  );
  await expect(sheet).toContainText("9.5 kg");
  await expect(windowTitled(one, "Christeng")).toContainText("8 AP: Chest");
  await screen.closeWindow(windowTitled(one, "Christeng"));

  await tab("Combat");
  await enter(sheet.getByLabel("Hit points in Abdomen"), "=-1");
  await expect.poll(() => stateOf(gm, SOLDIER)).toMatchObject({ hp: 8, statuses: ["bleeding", "prone"] });
  await sheet.getByLabel("Treated").check();
  await expect.poll(() => stateOf(gm, SOLDIER)).toMatchObject({ statuses: ["prone"] });
  await press(sheet, "Close the wound (Abdomen: 6)");
  await expect.poll(() => stateOf(gm, SOLDIER)).toMatchObject({ hp: 14, statuses: [] });

  await test.step("a device works once in barren land, and again once it has been somewhere better", async () => {
    const setLand = (zone) =>
      gm.evaluate((zone) => canvas.scene.setFlag("temples-and-runes", "zone", zone).then(() => {}), zone);
    const use = () => sheet.getByRole("button", { name: "Use Lens of Noon" }).click({ modifiers: ["Shift"] });
    await setLand("barren");
    await tab("Equipment");
    await enter(sheet.getByLabel("Name gear to add"), "Lens of Noon");
    await screen.targetTokens(one, "Bandit 3");
    await loadDice(one, [
      [20, 12],
      [6, 1],
      [6, 2],
      [6, 2],
    ]);
    await use();
    await expect.poll(() => stateOf(gm, bandit(3))).toMatchObject({ hp: 10 });
    await expect(sheet).toContainText("Charges: 11. Spent");
    await use();
    await expect(notifications(one).first()).toContainText("has had its one use in barren land");
    await setLand("normal");
    await expect(sheet).not.toContainText("Spent");
  });
});

test("a GM types up a beast on one page, gives it a body of its own, and a round burns it", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await muster(gm);
  const sheet = await screen.openTokenSheet(screen.token(gm, "Bandit 1"));
  await expect(sheet.getByRole("tab")).toHaveCount(0);
  await screen.startEditing(sheet);
  await enter(sheet.getByLabel("Name a weapon to add"), "<b>Sting</b>");
  const sting = windowTitled(gm, "<b>Sting</b>");
  await enter(sting.getByLabel("Damage", { exact: true }), "lots");
  await expect(notifications(gm).first()).toContainText("not a dice formula");
  await enter(sting.getByLabel("Damage", { exact: true }), "2d4");
  await expect(sheet).toContainText("2d4+1d4");
  await screen.closeWindow(sting);
  await enter(sheet.getByLabel("Skill in <b>Sting</b> attack"), "85");
  await expect(sheet.getByLabel("Skill in <b>Sting</b> attack")).toHaveAttribute("value", "85");
  await press(sheet, "<b>Sting</b>");
  await expect(windowTitled(gm, ": <b>Sting</b>").locator(".tr-chance b")).toHaveText("85%");
  await screen.closeWindow(windowTitled(gm, ": <b>Sting</b>"));

  await sheet.getByText("Body plan, hide and movement").click();
  await sheet.getByRole("combobox", { name: "Body" }).selectOption("Serpent");
  await expect(sheet.locator("[data-location] th")).toHaveText(["Head", "Body", "Tail"]);
  await sheet.getByRole("combobox", { name: "Body" }).selectOption("A body of its own");
  const editor = windowTitled(gm, "The body of");
  await press(editor, "Add a part");
  await enter(editor.getByRole("group", { name: "New part" }).getByLabel("Name"), "Hood");
  await expect(editor).toContainText("The melee faces add up to 21");
  await expect(sheet.locator("[data-location] th")).toHaveText(["Hood", "Head", "Body", "Tail"]);
  await screen.closeWindow(editor);

  await sheet.getByRole("combobox", { name: "Body" }).selectOption("Serpent");
  await expect(sheet.locator("[data-location] th")).toHaveCount(3);
  await sheet.getByRole("combobox", { name: "Body" }).selectOption("A body of its own");
  await expect(editor.getByRole("group")).toHaveCount(3);
  for (const part of ["Head", "Body", "Tail"])
    await enter(editor.getByRole("group", { name: part }).getByLabel("Melee"), "0");
  await expect(notifications(gm).filter({ hasText: "No roll could hit this body" })).toHaveCount(1);
  await screen.closeWindow(editor);

  // 1d6 for 5 to the tail, less nothing, as leather doesn't cover one. Then INT 10 × 3 shakes off the fear on 30.
  await gm.evaluate((uuid) => {
    const running = {
      fire: {
        name: "Flames",
        effects: [{ kind: "ongoingDamage", amount: 0, formula: "1d6" }],
        img: "icons/svg/aura.svg",
      },
      fear: {
        name: "Nightmare",
        effects: [{ kind: "condition", subject: "afraid", amount: 3, recovers: true }],
        img: "icons/svg/aura.svg",
      },
    };
    return fromUuidSync(uuid)
      .actor.update({ "system.tokenPlay.running": running })
      .then(() => {});
  }, bandit(1));
  await screen.addToCombat(screen.token(gm, "Bandit 1"));
  const tracker = await screen.openTab(gm, "Combat");
  await press(tracker, "Begin Combat");
  await loadDice(gm, [
    [20, 1],
    [6, 5],
    [100, 30],
  ]);
  await press(tracker, "Next Round");
  await expect(lastMessage(gm)).toContainText("Shakes off Nightmare");
  expect(await stateOf(gm, bandit(1))).toMatchObject({ hp: 8, statuses: [] });
});

test("outside a fight, the clock, a button and a late target do what rounds and aim would", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await muster(gm);
  const sees = (uuid, hp) => expect.poll(() => stateOf(gm, uuid)).toMatchObject({ hp });
  const advance = (seconds) => gm.evaluate((seconds) => game.time.advance(seconds).then(() => {}), seconds);
  await gm.evaluate((uuid) => {
    const effects = [{ kind: "ongoingDamage", amount: 0, formula: "1", spread: "body", ignoresArmor: true }];
    const now = game.time.worldTime;
    const rot = { name: "Rot", img: "icons/svg/aura.svg", startedAt: now, endsAt: now + 60, effects };
    return fromUuidSync(uuid)
      .actor.update({ "system.tokenPlay.running.rot": rot })
      .then(() => {});
  }, bandit(1));
  // A minute is 5 rounds, however the clock gets through it.
  await advance(24);
  await sees(bandit(1), 11);
  await advance(-24);
  await advance(600);
  await sees(bandit(1), 8);

  // 6+1 and 2 to the chest, less 2.
  await loadDice(gm, [
    [100, 30],
    [20, 12],
    [8, 6],
    [4, 2],
    [100, 90],
  ]);
  await attack(gm, SOLDIER, "Broadsword", { targets: [] });
  await screen.targetTokens(gm, "Bandit 2");
  await press(gm, "Apply to my target");
  await sees(bandit(2), 6);
  const sheet = await screen.openTokenSheet(screen.token(gm, "Bandit 2"));
  await press(sheet, "Roll for a round");
  await sees(bandit(2), 5);
  await loadDice(gm, [
    [100, 5],
    [3, 2],
  ]);
  await press(sheet, "First Aid");
  await press(windowTitled(gm, ": First Aid"), "Roll");
  await sees(bandit(2), 7);
});
