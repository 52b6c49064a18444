import { expect, it } from "vitest";
import { conditionsOf, linesOf, wound } from "./support/conditions.ts";
import { CHRISTENG, joinWithScreens, openTable, raider } from "./support/table.ts";

const [ONE, TWO, THREE] = [1, 2, 3].map(raider);
const FAILS = [100, 99];

/** The raiders have 30 HP, 2 AP and a CON and POW of 10. */
async function open() {
  const table = await openTable();
  const gm = await table.join("Gamemaster");
  for (const uuid of [ONE, TWO, THREE])
    await gm.actor(uuid).update({ system: { fixedHitPoints: 30, characteristics: { con: 10, pow: 10, str: 12 } } });
  const pass = async (seconds, ...dice) => {
    gm.loadDice(...dice);
    await gm.game.time.advance(seconds);
    await table.idle();
  };
  return { table, gm, pass };
}

it("strikes with a fast poison after 3 rounds and a slow one after 15 minutes, less any antidote", async () => {
  const { gm, pass } = await open();
  await gm.api.antidote(5, { targets: [THREE] });
  await gm.api.poison(12, { targets: [ONE] });
  await gm.api.poison(12, { targets: [TWO, THREE], onset: "slow" });
  await gm.api.antidote(3, { targets: [TWO] });
  await pass(35);
  expect([gm.hp(ONE), conditionsOf(gm, ONE)]).toEqual([30, ["poisoned"]]);
  // POT 12 against CON 10 is 60%.
  await pass(1, [100, 60]);
  expect([gm.hp(ONE), conditionsOf(gm, ONE), gm.hp(TWO)]).toEqual([18, [], 30]);
  await pass(900 - 36, FAILS, FAILS);
  expect([gm.hp(TWO), gm.hp(THREE)]).toEqual([30 - 5, 30 - 4]);
  await gm.api.undo(gm.lastMessage);
  await pass(1800);
  expect([gm.hp(TWO), conditionsOf(gm, TWO), conditionsOf(gm, THREE)]).toEqual([30, [], []]);
  await expect(gm.api.poison(-1, { targets: [ONE] })).rejects.toThrow("POT");
  await expect(gm.api.poison(5, { targets: [ONE], onset: "soon" })).rejects.toThrow("fast, slow");
});

it("takes a point of STR a day for two failed rolls, until CON × 5 ends it, and lets a minor illness pass", async () => {
  const { gm, pass } = await open();
  gm.loadDice(FAILS, FAILS, [100, 50], [100, 50]);
  await gm.api.disease("str", { targets: [ONE, TWO] });
  expect([conditionsOf(gm, ONE), conditionsOf(gm, TWO)]).toEqual([["diseased"], []]);
  await pass(30 * 86400, FAILS, FAILS, [100, 50]);
  expect([gm.actor(ONE).system.stats.str, conditionsOf(gm, ONE)]).toEqual([9, []]);
  gm.loadDice(FAILS, [100, 50]);
  await gm.api.disease("minor", { targets: [TWO] });
  // CON × 2, and then CON × 3.
  await pass(7 * 86400, [100, 21], [100, 30]);
  expect([gm.hp(TWO), conditionsOf(gm, TWO)]).toEqual([29, []]);
});

it("drops, burns and drowns a raider in one step each", async () => {
  const { gm, pass } = await open();
  const armor = gm.actor(ONE).system.body.locations[0].armor;
  // A leg has 10 HP, and a fall may cost it more than twice that.
  gm.loadDice([6, 6], [6, 6], [6, 6], [6, 4], [20, 1]);
  const fall = await gm.api.fall(12, { targets: [ONE] });
  expect([gm.hp(ONE), conditionsOf(gm, ONE)]).toEqual([8, expect.arrayContaining(["maimed", "prone"])]);
  await gm.api.undo(fall);
  gm.loadDice([6, 5], [20, 1]);
  await gm.api.fall(3, { targets: [ONE] });
  expect([gm.hp(ONE), conditionsOf(gm, ONE)]).toEqual([30 - 5 + Math.floor(armor / 2), ["prone"]]);

  gm.loadDice([100, 11], [20, 1], [100, 11], [20, 1]);
  await gm.api.fire("torch", { targets: [THREE] });
  await gm.api.fire("bonfire", { targets: [TWO] });
  await pass(12, [6, 6]);
  expect([gm.hp(TWO), conditionsOf(gm, THREE)]).toEqual([30 - 6 + armor, []]);
  await gm.src("play/actor/lifting.ts").liftByHand(TWO, "burning");

  // CON × 10 and × 9 hold, × 8 doesn't, and after that there is no roll.
  await gm.api.drown({ targets: [THREE] });
  await pass(36, [100, 95], [100, 90], [100, 81], [8, 3]);
  await pass(12, [8, 4]);
  expect(gm.actor(THREE).system.body.locations.find(({ id }) => id === "chest").current).toBe(12 - 7);
});

