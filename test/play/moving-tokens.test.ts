import { describe, expect, it } from "vitest";
import { standardRecipe } from "../../src/rules/sorcery/recipe.ts";
import { startFight } from "./support/spells.ts";
import { BOB, CHRISTENG, joinAsGamemaster, openTable, raider, YARD } from "./support/table.ts";

/** Bob's wall of level 2, with the GM at the table. It is on no map yet. */
async function castWall(element, more = {}) {
  const table = await openTable();
  const gm = await table.join("Gamemaster");
  const split = { [element]: { effect: 2 }, stasis: { duration: 2 }, mastery: { shape: 2 }, ...more };
  const sorcery = { recipe: standardRecipe("wall", element), split, missileControl: 0, house: {} };
  const spell = { name: "Wall of Fire", source: "rune", caster: BOB, points: 6, endsAt: 720, sorcery };
  await gm.actor(BOB).update({ "system.play.running.fire": spell });
  return { table, gm };
}

const placeWall = (client, x = 750) => client.api.placeWall(BOB, { scene: YARD.split(".")[1], x, y: 350 });

/** Bob's Wall of Fire stands across the square to the right of Raider 1, who is at (600, 300). */
async function raiseWall(element = "fire", dice = [], more = {}) {
  const { table, gm } = await castWall(element, more);
  gm.loadDice(...dice);
  await placeWall(gm);
  await table.idle();
  const token = gm.fromUuidSync(raider(1));
  return {
    table,
    gm,
    async dragTo(x) {
      await token.move({ x, y: 300 });
      await table.idle();
    },
    meetings: () =>
      gm.game.messages.contents.flatMap(({ system }) => system.facts.encounters ?? []).map(({ meeting }) => meeting),
    isInside: () => !!gm.src("play/map/inside-walls.ts").insideWall(token.actor, "fire"),
  };
}

it.each([
  ["steps into", 700, 2, { x: 500, y: 300 }],
  ["is dragged across", 900, 1, { x: 500, y: 200 }],
])("throws back a token that %s a wall of Air, and Undo returns it", async (_how, x, d3, place) => {
  // STR 16 is 3 over the raider's SIZ: 1 m, from the square before the wall. Facing east, his left is north.
  const { table, gm, dragTo, meetings } = await raiseWall("air", [
    [8, 8],
    [8, 8],
  ]);
  gm.loadDice([100, 95], [3, d3], [100, 10]);
  await dragTo(x);
  expect(gm.fromUuidSync(raider(1))._source).toMatchObject(place);
  await gm.api.undo(gm.lastMessage);
  await table.idle();
  expect([gm.fromUuidSync(raider(1))._source.x, meetings().length]).toEqual([x, 1]);
});

it("stops a token that is dragged across a wall of Earth, once", async () => {
  const { gm, dragTo, meetings } = await raiseWall("earth");
  await dragTo(900);
  expect([gm.fromUuidSync(raider(1))._source.x, meetings().length]).toEqual([600, 1]);
});

it("doesn't let a move that an Undo once made slip through a wall later", async () => {
  const { table, gm, dragTo, meetings } = await raiseWall("earth");
  await dragTo(900);
  await gm.api.undo(gm.lastMessage);
  await table.idle();
  await dragTo(1000);
  await gm.fromUuidSync(raider(1)).update({ y: 0 });
  await gm.fromUuidSync(raider(1)).update({ x: 600 });
  await dragTo(600);
  await dragTo(900);
  expect([gm.fromUuidSync(raider(1))._source.x, meetings().length]).toEqual([600, 2]);
});

describe("a raider whom a spell drives 6 m east", () => {
  async function shove({ table, gm }, ...dice) {
    await gm.fromUuidSync(YARD).tokens.getName("Christeng").update({ x: 400, y: 300 });
    const system = { skill: 50, instant: true, effects: [{ kind: "push", amount: "6" }] };
    const { uuid } = await gm.create(CHRISTENG, { name: "Shove", type: "spell", system });
    await gm.fromUuidSync(YARD).tokens.getName("Raider 2").delete();
    gm.loadDice([100, 15], ...dice);
    const card = await gm.api.cast(uuid, { targets: [raider(1)] });
    await table.idle();
    return card;
  }

  it.each([
    ["gets through", 5, 900],
    ["is thrown back by", 95, 500],
  ])("rolls, and %s a wall of Air", async (_how, d100, x) => {
    const yard = await raiseWall("air", [
      [8, 8],
      [8, 8],
    ]);
    await shove(yard, [100, d100], [3, 2], [100, 10]);
    expect([yard.gm.fromUuidSync(raider(1))._source.x, yard.meetings()]).toEqual([x, ["passes"]]);
  });

  it("passes through still Water unharmed", async () => {
    const yard = await raiseWall("water");
    await shove(yard);
    expect([yard.gm.fromUuidSync(raider(1))._source.x, yard.meetings()]).toEqual([900, ["passes"]]);
    expect([yard.gm.hp(raider(1)), yard.isInside()]).toEqual([13, false]);
  });

  it("is thrown back by Water that Movement keeps flowing", async () => {
    // 7d3 at their most give it STR 21, which throws SIZ 13 back 2 m.
    const yard = await raiseWall("water", Array(7).fill([3, 3]), { movement: { propulsion: 7 } });
    await shove(yard, [100, 95], [3, 2], [100, 10]);
    expect([yard.gm.fromUuidSync(raider(1))._source.x, yard.meetings()]).toEqual([500, ["passes"]]);
  });

  it("is burned by a Wall of Fire, and not again as an Undo brings him back", async () => {
    const yard = await raiseWall();
    await yard.gm.api.undo(await shove(yard));
    await yard.table.idle();
    expect([yard.gm.fromUuidSync(raider(1))._source.x, yard.meetings()]).toEqual([600, ["passes"]]);
  });
});

