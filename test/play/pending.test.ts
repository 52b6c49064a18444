import { describe, expect, it } from "vitest";
import { clearChat, holdBolt, sitDown, startFight, sting } from "./support/spells.ts";
import { BOB, CHRISTENG, raider } from "./support/table.ts";

const casts = (client) => client.src("play/magic/advance-cast.ts");
const stageOf = (client, id) => client.game.messages.get(id).system.facts.stage;
const waiting = (client, uuid) => Object.keys(client.actor(uuid).system.pending);
const fumbles = (client) => client.game.messages.filter(({ type }) => type === "fumble");

async function hurt(table, gm, uuid) {
  await gm.actor(uuid).update({ "system.hitPoints.value": gm.hp(uuid) - 1 });
  await table.idle();
}

describe("with the chat cleared", () => {
  it("posts a held spell again, which is then released once and leaves nothing waiting", async () => {
    const [table, gm, bob] = await sitDown(["Gamemaster", "Player2"]);
    const { id } = await holdBolt(bob);
    await table.idle();
    const paid = gm.mp(BOB);
    await clearChat(table, gm);
    expect([stageOf(bob, id), bob.lastMessage.author.name, waiting(bob, BOB)]).toEqual(["held", "Player2", [id]]);

    await casts(bob).releaseHeld(id, [raider(1)]);
    await table.idle();
    expect([stageOf(gm, id), gm.mp(BOB), waiting(gm, BOB)]).toEqual(["over", paid, []]);
    await clearChat(table, gm);
    expect(gm.game.messages.size).toBe(0);
  });

  it("still lands a cast that was paid for with no GM online", async () => {
    const [table, player] = await sitDown(["Player1"]);
    await sting(player);
    await clearChat(table, player);
    const gm = await table.join("Gamemaster");
    expect([gm.mp(CHRISTENG), gm.hp(raider(1)), waiting(gm, CHRISTENG)]).toEqual([21, 10, []]);
  });

  it("still sets off a delayed cast", async () => {
    const [table, gm, player] = await sitDown(["Gamemaster", "Player1"]);
    const combat = await startFight(table, gm);
    await sting(player, 9);
    await table.idle();
    await clearChat(table, gm);
    expect(gm.mp(CHRISTENG)).toBe(24);
    gm.loadDice([100, 15]);
    await combat.nextRound();
    await combat.nextRound();
    await table.idle();
    expect([gm.mp(CHRISTENG), gm.hp(raider(1))]).toEqual([15, 4]);
  });
});

