import { expect, it } from "vitest";
import { attack, bandit, muster, SOLDIER } from "./support/fighters.ts";
import { clearChat, sitDown, STING, sting } from "./support/spells.ts";
import { CHRISTENG, joinWithScreens, raider } from "./support/table.ts";

const offers = (user, uuid) => user.src("play/engine/offers.ts").deletedOffers(user.actor(uuid));
const repost = (user, id) => user.src("play/engine/post.ts").repostCard(id);

it("still applies a cast at nobody after the chat is cleared, once it is posted again from the sheet", async () => {
  const [table, gm, player] = await sitDown(["Gamemaster", "Player1"]);
  const before = table.writes.length;
  const { id } = await sting(player, 3, { targets: [] });
  await table.idle();
  expect(table.writes.length - before).toBe(2);
  await clearChat(table, gm);
  expect([gm.game.messages.size, offers(player, CHRISTENG)]).toEqual([0, [id]]);
  await repost(player, id);
  await player.src("play/magic/advance-cast.ts").aimCast(player.lastMessage.id, [raider(1)]);
  await table.idle();
  expect([gm.mp(CHRISTENG), gm.hp(raider(1)), gm.actor(CHRISTENG).system.pending]).toEqual([21, 10, {}]);
});

it("still gives a critical its point of Magic Bonus after the chat is cleared", async () => {
  const [table, gm] = await sitDown(["Gamemaster"]);
  await gm.actor(CHRISTENG).update({ "system.characteristics.int": 30 });
  const bonus = gm.actor(CHRISTENG).system.earnedBonus;
  gm.loadDice([100, 1]);
  const { id } = await gm.api.cast(gm.item(CHRISTENG, "Sting").uuid, { intensity: 1, targets: [raider(1)] });
  await clearChat(table, gm);
  await repost(gm, id);
  await gm.src("play/engine/post.ts").answerCard(null, id, "bonusPoint", {});
  expect([gm.actor(CHRISTENG).system.earnedBonus, offers(gm, CHRISTENG)]).toEqual([bonus + 1, []]);
});

it("keeps every blow at nobody when the chat is cleared, but for one that is given up or undone", async () => {
  const { table, gm } = await muster({ fight: false });
  const ids = [];
  const swing = async () => ids.push((await attack(gm, SOLDIER, "Broadsword", [], "d100:30 d20:1 d8:2 d4:1")).id);
  for (let blow = 0; blow < 7; blow++) await swing();
  expect(Object.keys(gm.actor(SOLDIER).system.pending)).toEqual(ids.slice(4));
  await gm.api.undo(ids[6]);
  await clearChat(table, gm);
  await gm.src("play/engine/offers.ts").forgetOffers(gm.actor(SOLDIER), [ids[2]]);
  for (let blow = 0; blow < 4; blow++) await swing();
  expect(offers(gm, SOLDIER).toSorted()).toEqual([0, 1, 3, 4, 5].map((at) => ids[at]).toSorted());

  await repost(gm, ids[0]);
  gm.loadDice([100, 90]);
  await gm.src("play/combat/answer-attack.ts").aimAttack(ids[0], [bandit(1)]);
  expect([gm.hp(bandit(1)), gm.game.messages.size, offers(gm, SOLDIER).length]).toEqual([11, 5, 4]);
});

it("keeps an old cast at nobody that its player deletes with no GM online", async () => {
  const [table, player] = await sitDown(["Player1"]);
  const { id } = await sting(player, 1, { targets: [] });
  for (let cast = 0; cast < 3; cast++) await sting(player, 1, { targets: [] });
  await player.game.messages.get(id).delete();
  await table.idle();
  expect(offers(player, CHRISTENG)).toEqual([id]);
});

it("tells a player nothing of the GM's secret casts by their character, and lists their own in full", async () => {
  const [table, gm, player] = await joinWithScreens("Gamemaster", "Player1");
  await gm.create(CHRISTENG, STING);
  await table.idle();
  const own = await sting(player, 1, { targets: [] });
  for (let cast = 0; cast < 6; cast++) await sting(gm, 1, { targets: [], mode: "self" });
  await clearChat(table, gm);
  expect(player.screen.pendingRows(player.actor(CHRISTENG))).toMatchObject([{ card: own.id, repost: true }]);
  expect(gm.screen.pendingRows(gm.actor(CHRISTENG)).map(({ forgetAll }) => !!forgetAll)).toEqual([
    ...Array(5).fill(false),
    true,
  ]);
});

it("still lets a deleted critical be cancelled from the sheet once the Magic Bonus can rise no more", async () => {
  const [table, gm] = await joinWithScreens("Gamemaster");
  const priest = gm.actor(CHRISTENG);
  await priest.update({ "system.characteristics.int": 30 });
  const system = { skill: 60, instant: true, effects: [{ kind: "damage", amount: "1" }] };
  const { uuid } = await gm.create(CHRISTENG, { name: "Prick", type: "spell", system });
  const cast = (d100, targets) => {
    gm.loadDice([100, d100]);
    return gm.api.cast(uuid, { targets });
  };
  const critical = await cast(1, [raider(1)]);
  for (let later = 0; later < 3; later++) await cast(20, []);
  await critical.delete();
  await table.idle();
  await priest.update({ "system.magicBonus": 99 });
  await table.idle();
  expect(gm.screen.pendingRows(priest)).toMatchObject([{ card: critical.id, repost: true }]);
});
