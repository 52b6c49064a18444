import { expect, it } from "vitest";
import { CHRISTENG, joinAsGamemaster, openTable, RAIDER, raider } from "./support/table.ts";

const MIGHT = {
  name: "Might",
  type: "spell",
  system: { skill: 90, effects: [{ kind: "boost", subject: "str", amount: "1" }] },
};

async function castMight(gm, target) {
  const spell = gm.item(CHRISTENG, "Might") ?? (await gm.create(CHRISTENG, MIGHT));
  gm.loadDice([100, 15]);
  return gm.api.cast(spell.uuid, { intensity: 2, targets: [target] });
}

it("keeps a spell on the sidebar's raider off his tokens", async () => {
  const gm = await joinAsGamemaster();
  await castMight(gm, RAIDER);
  expect([RAIDER, raider(1)].map((uuid) => gm.actor(uuid).system.stats.str)).toEqual([15, 13]);
});

it("leaves no key on a token for a spell that has ended", async () => {
  const table = await openTable();
  const gm = await table.join("Gamemaster");
  await castMight(gm, raider(1));
  await gm.game.time.advance(60);
  const { scenes } = await table.savedWorld();
  expect(scenes[0].tokens[2].delta.system.tokenPlay.running).toEqual({});
});

it("doesn't let a priest's copy list his spells on others as its own", async () => {
  const gm = await joinAsGamemaster();
  await castMight(gm, raider(1));
  const copy = await gm.actor(CHRISTENG).clone({ name: "Twin" }, { save: true });
  expect([gm.actor(CHRISTENG), copy].map(({ system }) => Object.keys(system.sustained).length)).toEqual([1, 0]);
});

it("burns an untouched token that inherits its flames, for a GM who has only just joined", async () => {
  const table = await openTable();
  const first = await table.join("Gamemaster");
  await first.actor(RAIDER).toggleStatusEffect("burning");
  await table.idle();
  const gm = await table.join("Gamemaster");
  const due = gm.src("play/rounds/passing-time.ts").actorsDue({ from: 0, to: Infinity });
  expect(due.map(({ uuid, token }) => token?.uuid ?? uuid)).toEqual([RAIDER, raider(1), raider(2), raider(3)]);
});