describe("a held spell", () => {
  it("is not shared with a duplicate of its caster", async () => {
    const [table, gm] = await sitDown(["Gamemaster"]);
    const { id } = await holdBolt(gm);
    const copy = await gm.Actor.create({ ...gm.actor(BOB).toObject(), name: "Bob's twin" });
    await hurt(table, gm, copy.uuid);
    expect([stageOf(gm, id), waiting(gm, copy.uuid), fumbles(gm)]).toEqual(["held", [], []]);
  });

  it.each([
    ["is deleted", (gm) => gm.game.users.getName("Player2").delete()],
    ["no longer owns him", (gm) => gm.actor(BOB).update({ "ownership.userPlayer200000": 0 })],
  ])("can be ended when the user who held it %s", async (_what, remove) => {
    const [table, gm, bob] = await sitDown(["Gamemaster", "Player2"]);
    const { id } = await holdBolt(bob);
    await table.idle();
    bob.leave();
    await remove(gm);
    await gm.src("play/engine/post.ts").cancelCard(id);
    expect([stageOf(gm, id), gm.actor(BOB).system.pendingCasts, waiting(gm, BOB)]).toEqual(["dropped", {}, []]);
  });

  it("is held while its bonus is chosen: no other can be, and a wound breaks it", async () => {
    const [table, gm] = await sitDown(["Gamemaster"]);
    const { id } = await holdBolt(gm, 5);
    expect(stageOf(gm, id)).toBe("choosing");
    await expect(holdBolt(gm)).rejects.toThrow("while Bolt of Fire is held");
    await hurt(table, gm, BOB);
    expect([stageOf(gm, id), fumbles(gm).length]).toEqual(["dropped", 1]);

    await gm.api.undo(id);
    expect(fumbles(gm)[0].system.undone).toBe(true);
  });

  it.each([30, 90])("that was cast blind allows no second one, and so hides a roll of %i", async (roll) => {
    const [, , bob] = await sitDown(["Gamemaster", "Player2"]);
    await holdBolt(bob, roll, { mode: "blind" });
    await expect(holdBolt(bob)).rejects.toThrow("while Bolt of Fire is held");
  });

  it("is not broken by the explosion that it is part of", async () => {
    const [table, gm, priest, bob] = await sitDown(["Gamemaster", "Player1", "Player2"]);
    const ids = [];
    for (const [client, uuid, element] of [
      [bob, BOB, "Air"],
      [priest, CHRISTENG, "Earth"],
    ]) {
      await gm.actor(uuid).update({ "system.tradition": "rune", "system.fixedHitPoints": 90 });
      for (const name of [element, "Stasis", "Mastery"]) await gm.give(uuid, "runes", name, { level: 1, skill: 80 });
      const wall = await gm.give(uuid, "rune-spells", `Wall of ${element}`);
      await table.idle();
      client.loadDice([100, 50]);
      const points = { [element.toLowerCase()]: { effect: 1 }, stasis: { duration: 1 }, mastery: { shape: 1 } };
      ids.push((await client.api.cast(wall.uuid, { ...points, hold: true, targets: [] })).id);
    }
    const combine = (client) => client.src("play/combining/combine.ts");
    await combine(bob).offerToCombine(ids[0], "signal");
    await table.idle();
    const shared = bob.lastMessage.id;
    await clearChat(table, gm);
    await combine(priest).joinCombination(shared, ids[1]);
    await table.idle();
    await combine(bob).releaseTogether(shared, [CHRISTENG, BOB]);
    await table.idle();
    expect(gm.hp(CHRISTENG)).toBeLessThan(90);
    expect(ids.map((id) => gm.game.messages.get(id).system.facts.remarks)).toEqual(
      Array(2).fill([{ code: "spentInCombination" }]),
    );
    expect([fumbles(gm), waiting(gm, BOB), waiting(gm, CHRISTENG)]).toEqual([[], [], []]);
  });

  it("goes to whoever answers first, and the other is told that they were too late", async () => {
    const [table, gm] = await sitDown(["Gamemaster"]);
    const bob = await table.join("Player2", { latency: 40 });
    const { id } = await holdBolt(bob);
    const late = casts(bob).releaseHeld(id, [raider(1)]);
    await casts(gm).dropCast(id);
    await expect(late).rejects.toThrow("already been decided");
  });
});

describe("a cast that was declared in a fight", () => {
  it.each([
    ["has ended", (combat) => combat.delete()],
    ["nobody ended", () => {}],
  ])("lapses for nothing days after a fight that %s, and the next goes off at once", async (_what, end) => {
    const [table, gm] = await sitDown(["Gamemaster"]);
    const combat = await startFight(table, gm);
    const { id } = await sting(gm, 5);
    await end(combat);
    await gm.game.time.advance(90 * 86_400);
    const full = gm.mp(CHRISTENG);
    await sting(gm, 5);
    expect([stageOf(gm, id), gm.mp(CHRISTENG), gm.hp(raider(1))]).toEqual(["dropped", full - 5, 8]);
  });
});

it("refuses a dead caster, unless a GM casts anyway", async () => {
  const [table, gm, player] = await sitDown(["Gamemaster", "Player1"]);
  await gm.actor(CHRISTENG).update({ "system.hitPoints.value": -1 });
  await table.idle();
  await expect(sting(gm)).rejects.toThrow(/dead/i);
  await expect(sting(player, 3, { anyway: true })).rejects.toThrow("Only a GM");
  await sting(gm, 3, { anyway: true });
  expect([gm.mp(CHRISTENG), gm.hp(raider(1))]).toEqual([21, 10]);
});

