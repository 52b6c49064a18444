import { expect, it } from "vitest";
import { BOB, CHRISTENG, joinAsGamemaster, openTable, raider } from "./support/table.ts";
import { conditionsOf, linesOf, runSpell, wound } from "./support/conditions.ts";
import { clearChat, sitDown, startFight, sting } from "./support/spells.ts";

const FAILS = [100, 99];
const ROT = [{ kind: "ongoingDamage", amount: 0, formula: "1", spread: "body", ignoresArmor: true }];

async function open() {
  const table = await openTable();
  const gm = await table.join("Gamemaster");
  const pass = async (seconds) => {
    await gm.game.time.advance(seconds);
    await table.idle();
  };
  return { table, gm, pass };
}

it("plays an hour's bleeding out on one card, until a CON × 5 roll stops it, and takes it back", async () => {
  const { table, gm, pass } = await open();
  await wound(gm, raider(1), "abdomen", 5);
  await table.idle();
  const [cards, writes] = [gm.game.messages.size, table.writes.length];
  gm.loadDice(FAILS, FAILS, [100, 10]);
  await pass(3600);
  expect([gm.hp(raider(1)), conditionsOf(gm, raider(1))]).toEqual([13 - 5 - 3, ["prone"]]);
  // One write moves the clock, and one plays it out.
  expect([gm.game.messages.size - cards, table.writes.length - writes]).toEqual([1, 2]);
  expect(linesOf(gm, gm.lastMessage)).toEqual([expect.stringContaining("Bleeding, for 3 rounds: 3"), "Bleeding stops"]);
  await gm.api.undo(gm.lastMessage);
  await table.idle();
  expect([gm.hp(raider(1)), conditionsOf(gm, raider(1))]).toEqual([8, ["bleeding", "prone"]]);
});

it("makes Bleeding and Burning from the token's menu count, and lets them end", async () => {
  const { table, gm, pass } = await open();
  await gm.actor(raider(1)).toggleStatusEffect("bleeding");
  gm.loadDice(FAILS, [100, 10]);
  await pass(600);
  expect([gm.hp(raider(1)), conditionsOf(gm, raider(1)), gm.actor(raider(1)).effects.size]).toEqual([11, [], 0]);
  await gm.api.undo(gm.lastMessage);
  await table.idle();
  expect([gm.hp(raider(1)), [...gm.actor(raider(1)).statuses]]).toEqual([13, ["bleeding"]]);
  await gm.actor(raider(1)).toggleStatusEffect("bleeding");
  await gm.actor(raider(2)).update({ "system.naturalArmor": 6 });
  await gm.actor(raider(2)).toggleStatusEffect("burning");
  await pass(24 * 12);
  expect(conditionsOf(gm, raider(2))).toEqual(["burning"]);
  await pass(12);
  expect([gm.hp(raider(1)), gm.hp(raider(2)), conditionsOf(gm, raider(2))]).toEqual([13, 13, []]);
});

it("gives a minute's spell five rounds and then ends it, though the clock goes back and the chat is cleared", async () => {
  const { gm, pass } = await open();
  await runSpell(gm, raider(1), "Rot", ROT, 60);
  await pass(24);
  await gm.lastMessage.delete();
  await pass(-24);
  await pass(600);
  expect([gm.hp(raider(1)), gm.actor(raider(1)).system.spells]).toEqual([8, []]);
  expect([gm.game.messages.size, gm.lastMessage.system.facts.expired.map(({ name }) => name)]).toEqual([1, ["Rot"]]);
  expect(gm.actor(raider(1)).system.played).toEqual({});
});

it("lets armour stop a burning spell only while the armour's own spell lasts", async () => {
  const { gm, pass } = await open();
  await runSpell(gm, raider(1), "Ward", [{ kind: "armor", amount: 9 }], 36);
  await runSpell(gm, raider(1), "Acid", [{ kind: "ongoingDamage", amount: 0, formula: "4", spread: "body" }], 60);
  const through = 4 - (gm.actor(raider(1)).system.body.armor - 9);
  await pass(3600);
  expect(gm.hp(raider(1))).toBe(13 - 2 * through);
});

it("waits for the GM before the clock kills a player's character, but not in a round of their own fight", async () => {
  const { table, gm, pass } = await open();
  const full = gm.hp(BOB);
  await runSpell(gm, BOB, "Rot", ROT, 600);
  await pass(3600);
  const card = gm.lastMessage;
  expect([gm.hp(BOB), conditionsOf(gm, BOB), card.system.settled]).toEqual([full, [], false]);
  await clearChat(table, gm);
  await runSpell(gm, BOB, "Mould", ROT, 600);
  await pass(60);
  expect([gm.hp(BOB), gm.game.messages.map(({ id }) => id)]).toEqual([full, [card.id]]);
  await gm.src("play/engine/post.ts").answerAsGm(card.id, "confirm", {});
  await table.idle();
  expect([gm.hp(BOB), conditionsOf(gm, BOB), linesOf(gm, gm.game.messages.get(card.id)).at(-1)]).toEqual([
    0,
    ["dead"],
    "Is dead",
  ]);

  const combat = await startFight(table, gm, ["Christeng", "Raider 1"]);
  await runSpell(gm, CHRISTENG, "Doom", [{ ...ROT[0], formula: "50" }], 600);
  await combat.nextRound();
  await table.idle();
  expect([conditionsOf(gm, CHRISTENG), gm.lastMessage.system.facts.round]).toEqual([["dead"], 1]);
});