describe("a Wall of Fire that is put down with no GM online", () => {
  async function leaveToPlayers() {
    const { table, gm } = await castWall("fire");
    await gm.fromUuidSync(YARD).tokens.getName("Christeng").update({ x: 300, y: 300 });
    await startFight(table, gm, ["Bob"]);
    const players = [await table.join("Player1"), await table.join("Player2")];
    gm.leave();
    await expect.poll(() => players.some(({ game }) => game.users.activeGM)).toBe(false);
    // Every die shows 1, so nobody dies.
    for (const { CONFIG } of players) CONFIG.Dice.randomUniform = () => 0.999;
    const burnsOn = ({ game }, name) =>
      game.messages.contents.flatMap(({ system: { facts, ledger } }) =>
        (facts.encounters ?? []).flatMap(({ who, meeting }, at) =>
          who.name === name ? `${meeting} ${ledger[`e${at}`]?.state ?? "waits"}` : [],
        ),
      );
    async function endRound() {
      await players[1].game.combats.contents[0].nextTurn();
      await table.idle();
    }
    return { table, priest: players[0], bob: players[1], burnsOn, endRound };
  }

  it("burns a priest who walks into it, and each round until he walks out", async () => {
    const { table, priest, bob, burnsOn, endRound } = await leaveToPlayers();
    await placeWall(bob, 450);
    for (const x of [400, 500]) {
      await priest.fromUuidSync(YARD).tokens.getName("Christeng").move({ x, y: 300 });
      await table.idle();
      await endRound();
    }
    expect(burnsOn(bob, "Christeng")).toEqual(["enters done", "lingers done"]);
    expect(priest.actor(CHRISTENG).system.walls).toEqual({});
  });

  it("burns a raider once a GM comes, though the wall has gone out by then", async () => {
    const { table, bob, burnsOn, endRound } = await leaveToPlayers();
    await placeWall(bob, 650);
    await endRound();
    await bob.src("play/magic/ending-spells.ts").dismiss([{ who: { actor: BOB, name: "" }, key: "fire", name: "" }]);
    expect(burnsOn(bob, "Raider 1")).toEqual(["enters waits", "lingers waits"]);
    await table.join("Gamemaster");
    expect(burnsOn(bob, "Raider 1")).toEqual(["enters done", "lingers done"]);
  });
});

describe("a token that is still being animated", () => {
  it("burns as it steps into a Wall of Fire, and not as it steps out or in the round after", async () => {
    const { table, gm, dragTo, meetings, isInside } = await raiseWall();
    await dragTo(700);
    expect([meetings(), isInside()]).toEqual([["enters"], true]);
    await dragTo(800);
    await gm.game.time.advance(12);
    await table.idle();
    expect([meetings(), isInside()]).toEqual([["enters"], false]);
  });

  it("passes through once when it is dragged right across", async () => {
    const { dragTo, meetings, isInside } = await raiseWall();
    await dragTo(800);
    expect([meetings(), isInside()]).toEqual([["passes"], false]);
  });

  it("is as far away as the square that it is going to", async () => {
    const gm = await joinAsGamemaster();
    const [first, second] = [1, 2].map((number) => gm.fromUuidSync(raider(number)));
    await first.update({ x: 400 });
    expect(gm.src("play/actor/distances.ts").distanceBetween(first, second)).toBe(5 * 2);
  });
});

describe("tokens", () => {
  it("have no actor or items of their own any more once they are linked", async () => {
    const gm = await joinAsGamemaster();
    const { actorAt, itemAt } = gm.src("foundry/documents.ts");
    const [actor, spear] = [gm.actor(raider(1)).uuid, gm.item(raider(1), "Short spear").uuid];
    await gm.fromUuidSync(raider(1)).update({ actorLink: true });
    expect([actorAt(actor), itemAt(spear), actorAt(raider(1)).name]).toEqual([null, null, "Raider"]);
  });

  it("of new and shipped actors show bars to their owners and names on hover, and stay upright", async () => {
    const { Actor, game, CONST } = await joinAsGamemaster();
    const { OWNER, HOVER, NONE } = CONST.TOKEN_DISPLAY_MODES;
    const made = await Actor.createDocuments(["character", "npc"].map((type) => ({ name: type, type })));
    const packs = game.packs.filter(({ documentName }) => documentName === "Actor");
    const shipped = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
    expect(shipped.length).toBeGreaterThan(10);
    for (const { prototypeToken } of [...made, ...shipped])
      expect(prototypeToken).toMatchObject({ displayBars: OWNER, displayName: HOVER, lockRotation: true });
    const ghost = await Actor.create({ name: "Ghost", type: "npc", prototypeToken: { displayName: NONE } });
    expect(ghost.prototypeToken.displayName).toBe(NONE);
  });
});