it("hurts a creature that can't be knocked down when it falls", async () => {
  const { gm } = await open();
  await gm.actor(ONE).update({ "system.creature.immunities": ["prone"] });
  gm.loadDice([6, 2], [6, 3], [20, 1]);
  await gm.api.fall(6, { targets: [ONE] });
  expect([gm.hp(ONE), conditionsOf(gm, ONE)]).toEqual([25, []]);
});

it("lets the undead neither bleed, faint nor take poison, and no blow touch a spirit", async () => {
  const { gm } = await open();
  await gm.actor(ONE).update({ "system.creature.kind": "undead" });
  await gm.actor(TWO).update({ "system.creature.kind": "spirit" });
  await wound(gm, ONE, "head", 10);
  const dose = await gm.api.poison(12, { targets: [ONE] });
  expect([conditionsOf(gm, ONE), linesOf(gm, dose)]).toEqual([["prone"], ["Immune: Poisoned"]]);
  await gm.api.damage(9, { targets: [TWO] });
  expect(gm.hp(TWO)).toBe(30);
  const { resistanceOf } = gm.src("play/effects/affected.ts");
  await gm.actor(CHRISTENG).update({ "system.magicPoints.value": 5 });
  expect(resistanceOf(gm.actor(CHRISTENG), "pow")).toBe(16);
  await gm.actor(CHRISTENG).update({ "system.creature.kind": "undead" });
  expect(resistanceOf(gm.actor(CHRISTENG), "pow")).toBe(5);
});

it("fights a spirit on one card a round, MP against MP, until the GM lets it possess the loser", async () => {
  const { table, gm } = await open();
  await expect(gm.api.spiritCombat(ONE, { targets: [CHRISTENG] })).rejects.toThrow("needs a spirit");
  await gm.actor(ONE).update({ "system.creature.kind": "spirit" });
  await gm.actor(CHRISTENG).update({ "system.magicPoints.value": 5 });
  const { spiritStrength } = gm.src("play/actor/spirit-strength.ts");
  const points = () => [spiritStrength(gm.actor(ONE)), gm.mp(CHRISTENG)];
  // 10 against 5 is 75%, and 5 against 10 is 25%.
  gm.loadDice([100, 75], [3, 3], [100, 25], [3, 2]);
  await gm.api.spiritCombat(CHRISTENG, { targets: [ONE] });
  expect([points(), gm.game.messages.size]).toEqual([[8, 2], 1]);
  gm.loadDice([100, 80], [3, 3], [100, 21]);
  const last = await gm.api.spiritCombat(ONE, { targets: [CHRISTENG] });
  expect([points(), conditionsOf(gm, CHRISTENG)]).toEqual([[8, 0], ["unconscious"]]);
  await gm.src("play/engine/post.ts").answerAsGm(last.id, "confirm", {});
  await table.idle();
  expect(conditionsOf(gm, CHRISTENG)).toEqual(["possessed", "unconscious"]);
  await gm.api.undo(last);
  expect([points(), conditionsOf(gm, CHRISTENG)]).toEqual([[8, 2], []]);
});

it("doesn't tell a player who drinks a poison how strong it is", async () => {
  const [table, gm, one] = await joinWithScreens("Gamemaster", "Player1");
  const card = await one.api.poison(47, { targets: [CHRISTENG] });
  await table.idle();
  expect(await one.reads(card)).toContain("It strikes in 3 rounds");
  expect(await one.reads(card)).not.toContain("47");
  expect(await gm.reads(card)).toContain("POT 47");
});
