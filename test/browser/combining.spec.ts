import {
  BOB,
  button,
  cardOf,
  cast,
  castDialog,
  change,
  CHRISTENG,
  give,
  hitPoints,
  makeSorcerer,
  raider,
  valueOf,
} from "./support/casting.ts";
import * as screen from "./support/screen.ts";
import { expect, loadDice, test } from "./support/table.ts";

const shared = (page) => page.locator(".tr-card-combination").last();
const running = async (page, uuid) => (await valueOf(page, uuid, "spells")).map(({ name }) => name);
const wallOf = (element, hold = true) => ({
  [element]: { effect: 1 },
  stasis: { duration: 1 },
  mastery: { shape: 1 },
  hold,
  targets: [],
});

async function succeed(page, spell, options) {
  await loadDice(page, [[100, 50]]);
  return cast(page, spell, options);
}

test("two players set off the Earth and Air explosion, though one fumbles and fails at first", async ({ table }) => {
  const [gm, bob, partner] = [await table.join("Gamemaster"), await table.join("Player2"), await table.join("Player1")];
  await makeSorcerer(gm, BOB, { Air: 1, Stasis: 1, Mastery: 1 });
  await makeSorcerer(gm, CHRISTENG, { Earth: 1, Stasis: 1, Mastery: 1 });
  const air = await give(gm, BOB, "rune-spells", "Wall of Air");
  await give(gm, CHRISTENG, "rune-spells", "Wall of Earth");
  await gm.evaluate(
    (uuid) =>
      fromUuidSync(uuid)
        .update({ x: 1500, y: 900 })
        .then(() => {}),
    raider(3),
  );

  await button(cardOf(bob, await succeed(bob, air, wallOf("air"))), "Combine on a signal").click();
  for (const roll of [100, 90, 50]) {
    await button(shared(partner), "Cast and hold Wall of Earth").click();
    // The second die is for the fumble table, whose first row does nothing more.
    await loadDice(partner, [
      [100, roll],
      [100, 1],
    ]);
    await button(castDialog(partner), "Cast").click();
    await expect(castDialog(partner)).toHaveCount(0);
  }
  await button(shared(partner), "Join with Christeng's Wall of Earth").click();
  await expect(shared(bob)).toContainText("They will explode.");

  // Raider 3 stands 17 m from Raider 2, and over 20 m from everyone else. Each takes 1d10 to the head.
  await screen.targetTokens(partner, "Raider 3");
  await loadDice(partner, [
    [10, 4],
    [20, 20],
    [10, 3],
    [20, 20],
  ]);
  await button(shared(partner), "Release together").dblclick();
  await expect(shared(bob)).toContainText("Explosion");
  await expect
    .poll(() => bob.evaluate(() => game.actors.contents.flatMap(({ system }) => Object.keys(system.pendingCasts))))
    .toEqual([]);
  const everyone = [raider(3), raider(2), raider(1), BOB, CHRISTENG];
  expect(await Promise.all(everyone.map((uuid) => hitPoints(gm, uuid)))).toEqual([9, 10, 13, 13, 12]);
  expect([await running(gm, BOB), await running(gm, CHRISTENG)]).toEqual([[], []]);
});

test("a spell cast into another's is a contest of POW, and opposed Powers meet only through Mental Harmony", async ({
  table,
}) => {
  const [gm, bob] = [await table.join("Gamemaster"), await table.join("Player2")];
  const both = { Stasis: 1, Mastery: 1, Magic: 1, Harmony: 1, Man: 1 };
  await makeSorcerer(gm, BOB, { ...both, Darkness: 1, Death: 1 });
  await makeSorcerer(gm, CHRISTENG, { ...both, Water: 1, Fertility: 1 });
  await succeed(gm, await give(gm, CHRISTENG, "rune-spells", "Wall of Water"), wallOf("water", false));
  const dark = await succeed(bob, await give(gm, BOB, "rune-spells", "Wall of Darkness"), wallOf("darkness"));
  await table.reload(bob);
  await button(cardOf(bob, dark), "Cast into Christeng's Wall of Water").click();
  // POW 20 against POW 20: Bob succeeds and Christeng fails.
  await loadDice(bob, [
    [100, 50],
    [100, 51],
  ]);
  await button(shared(bob), "Release together").click();
  await expect
    .poll(async () => [await running(gm, BOB), await running(gm, CHRISTENG)])
    .toEqual([["Wall of Darkness"], []]);

  const link = { harmony: { effect: 1 }, man: { coverage: 1 }, stasis: { duration: 1 }, magic: { effect: 1 } };
  const afar = await succeed(bob, await give(gm, BOB, "rune-spells", "Mental Harmony"), {
    ...link,
    targets: [CHRISTENG],
  });
  // Christeng is out of touch, so the GM has the last word.
  await button(cardOf(gm, afar), "Confirm").click();
  await succeed(gm, await give(gm, CHRISTENG, "rune-spells", "Mental Harmony"), { ...link, targets: [BOB] });
  await change(gm, BOB, { "system.magicPoints.value": 20 });
  const death = await succeed(bob, await give(gm, BOB, "rune-spells", "Disruption"), {
    death: { effect: 1 },
    magic: { effect: 1 },
    hold: true,
    targets: [],
  });
  const life = { fertility: { effect: 1 }, water: { effect: 1 }, magic: { effect: 1 }, hold: true, targets: [] };
  await succeed(gm, await give(gm, CHRISTENG, "rune-spells", "Healing (Water)"), life);

  await button(cardOf(bob, death), "Combine on a signal").click();
  await button(shared(gm), "Join with Christeng's Healing (Water)").click();
  await expect(screen.notifications(gm).last()).toContainText("only through Mental Harmony");
  await button(cardOf(bob, death), "Combine through Mental Harmony").click();
  await expect(shared(gm)).toContainText("Through Mental Harmony");
  await button(shared(gm), "Join with Christeng's Healing (Water)").click();
  await button(shared(bob), "Release together").click();
  await expect(shared(gm)).toContainText("can raise the undead");
  await expect(cardOf(gm, death)).toContainText("spent in a combined cast");
});
