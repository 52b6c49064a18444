import { expect, it } from "vitest";
import { conditionsOf, wound } from "./support/conditions.ts";
import { attack, bandit, muster, SOLDIER } from "./support/fighters.ts";
import { sitDown } from "./support/spells.ts";
import { BOB, CHRISTENG, raider } from "./support/table.ts";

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

it("undoes a poison, a disease, a fire, a bleeding wound or a spell only after what time has made of it", async () => {
  const [table, gm] = await sitDown(["Gamemaster"]);
  const [victim, targets] = [raider(1), [raider(1)]];
  await gm.actor(victim).update({ system: { fixedHitPoints: 60, characteristics: { pow: 1 } } });
  const effects = [{ kind: "ongoingDamage", amount: "1", ignoresArmor: true }];
  const rot = await gm.create(CHRISTENG, { name: "Rot", type: "spell", system: { skill: 99, effects } });
  const state = () => [gm.hp(victim), gm.actor(victim).system.stats.str, conditionsOf(gm, victim)];
  const whole = state();
  for (const [begin, die, spans] of [
    [() => gm.api.poison(4, { targets }), 99, [36]],
    [() => gm.api.disease("str", { targets }), 99, [86_400 * 7]],
    [() => gm.api.fire("torch", { targets }), 99, [12, 12]],
    [() => wound(gm, victim, "abdomen", 20), 99, [12, 12]],
    [() => gm.api.cast(rot.uuid, { targets, anyway: true }), 30, [120]],
  ]) {
    gm.loadDice([100, die], [100, 30]);
    const cards = [await begin()];
    for (const seconds of spans) {
      gm.loadDice([100, 99], [100, 99]);
      await gm.game.time.advance(seconds);
      await table.idle();
      cards.push(gm.lastMessage);
    }
    while (cards.length > 1) {
      const before = state();
      await expect(gm.api.undo(cards[0])).rejects.toThrow("has acted on Raider 1");
      expect(state()).toEqual(before);
      await gm.api.undo(cards.pop());
    }
    await gm.api.undo(cards[0]);
    expect(state()).toEqual(whole);
  }
});

it("won't undo a poison, or its antidote, while the death that it would cause waits for the GM", async () => {
  const [table, gm] = await sitDown(["Gamemaster"]);
  const cards = [await gm.api.poison(60, { targets: [BOB] }), await gm.api.antidote(2, { targets: [BOB] })];
  await gm.game.time.advance(60);
  await table.idle();
  for (const card of cards) await expect(gm.api.undo(card)).rejects.toThrow("has acted on Bob");
  for (const card of [gm.lastMessage, ...cards.toReversed()]) await gm.api.undo(card);
  expect([gm.hp(BOB), conditionsOf(gm, BOB)]).toEqual([13, []]);
});

it("overrules a blow that has bled only once the round's bleeding is undone", async () => {
  const { table, gm, combat } = await muster();
  // 6 + 1 + 1 through 2 AP is 6 on an abdomen of 5.
  const card = await attack(gm, SOLDIER, "Broadsword", bandit(1), "d100:60 d20:10 d8:6 d4:1 d100:90");
  await combat.nextRound();
  await table.idle();
  const miss = () => gm.src("play/combat/overrule.ts").overrule(card.id, { attack: "failure" });
  await expect(miss()).rejects.toThrow("has acted on Bandit 1");
  expect(gm.hp(bandit(1))).toBe(6);
  await gm.api.undo(gm.lastMessage);
  await miss();
  expect(gm.hp(bandit(1))).toBe(13);
});
