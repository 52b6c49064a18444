import { BOB, button, cardOf, CHRISTENG, raider, spellOf, hitPoints } from "./support/casting.ts";
import { expect, test } from "./support/table.ts";
import { callApi, edit, fixDice, RAIDER, YARD } from "./support/world.ts";

test("a spell that wounds twelve fits in 500 px of a 300 px column, and each row opens and is undone alone", async ({
  table,
}) => {
  const gm = await table.join("Gamemaster");
  const mob = await gm.evaluate(
    async ([yard, actor]) => {
      const tokens = Array.from({ length: 12 }, (_, at) => ({
        actorId: fromUuidSync(actor).id,
        name: at === 11 ? "Tlanesh hiKorodu" : `Bandit ${at + 1}`,
        x: 400 + 100 * (at % 4),
        y: 600 + 100 * Math.floor(at / 4),
      }));
      return (await fromUuidSync(yard).createEmbeddedDocuments("Token", tokens)).map(({ uuid }) => uuid);
    },
    [YARD, RAIDER],
  );
  await edit(gm, CHRISTENG, {
    "system.characteristics.pow": 30,
    "system.magicBonus": 26,
    "system.skills.multispell.points": 200,
    "system.magicPoints.value": 30,
  });
  const spell = await gm.evaluate(async (uuid) => {
    const system = { skill: 200, instant: true, resistedBy: "pow", effects: [{ kind: "damage", amount: "7" }] };
    return (await fromUuidSync(uuid).createEmbeddedDocuments("Item", [{ name: "Scourge", type: "spell", system }]))[0]
      .uuid;
  }, CHRISTENG);
  await fixDice(gm, 30);
  const id = await callApi(gm, "cast", spell, { intensity: 1, multispell: 12, targets: mob });
  expect(id).not.toContain("Refused");
  const card = cardOf(gm, id);
  const rows = card.locator(".tr-card-row");
  await expect(rows.filter({ hasText: "7 damage" })).toHaveCount(12);
  await gm.addStyleTag({ content: "#chat .chat-message { box-sizing: border-box; width: 300px }" });
  expect((await card.boundingBox()).height).toBeLessThanOrEqual(500);
  const cutOff = (nodes) => nodes.filter((node) => node.scrollWidth > node.clientWidth).map((node) => node.textContent);
  expect(await rows.locator(".tr-name").evaluateAll(cutOff)).toEqual([]);

  // Leather stops 2 of the 7.
  const working = rows.nth(1).getByText("Loses 5 HP, leaving 8");
  await expect(working).toBeHidden();
  await rows.nth(1).locator("summary").first().press("Enter");
  await expect(working).toBeVisible();
  await button(rows.nth(0), "Undo this row").click();
  await expect(rows.nth(0)).toContainText("Undone");
  await expect(working).toBeVisible();
  expect([await hitPoints(gm, mob[0]), await hitPoints(gm, mob[1])]).toEqual([13, 8]);
});

test("the tray takes a held spell's release and a dodge by keyboard, and a Confirm by mouse, and old cards take a new name", async ({
  table,
}) => {
  const [gm, priest, bob] = await Promise.all(["Gamemaster", "Player1", "Player2"].map((user) => table.join(user)));
  const tray = (page) => page.getByRole("region", { name: "Waiting for you" });
  await Promise.all([fixDice(bob, 30), fixDice(priest, 2)]);
  await callApi(bob, "cast", await spellOf(bob, BOB, "Bolt of Fire"), { hold: true, targets: [CHRISTENG] });
  await expect(tray(bob)).toContainText("Bolt of Fire");
  await expect(tray(priest)).toBeHidden();
  await bob.keyboard.press("Alt+w");
  await expect(button(tray(bob), "Release")).toBeFocused();
  await bob.keyboard.press("Enter");
  await expect(tray(bob)).toBeHidden();

  await expect(tray(priest)).toContainText("Bob hits Christeng, who may dodge.");
  await priest.keyboard.press("Alt+w");
  await priest.keyboard.press("Enter");
  await expect(tray(priest)).toBeHidden();
  await expect(priest.locator("#chat .tr-card-row summary").first()).toContainText("Dodged");

  await callApi(priest, "damage", 3, { targets: [raider(1)], general: true });
  await button(tray(gm), "Confirm").click();
  await expect(tray(gm)).toBeHidden();
  expect(await hitPoints(gm, raider(1))).toBe(10);

  // Leather stops all of it, which only those who may see the raider's hit points are told.
  await callApi(gm, "damage", 1, { targets: [raider(1)] });
  const last = (page) => page.locator("#chat .chat-message").last();
  await expect(last(gm).locator(".tr-brief")).toHaveText("±0 HP");
  await expect(last(bob)).toContainText("1 damage");
  await expect(last(bob).locator(".tr-brief")).toHaveCount(0);

  await edit(gm, CHRISTENG, { name: "Chirene" });
  await expect(bob.locator("#chat .tr-card-row .tr-name").first()).toHaveText("Chirene");
});
