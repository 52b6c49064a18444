/** Cards that can't finish at once: they wait for somebody, or Foundry won't store them. */
import { button, cardOf, castDialog, change, CHRISTENG, magicPoints, raider } from "./support/casting.ts";
import { chatMessages, openActor } from "./support/screen.ts";
import { expect, test } from "./support/table.ts";
import { callApi, fixDice, raidersHitPoints, STING, teachSpells } from "./support/world.ts";

test("with every batch refused a cast still lands, Retry mends a lost wound, and a sheet ends what waits", async ({
  table,
}) => {
  const [gm, player] = await Promise.all([table.join("Gamemaster"), table.join("Player1")]);
  await teachSpells(player);
  await Promise.all([fixDice(player), fixDice(gm)]);
  const figures = async () => [await magicPoints(gm, CHRISTENG), (await raidersHitPoints(gm))[0]];
  const sting = () => callApi(player, "cast", STING, { intensity: 2, targets: [raider(1)] });
  table.fail("refuseBatch");
  await sting();
  await expect.poll(figures).toEqual([22, 11]);

  const lift = table.fail("refusePlain", { when: ({ parentUuid }) => parentUuid === raider(1) });
  const lost = await sting();
  await expect(cardOf(gm, lost)).toContainText("Foundry would not save this change.");
  await expect(cardOf(gm, lost)).not.toContainText("Loses");
  lift();
  await button(cardOf(player, lost), "Retry").click();
  await expect.poll(figures).toEqual([20, 9]);

  await gm.evaluate(
    (uuid) =>
      fromUuidSync(uuid)
        .update({ x: 90_000 })
        .then(() => {}),
    raider(1),
  );
  await expect.poll(() => player.evaluate((uuid) => fromUuidSync(uuid)._source.x, raider(1))).toBe(90_000);
  await sting();
  await sting();
  await gm.evaluate(() => ChatMessage.deleteDocuments(game.messages.map(({ id }) => id)).then(() => {}));
  await expect(chatMessages(player)).toHaveCount(2);
  const [own, gms] = [await openActor(player, "Christeng"), await openActor(gm, "Christeng")];
  await expect(own.locator(".tr-running li")).toHaveText(Array(2).fill(/Sting\s+Waits for the GM to confirm/));
  await button(own.locator(".tr-running"), "Cancel").first().click();
  await expect(gms.locator(".tr-running li")).toHaveCount(1);
  await button(gms.locator(".tr-running"), "Confirm").click();
  await expect(own.locator(".tr-running")).toBeHidden();
  await expect.poll(figures).toEqual([16, 7]);

  for (let cast = 0; cast < 2; cast++) await callApi(player, "cast", STING, { intensity: 1, targets: [] });
  await gm.evaluate(() => ChatMessage.deleteDocuments(game.messages.map(({ id }) => id)).then(() => {}));
  await expect(own.locator(".tr-running li")).toHaveText(Array(2).fill(/Sting\s+Its card was deleted/));
  await button(own.locator(".tr-running"), "Cancel").first().click();
  await expect(own.locator(".tr-running li")).toHaveCount(1);
  await button(own.locator(".tr-running"), "Post again").click();
  await expect(button(chatMessages(player), "Apply to my targets")).toBeVisible();
  await expect(own.locator(".tr-running")).toBeHidden();
  for (let cast = 0; cast < 5; cast++) await callApi(player, "cast", STING, { intensity: 1, targets: [] });
  await gm.evaluate(() => ChatMessage.deleteDocuments(game.messages.map(({ id }) => id)).then(() => {}));
  await expect(own.locator(".tr-running li").last()).toContainText("More cards were deleted");
  await button(own.locator(".tr-running"), "Cancel them all").click();
  await expect(own.locator(".tr-running")).toBeHidden();

  await change(gm, CHRISTENG, { "system.hitPoints.value": -1 });
  await gms.getByRole("tab", { name: "Magic" }).click();
  await button(gms, "Cast Might").click();
  await expect(button(castDialog(gm), "Cast")).toHaveAttribute("aria-disabled", "true");
  await button(castDialog(gm), "Cast anyway").click();
  await expect.poll(() => magicPoints(gm, CHRISTENG)).toBe(8);
});
