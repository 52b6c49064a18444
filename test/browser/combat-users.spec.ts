import { CHRISTENG } from "./support/casting.ts";
import { attack, bandit, muster, SOLDIER, stateOf } from "./support/fighters.ts";
import * as screen from "./support/screen.ts";
import { expect, loadDice, test } from "./support/table.ts";

const cards = (page, type) => page.evaluate((type) => game.messages.filter((each) => each.type === type).length, type);

test("a round that a player ends happens once with a GM in two tabs, and a wound waits for a GM", async ({ table }) => {
  const [older, one] = await Promise.all([table.join("Gamemaster"), table.join("Player1")]);
  await muster(older);
  const gm = await table.join("Gamemaster");
  await screen.addToCombat(screen.token(gm, "Hekkel"), screen.token(gm, "Christeng"));
  await gm.evaluate(() =>
    game.combat
      .startCombat()
      .then(() => game.combat.nextTurn())
      .then(() => {}),
  );

  // A blind blow does nothing until it is revealed. Then 6+1 and 2, less 2, opens the chest.
  await loadDice(one, [
    [100, 30],
    [20, 12],
    [8, 6],
    [4, 2],
    [100, 90],
  ]);
  await attack(one, SOLDIER, "Broadsword", { targets: [bandit(1)], mode: "blind" });
  await expect(screen.lastMessage(one)).not.toContainText(/Success|Chest|damage/);
  expect(await stateOf(one, bandit(1))).toMatchObject({ hp: 13 });
  await screen.lastMessage(gm).getByRole("button", { name: "Reveal" }).press("Enter");
  await expect.poll(() => stateOf(one, bandit(1))).toMatchObject({ hp: 6 });

  // Doomkill waits a rank, and fails on 90 for 1 MP.
  for (const page of [older, gm]) await loadDice(page, [[100, 90]]);
  await one.evaluate(
    (uuid) => game.system.api.cast(fromUuidSync(uuid).items.getName("Doomkill").uuid).then(() => {}),
    CHRISTENG,
  );
  await (await screen.openTab(one, "Combat")).getByRole("button", { name: "End Turn" }).press("Enter");
  await expect.poll(() => stateOf(one, CHRISTENG)).toMatchObject({ mp: 23 });
  await expect.poll(() => stateOf(one, bandit(1))).toMatchObject({ hp: 5 });

  await Promise.all([gm.close(), older.close()]);
  await expect.poll(() => one.evaluate(() => !!game.users.activeGM)).toBe(false);
  await loadDice(one, [
    [100, 30],
    [20, 1],
    [8, 2],
    [4, 1],
    [100, 90],
  ]);
  await attack(one, SOLDIER, "Broadsword", { targets: [bandit(2)] });
  await expect(screen.lastMessage(one)).toContainText("Waits for a GM");
  await table.join("Assistant");
  await expect.poll(() => stateOf(one, bandit(2))).toMatchObject({ hp: 11 });
  expect([await cards(one, "round"), (await stateOf(one, bandit(1))).hp]).toEqual([1, 5]);
});
