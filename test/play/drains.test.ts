/* A drain or a loan of a characteristic runs in two halves, which must never be parted. */
import { describe, expect, it } from "vitest";
import { FOLK, openYard, THREE_TENTHS } from "./support/spell-yard.ts";
import { startFight } from "./support/spells.ts";
import { BOB, CHRISTENG } from "./support/table.ts";

const drain = (subject) => ({ kind: "drain", subject, amount: "2", per: 0 });
const statOf = (client, id, ...uuids) => uuids.map((uuid) => client.actor(uuid).system.stats[id]);

async function castInvented({ gm }, system, targets, options = {}) {
  const { uuid } = await gm.create(CHRISTENG, { name: "Invented", type: "spell", system: { skill: 90, ...system } });
  return gm.api.cast(uuid, { targets, ...options });
}

async function leaveTo({ table, gm }, name) {
  const player = await table.join(name);
  player.CONFIG.Dice.randomUniform = () => THREE_TENTHS;
  gm.leave();
  await expect.poll(() => player.game.users.activeGM).toBeFalsy();
  return player;
}

describe("a lender", () => {
  it("keeps 1 MP after paying for the Blessing of the Planes", async () => {
    const { gm } = await openYard();
    await gm.actor(CHRISTENG).update({ "system.magicPoints.value": 10 });
    await gm.actor(BOB).update({ "system.magicPoints.value": 1 });
    const { uuid } = await gm.give(CHRISTENG, "temple-spells", "Blessing of the Planes", { skill: 90 });
    await gm.api.cast(uuid, { intensity: 3, targets: [BOB] });
    // He pays 3, and can spare 6 of the other 7.
    expect([gm.mp(CHRISTENG), gm.mp(BOB)]).toEqual([1, 1 + 6]);
  });

  it("keeps 1 CON, however many he lends to at once", async () => {
    const yard = await openYard();
    await yard.gm.actor(CHRISTENG).update({ "system.characteristics.con": 12 });
    const effects = [{ kind: "lend", subject: "con", amount: "8" }];
    await castInvented(yard, { effects }, [FOLK.foe, FOLK.patient], { multispell: 1, range: 3 });
    expect(statOf(yard.gm, "con", CHRISTENG, FOLK.foe, FOLK.patient)).toEqual([1, 13 + 8, 13 + 3]);
  });
});

describe("a ward that also drains STR", () => {
  async function invent() {
    const yard = await openYard();
    const { gm } = yard;
    const runes = ["fire", "darkness", "stasis", "magic"];
    const held = runes.map((rune) => ({ name: rune, type: "rune", system: { rune, level: 9, skill: 90 } }));
    await gm.actor(CHRISTENG).createEmbeddedDocuments("Item", held);
    await gm.actor(CHRISTENG).update({ "system.characteristics.str": 10 });
    await gm.actor(BOB).update({ "system.characteristics.str": 10 });
    const heat = await gm.give(CHRISTENG, "rune-spells", "Heat Protection");
    await heat.update({
      "system.effects": [...heat.toObject().system.effects, { ...drain("str"), scalesWith: "fire" }],
    });
    await gm.give(CHRISTENG, "rune-spells", "Cold Protection");
    return yard;
  }

  function castWard(client, name, element, points, caster = CHRISTENG) {
    const choices = { [element]: { effect: points }, stasis: { duration: 1 }, magic: { effect: 1 } };
    return client.api.cast(client.item(caster, name).uuid, { choices, targets: [BOB] });
  }

  it("gives its caster nothing when it loses a contest, or meets an earlier Protection", async () => {
    const { gm } = await invent();
    await castWard(gm, "Cold Protection", "darkness", 7);
    const lost = await castWard(gm, "Heat Protection", "fire", 1);
    expect(lost.system.ledger.t0.notes.at(-1).code).toBe("conflictLost");
    expect(statOf(gm, "str", CHRISTENG, BOB)).toEqual([10, 10]);

    for (const card of gm.game.messages.contents.toReversed()) await gm.api.undo(card);
    await gm.src("play/magic/outside-spells.ts").addOutsideSpell(gm.actor(BOB), { kind: "protection", points: 2 });
    const keptOut = await castWard(gm, "Heat Protection", "fire", 1);
    expect(keptOut.system.ledger.t0.notes.at(-1).code).toBe("earlierPrevails");
    expect(statOf(gm, "str", CHRISTENG, BOB)).toEqual([10, 10]);
  });

  it("ends on both when a spell of Water is cast into it", async () => {
    const { table, gm } = await invent();
    await castWard(gm, "Heat Protection", "fire", 1);
    const runes = ["water", "mastery"].map((rune) => ({
      name: rune,
      type: "rune",
      system: { rune, level: 9, skill: 90 },
    }));
    await gm.actor(CHRISTENG).createEmbeddedDocuments("Item", runes);
    const choices = { water: { effect: 3 }, stasis: { duration: 1 }, mastery: { shape: 1 } };
    const wall = await gm.give(CHRISTENG, "rune-spells", "Wall of Water");
    const held = await gm.api.cast(wall.uuid, { choices, targets: [], hold: true });
    expect(statOf(gm, "str", CHRISTENG, BOB)).toEqual([12, 8]);
    const { offerToCombine, releaseTogether } = gm.src("play/combining/combine.ts");
    await offerToCombine(held.id, "overlap", { actor: BOB, key: Object.keys(gm.actor(BOB).system.running)[0] });
    await releaseTogether(gm.lastMessage.id, []);
    await table.idle();
    expect(statOf(gm, "str", CHRISTENG, BOB)).toEqual([10, 10]);
  });

  it("stays whole while a rival waits for a GM, and then ends on both", async () => {
    const yard = await invent();
    await castWard(yard.gm, "Heat Protection", "fire", 1);
    // Player2 owns Bob and the twin, and not Christeng.
    const ownership = yard.gm.actor(BOB).toObject().ownership;
    const twin = await yard.gm.Actor.create({ ...yard.gm.actor(CHRISTENG).toObject(), _id: undefined, ownership });
    const player = await leaveTo(yard, "Player2");
    await castWard(player, "Cold Protection", "darkness", 7, twin.uuid);
    expect(statOf(player, "str", CHRISTENG, BOB)).toEqual([12, 8]);
    await yard.table.join("Gamemaster");
    expect(statOf(player, "str", CHRISTENG, BOB)).toEqual([10, 10]);
  });
});