it("holds a player's cast from out of range for the GM's Confirm, and not a GM's", async () => {
  const [table, gm, player] = await sitDown(["Gamemaster", "Player1"]);
  await gm.fromUuidSync(raider(1)).update({ x: 90_000 });
  await table.idle();
  const { id } = await sting(player, 3, { range: 0 });
  await table.idle();
  expect([gm.mp(CHRISTENG), gm.hp(raider(1))]).toEqual([21, 13]);
  expect(
    gm
      .src("play/engine/step-state.ts")
      .pendingOn(gm.actor(raider(1)))
      .map((card) => card.id),
  ).toEqual([id]);
  await gm.src("play/engine/post.ts").answerAsGm(id, "confirm", {});
  await sting(gm, 2, { range: 0 });
  expect(gm.hp(raider(1))).toBe(8);
});

it("does not start a spell again by undoing its ending after its time has run out", async () => {
  const [table, gm] = await sitDown(["Gamemaster"]);
  gm.loadDice([100, 15]);
  await gm.api.cast(gm.item(CHRISTENG, "Might").uuid, { intensity: 2, targets: [] });
  const [key] = Object.keys(gm.actor(CHRISTENG).system.running);
  await gm.src("play/magic/ending-spells.ts").dismiss([{ who: { actor: CHRISTENG, name: "" }, key, name: "Might" }]);
  const ending = gm.lastMessage;
  await gm.game.time.advance(600);
  await gm.api.undo(ending);
  await table.idle();
  expect(gm.actor(CHRISTENG).system.stats.str).toBe(10);
});

describe("a held bolt that is released in a later round", () => {
  async function releasedInRound2() {
    const [table, gm] = await sitDown(["Gamemaster"]);
    const { id } = await holdBolt(gm);
    const combat = await startFight(table, gm, ["Christeng", "Bob"]);
    await combat.nextRound();
    gm.CONFIG.Dice.randomUniform = () => 0.9;
    await casts(gm).releaseHeld(id, [CHRISTENG]);
    const spent = () => Object.values(gm.actor(CHRISTENG).system.actions).map(({ kind, round }) => [kind, round]);
    return { gm, combat, spent, dodge: () => casts(gm).answerBolt(id, 0, true) };
  }

  it("costs its dodger an action of the round that it flew in, however late they answer", async () => {
    const { combat, spent, dodge } = await releasedInRound2();
    await combat.nextRound();
    await dodge();
    expect(spent()).toEqual([["dodge", 2]]);
  });

  it("can't be dodged by somebody who has since fallen asleep", async () => {
    const { gm, dodge } = await releasedInRound2();
    await gm.actor(CHRISTENG).toggleStatusEffect("asleep");
    await expect(dodge()).rejects.toThrow("no longer open");
  });

  it("can't be dodged by somebody who has since used up that round", async () => {
    const { gm, combat, dodge } = await releasedInRound2();
    const [mace] = gm.actor(CHRISTENG).itemTypes.weapon;
    const blow = await gm.api.attack(gm.actor(raider(1)).itemTypes.weapon[0].uuid, {
      targets: [CHRISTENG],
      distance: 1,
    });
    await gm.api.defend(blow, mace.id);
    await gm.api.attack(mace.uuid, { targets: [raider(2)], distance: 1 });
    await combat.nextRound();
    await expect(dodge()).rejects.toThrow("no longer open");
  });
});

it("starts no spell by undoing its ending once its cast has been undone", async () => {
  const [, gm] = await sitDown(["Gamemaster"]);
  gm.loadDice([100, 15]);
  const cast = await gm.api.cast(gm.item(CHRISTENG, "Might").uuid, { intensity: 2, targets: [] });
  const [key] = Object.keys(gm.actor(CHRISTENG).system.running);
  await gm.src("play/magic/ending-spells.ts").dismiss([{ who: { actor: CHRISTENG, name: "" }, key, name: "Might" }]);
  for (const card of [cast, gm.lastMessage]) await gm.api.undo(card);
  expect([gm.actor(CHRISTENG).system.spells, gm.mp(CHRISTENG)]).toEqual([[], 24]);
});
