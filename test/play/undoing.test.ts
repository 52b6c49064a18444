import { expect, it } from "vitest";
import { attack, bandit, muster, SOLDIER } from "./support/fighters.ts";
import { sitDown } from "./support/spells.ts";
import { BOB, CHRISTENG } from "./support/table.ts";

const running = (client, uuid) => Object.entries(client.actor(uuid).system.running);

async function dismiss(client, actor, key, points) {
  await client.src("play/magic/ending-spells.ts").dismiss([{ who: { actor, name: "" }, key, name: "" }], points);
  return client.lastMessage;
}

it("undoes the quenching of a wall and then the dispelling that came after it", async () => {
  const [, gm] = await sitDown(["Gamemaster"]);
  for (const name of ["Fire", "Stasis", "Mastery"]) await gm.give(BOB, "runes", name, { level: 4, skill: 80 });
  const spell = await gm.give(BOB, "rune-spells", "Wall of Fire");
  gm.loadDice([100, 50]);
  await gm.api.cast(spell.uuid, { fire: { effect: 4 }, stasis: { duration: 1 }, mastery: { shape: 2 }, targets: [] });
  const [[key]] = running(gm, BOB);
  const wall = () => gm.src("play/map/standing-walls.ts").requireWall(BOB, key);
  const quench = await gm.src("play/map/wall-commands.ts").quenchWall(wall(), 15, "water");
  const dispel = await dismiss(gm, BOB, key, 1);
  const levels = [wall().wall.level];
  for (const { id } of [quench, dispel]) {
    await gm.api.undo(id);
    levels.push(wall().wall.level);
  }
  expect([levels, wall().spell.points]).toEqual([[2, 3, 4], 7]);
});

it("still dispels the newest spell after the ending of an older one is undone", async () => {
  const [, gm] = await sitDown(["Gamemaster"]);
  const system = { skill: 50, instant: true, effects: [{ kind: "dispel", amount: "1" }] };
  const cast = async ({ uuid }, intensity) => {
    gm.loadDice([100, 15]);
    await gm.api.cast(uuid, { intensity, targets: [CHRISTENG] });
  };
  for (const intensity of [1, 2]) await cast(gm.item(CHRISTENG, "Might"), intensity);
  await gm.api.undo(await dismiss(gm, CHRISTENG, running(gm, CHRISTENG)[0][0]));
  await cast(await gm.create(CHRISTENG, { name: "Undoing", type: "spell", system }), 3);
  expect(running(gm, CHRISTENG).map(([, { points }]) => points)).toEqual([1]);
});

it("takes a rune off the sheet when its first sacrifice is undone", async () => {
  const [, gm] = await sitDown(["Gamemaster"]);
  const card = await gm.api.sacrifice(BOB, "stasis");
  expect(gm.item(BOB, "Stasis").system.level).toBe(1);
  await gm.api.undo(card);
  expect([gm.item(BOB, "Stasis"), gm.actor(BOB).system.stats.pow]).toEqual([undefined, 16]);
});

it("undoes a blow that has bled, and lets the round's card stand until that is undone too", async () => {
  const { table, gm, combat } = await muster();
  // 6 + 1 + 1 through 2 AP is 6 on an abdomen of 5, which bleeds a point a round.
  const card = await attack(gm, SOLDIER, "Broadsword", bandit(1), "d100:60 d20:10 d8:6 d4:1 d100:90");
  await combat.nextRound();
  await table.idle();
  const hitPoints = [gm.hp(bandit(1))];
  for (const each of [card, gm.lastMessage]) {
    await gm.api.undo(each);
    hitPoints.push(gm.hp(bandit(1)));
  }
  expect(hitPoints).toEqual([6, 12, 13]);
});
