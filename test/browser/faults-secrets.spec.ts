/** What a player's page must never hold. */
import { openActor } from "./support/screen.ts";
import { expect, test } from "./support/table.ts";
import { BOB, cardOf, CHRISTENG, magicPoints } from "./support/casting.ts";
import { callApi, edit, fixDice, RAIDER, RAIDERS, raidersHitPoints, STING, teachSpells } from "./support/world.ts";

const READERS = { public: ["gm", "author", "other"], gm: ["gm", "author"], blind: ["gm"], self: ["author"] };

/** The markup of a card as this user's client draws it, or nothing if it isn't in their log. */
function markup(page, id) {
  return page.evaluate(async (id) => {
    while (!game.messages.has(id)) await new Promise((resolve) => setTimeout(resolve, 10));
    const message = game.messages.get(id);
    return message.visible ? (await message.renderHTML()).querySelector(".message-content").innerHTML : "";
  }, id);
}

test("each message mode keeps every kind of roll, its follow-up card and its 3D dice to its own audience", async ({
  table,
}) => {
  const [gm, author, other] = await Promise.all(["Gamemaster", "Player1", "Player2"].map((user) => table.join(user)));
  await teachSpells(author);
  await author.evaluate(() => {
    globalThis.shown = [];
    game.dice3d = {
      showForRoll: async (_roll, _user, _sync, whisper, blind) => shown.push({ whisper: whisper ?? [], blind }),
    };
  });
  for (const [mode, readers] of Object.entries(READERS)) {
    await fixDice(author, 37);
    const ids = [
      await callApi(author, "check", CHRISTENG, "pow", { mode }),
      await callApi(author, "resist", 12, 10, { mode }),
      await callApi(author, "cast", STING, { intensity: 1, targets: [RAIDERS[0]], mode }),
    ];
    for (const [who, page] of Object.entries({ gm, author, other })) {
      for (const id of ids)
        expect(/37|tr-success/.test(await markup(page, id)), `${who}, ${mode}`).toBe(readers.includes(who));
    }
    const audience = (id) =>
      author.evaluate((id) => ({ whisper: game.messages.get(id).whisper, blind: game.messages.get(id).blind }), id);
    // The check, the resistance roll, and the cast with its target's resistance.
    expect(await author.evaluate(() => shown.splice(0))).toEqual(Array(4).fill(await audience(ids[2])));

    await fixDice(author, 100);
    const fumbled = await callApi(author, "cast", STING, { intensity: 1, targets: [RAIDERS[0]], mode });
    const last = await author.evaluate(() => game.messages.contents.at(-1).id);
    expect(last !== fumbled, "a fumble card follows, unless it would give a blind cast away").toBe(mode !== "blind");
    expect(await audience(last)).toEqual(await audience(fumbled));
    expect(await author.evaluate(() => shown.splice(0))).toEqual([await audience(fumbled)]);
  }
});

test("a blind cast costs its full price and does nothing else, until the GM reveals it", async ({ table }) => {
  const [gm, player] = await Promise.all([table.join("Gamemaster"), table.join("Player1")]);
  await teachSpells(player);
  await fixDice(player, 1);
  const id = await callApi(player, "cast", STING, { intensity: 5, targets: [RAIDERS[0]], mode: "blind" });
  const ticked = () => player.evaluate((uuid) => fromUuidSync(uuid).system.ticked, STING);
  expect([await magicPoints(player, CHRISTENG), await ticked(), await raidersHitPoints(player)]).toEqual([
    19,
    false,
    [13, 13, 13],
  ]);
  await cardOf(gm, id).getByRole("button", { name: "Reveal" }).click();
  // A critical costs 1 MP.
  await expect
    .poll(async () => [await magicPoints(player, CHRISTENG), await ticked(), await raidersHitPoints(player)])
    .toEqual([23, true, [8, 13, 13]]);
});

test("a player learns neither an NPC's figures nor a hidden token's name, and below Owner changes nothing", async ({
  table,
}) => {
  const [gm, player] = await Promise.all([table.join("Gamemaster"), table.join("Player1")]);
  await teachSpells(gm);
  await edit(gm, RAIDER, { "system.characteristics.pow": 13, "system.fixedHitPoints": 879 });
  await edit(gm, RAIDERS[0], { name: "Lurker", hidden: true });
  await edit(gm, BOB, { "ownership.default": 2 });
  await edit(gm, RAIDER, { "ownership.default": 1 });
  await expect.poll(() => player.evaluate((uuid) => fromUuidSync(uuid).limited, RAIDER)).toBe(true);
  await fixDice(player);
  const id = await callApi(player, "cast", STING, { intensity: 2, targets: [RAIDERS[0]] });

  // POW 16 against 13 is 65%, and 877 HP are left.
  const secrets = /Lurker|\b13\b|65%|87[79]/g;
  await expect.poll(async () => new Set((await markup(gm, id)).match(secrets)).size).toBe(4);
  expect((await markup(player, id)).match(secrets)).toBeNull();

  const limited = await openActor(player, "Raider");
  expect(await limited.innerHTML()).not.toContain("879");
  const observed = await openActor(player, "Bob");
  await expect(observed.getByRole("spinbutton", { name: "Magic points" })).toHaveValue("16");
  await expect(observed.locator(".window-content :is(input, select, textarea):enabled")).toHaveCount(0);
});