it("ends on both when the Countermagic that it came with is knocked down", async () => {
  const yard = await openYard();
  const pows = () => statOf(yard.gm, "pow", CHRISTENG, FOLK.foe);
  await castInvented(yard, { effects: [drain("pow"), { kind: "countermagic", amount: "1" }] }, [FOLK.foe]);
  expect(pows()).toEqual([32, 8]);
  await castInvented(yard, { effects: [{ kind: "light", amount: "1" }] }, [FOLK.foe], { intensity: 5 });
  expect(pows()).toEqual([30, 10]);
});

it("ends on both when the Reflection that it came with is used up", async () => {
  const yard = await openYard();
  await castInvented(yard, { effects: [drain("pow"), { kind: "reflect", amount: "9" }] }, [FOLK.foe]);
  const { ledger } = (await castInvented(yard, { effects: [{ kind: "damage", amount: "1" }] }, [FOLK.foe])).system;
  expect([ledger.t0.notes[0].code, ...statOf(yard.gm, "pow", CHRISTENG, FOLK.foe)]).toEqual(["reflected", 30, 10]);
});

it("ends whole when its caster gives up one of two characteristics, and comes back whole", async () => {
  const yard = await openYard();
  const { gm } = yard;
  const figures = () => ["pow", "int"].flatMap((id) => statOf(gm, id, CHRISTENG, FOLK.foe));
  await castInvented(yard, { effects: [drain("pow"), drain("int")] }, [FOLK.foe]);
  const [key] = Object.keys(gm.actor(CHRISTENG).system.running);
  await gm.src("play/magic/ending-spells.ts").dismiss([{ who: { actor: CHRISTENG, name: "" }, key, name: "" }]);
  expect(figures()).toEqual([30, 10, 30, 10]);
  await gm.api.undo(gm.lastMessage);
  expect(figures()).toEqual([32, 8, 32, 8]);
});

describe("shaken off with no GM online", () => {
  async function shakeOff() {
    const yard = await openYard();
    const fear = { kind: "condition", subject: "afraid", amount: "9", per: 0 };
    const cast = await castInvented(yard, { effects: [drain("pow"), drain("int"), fear] }, [BOB]);
    await startFight(yard.table, yard.gm, ["Bob"]);
    const bob = await leaveTo(yard, "Player2");
    const gains = () => ["pow", "int"].flatMap((id) => statOf(bob, id, CHRISTENG));
    expect(gains()).toEqual([32, 32]);
    await bob.game.combats.contents[0].nextTurn();
    await yard.table.idle();
    expect(bob.actor(BOB).system.spells).toEqual([]);
    const round = bob.game.messages.contents.findLast(({ type }) => type === "round");
    const gm = await yard.table.join("Gamemaster");
    return { table: yard.table, gm, gains, cast: cast.id, round: round.id };
  }

  it("is taken from its caster when somebody joins, and an Undo brings both halves back", async () => {
    const { table, gm, gains, round } = await shakeOff();
    expect(gains()).toEqual([30, 30]);
    await gm.api.undo(round);
    await table.idle();
    expect([...gains(), gm.actor(BOB).system.spells.length]).toEqual([32, 32, 1]);
  });

  it("stays away from both if its cast was undone first", async () => {
    const { table, gm, gains, cast, round } = await shakeOff();
    await gm.api.undo(cast);
    await gm.api.undo(round);
    await table.idle();
    expect([...gains(), gm.actor(BOB).system.spells.length]).toEqual([30, 30, 0]);
  });
});
