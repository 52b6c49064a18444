import { expect, it } from "vitest";
import { BOB, CHRISTENG, openTable, raider } from "./support/table.ts";

const LASH = {
  name: "Lash",
  type: "spell",
  system: { skill: 50, instant: true, resistedBy: "pow", effects: [{ kind: "damage", amount: "1d3" }] },
};

it("has a schema for each type of card in the manifest", async () => {
  const gm = await (await openTable()).join("Gamemaster");
  const { default: manifest } = await import("../../system.json");
  const models = gm.CONFIG.ChatMessage.dataModels;
  expect(Object.keys(models).sort()).toEqual(Object.keys(manifest.documentTypes.ChatMessage).sort());
  expect(new Set(Object.values(models)).size).toBe(Object.keys(models).length);
});

it("stores each roll's result, and keeps a card with one target under 3 kB", async () => {
  const table = await openTable();
  const gm = await table.join("Gamemaster");
  const lash = await gm.create(CHRISTENG, LASH);
  const factsOf = async (dice, act) => {
    gm.loadDice(...dice);
    const message = await act();
    await table.idle();
    expect(JSON.stringify(message.toObject()).length, message.type).toBeLessThan(3000);
    return message.toObject().system.facts;
  };
  const d100s = (...rolls) => rolls.map((roll) => [100, roll]);

  // POW 16 × 5 is 80%, a fifth of which is 16.
  expect((await factsOf(d100s(16), () => gm.api.check(CHRISTENG, "pow"))).grade).toBe("special");
  // 12 against 10 is 60%.
  expect((await factsOf(d100s(60), () => gm.api.resist(12, 10))).overcome).toBe(true);
  expect((await factsOf(d100s(61), () => gm.api.resist(12, 10))).overcome).toBe(false);
  const cast = await factsOf(d100s(1, 2), () => gm.api.cast(lash.uuid, { intensity: 3, targets: [raider(1)] }));
  expect([cast.grade, cast.targets[0].resistance.overcome]).toEqual(["critical", true]);
  const doomkill = gm.item(CHRISTENG, "Doomkill");
  await factsOf(d100s(10, 10), () => gm.api.cast(doomkill.uuid, { intensity: 6, range: 4, targets: [raider(3)] }));
  await factsOf([[20, 12]], () => gm.api.damage(4, { targets: [BOB] }));
  expect((await factsOf(d100s(100), () => gm.api.firstAid(CHRISTENG, { patient: BOB }))).grade).toBe("fumble");
  const weapon = gm.actor(BOB).itemTypes.weapon[0];
  await factsOf(d100s(20, 90), () => gm.api.attack(weapon.uuid, { targets: [raider(2)], distance: 1 }));
});

it("keeps a bolt that is dodged at and sets its target alight under 3 kB, and still shows all its working", async () => {
  const table = await openTable();
  const gm = await table.join("Gamemaster");
  const choices = { fire: { effect: 2 }, movement: { propulsion: 1, accuracy: 1 }, mastery: { shape: 1, range: 1 } };
  gm.loadDice([100, 25], [100, 20], [20, 12], [6, 5], [6, 5], [100, 1], [100, 90]);
  const card = await gm.api.cast(gm.item(BOB, "Bolt of Fire").uuid, { choices, targets: [raider(1)] });
  await table.idle();
  expect(card.system.facts.targets[0].dodge.grade).toBe("failure");
  expect(gm.actor(raider(1)).system.conditions).toContain("burning");
  expect(JSON.stringify(card.toObject()).length).toBeLessThan(3000);
  const { working, costs } = gm.src("play/magic/card-plan.ts").workedPlanOn(card.system.facts);
  expect([working.delay, working.range, working.hit, costs.fumble]).toEqual([
    [{ code: "rune.delay", points: 6, runes: 3 }],
    [{ code: "rune.range", points: 1 }],
    [
      { code: "skill", skill: "missileControl", value: 57 },
      { code: "rune.accuracy", points: 1 },
    ],
    6,
  ]);
});