it("regenerates each round until the creature is whole", async () => {
  const { gm, pass } = await open();
  await gm.actor(raider(1)).update({ "system.creature.regeneration": 2 });
  await wound(gm, raider(1), "", 7);
  await pass(24);
  expect(gm.hp(raider(1))).toBe(10);
  await pass(365 * 86400);
  expect([gm.hp(raider(1)), linesOf(gm, gm.lastMessage)]).toEqual([13, ["Regenerates 4 in 2 rounds"]]);
});

it("writes nothing, and looks at nobody, for a tick with nothing to do", async () => {
  const gm = await joinAsGamemaster();
  const { actorsDue } = gm.src("play/rounds/passing-time.ts");
  const span = { from: gm.game.time.worldTime, to: gm.game.time.worldTime + 600 };
  let looks = 0;
  for (const actor of gm.game.actors) {
    const { afflictions } = actor.system;
    Object.defineProperty(actor.system, "afflictions", { get: () => (looks++, afflictions), configurable: true });
  }
  expect([actorsDue(span), looks]).toEqual([[], 0]);
});

it("lets the GM spare a character whom poison would kill, and names who is in peril beforehand", async () => {
  const { table, gm, pass } = await open();
  const full = gm.hp(BOB);
  await gm.api.poison(60, { targets: [BOB], onset: "slow" });
  await wound(gm, raider(1), "abdomen", 5);
  const { perilsWithin, stabiliseAll } = gm.src("play/rounds/perils.ts");
  const names = (seconds) => perilsWithin(seconds).map(({ actor }) => actor.uuid === BOB);
  expect([names(600), names(900).sort()]).toEqual([[false], [false, true]]);
  await stabiliseAll(perilsWithin(900).map(({ actor }) => actor));
  await pass(900);
  await gm.api.undo(gm.lastMessage);
  await pass(900);
  await table.idle();
  expect([gm.hp(BOB), conditionsOf(gm, BOB), gm.hp(raider(1))]).toEqual([full, [], 8]);
});

it("lists a spell that landed late on its caster's sheet for as long as it runs", async () => {
  const [table, gm, player] = await sitDown(["Gamemaster", "Player1"]);
  await gm.game.settings.set("temples-and-runes", "confirmEffects", true);
  player.loadDice([100, 15]);
  const card = await player.api.cast(player.item(CHRISTENG, "Might").uuid, { targets: [raider(1)] });
  await table.idle();
  await gm.game.time.advance(86400);
  await gm.src("play/engine/post.ts").answerAsGm(card.id, "confirm", {});
  await table.idle();
  const [{ endsAt }] = gm.actor(raider(1)).system.spells;
  expect(endsAt).toBeGreaterThan(gm.game.time.worldTime);
  expect(player.actor(CHRISTENG).system.sustained[card.id]).toEqual({ targets: [gm.actor(raider(1)).uuid], endsAt });
  await gm.api.undo(card.id);
  await table.idle();
  expect([gm.actor(raider(1)).system.spells, gm.actor(CHRISTENG).system.sustained]).toEqual([[], {}]);
});

it("lets a spell do its rounds' harm during downtime, and takes that back with the downtime", async () => {
  const { table, gm } = await open();
  await runSpell(gm, raider(1), "Rot", ROT, 36);
  await runSpell(gm, BOB, "Might", [{ kind: "boost", subject: "str", amount: 2 }], 60);
  const state = () => [
    gm.game.time.worldTime,
    gm.hp(raider(1)),
    gm.actor(raider(1)).system.spells.length,
    gm.actor(BOB).system.stats.str,
  ];
  const card = await gm.api.downtime(7);
  await table.idle();
  expect(state()).toEqual([7 * 86400, 13 - 3, 0, 11]);
  await gm.api.undo(card);
  await expect.poll(state).toEqual([0, 13, 1, 13]);
});

it("lets a macro cast and roll straight after it has moved the clock past a sleep and a boost", async () => {
  const [, gm] = await sitDown(["Gamemaster"]);
  const sleep = () => runSpell(gm, CHRISTENG, "Sleep", [{ kind: "condition", subject: "asleep", amount: 1 }], 60);
  await sleep();
  await runSpell(gm, CHRISTENG, "Wit", [{ kind: "boost", subject: "pow", amount: 8 }], 60);
  await gm.game.time.advance(600);
  await sting(gm);
  await sleep();
  await gm.game.time.advance(600);
  expect([(await gm.api.check(CHRISTENG, "listen")).type, gm.hp(raider(1))]).toEqual(["check", 10]);
});

it("rolls experience once short spans of downtime add up to a week, and two tabs turn the clock back once", async () => {
  const [table, gm] = await sitDown(["Gamemaster", "Gamemaster"]);
  const start = gm.game.time.worldTime;
  await gm.actor(BOB).update({ "system.skills.climb": { ticked: true } });
  const after = async (work) => {
    await work.then(table.idle);
    return [(gm.game.time.worldTime - start) / 86_400, gm.actor(BOB).system.allSkills.climb.ticked];
  };
  expect(await after(gm.api.downtime(5))).toEqual([5, true]);
  expect(await after(gm.api.downtime(5))).toEqual([10, false]);
  expect(await after(gm.api.undo(gm.lastMessage))).toEqual([5, true]);
});

it("tells what MP come to after downtime, by the POW that learning a spell has left", async () => {
  const [, gm] = await sitDown(["Gamemaster"]);
  const system = { tradition: "rune", characteristics: { pow: 12 }, magicPoints: { value: 1 }, age: 20 };
  const student = await gm.Actor.create({ name: "Student", type: "character", system });
  const { startProject, spellProject } = gm.src("play/campaign/projects.ts");
  await startProject(student, spellProject(gm.item(CHRISTENG, "Doomkill")));
  const card = await gm.api.downtime(70, { actors: [student.uuid] });
  expect(card.system.ledger.r0.secrets).toEqual([{ code: "downtime.regained", from: 1, to: 11 }]);
});
