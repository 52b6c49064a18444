import { expect, it } from "vitest";
import { CHRISTENG, openTable, raider, RAIDER, YARD } from "./support/table.ts";

const refusalOf = (call) =>
  call.then(
    () => "allowed",
    (error) => error.refusals?.[0].code ?? Promise.reject(error),
  );

async function withFoe(name) {
  const table = await openTable();
  const gm = await table.join("Gamemaster");
  const packed = (await gm.game.packs.get("temples-and-runes.foes").getDocuments()).find((each) => each.name === name);
  return { table, gm, packed, bring: () => gm.Actor.create({ ...packed.toObject(), folder: null }) };
}

it("takes a magus through every level and back to the figures that he was written with", async () => {
  const { gm, bring } = await withFoe("Masked Magus");
  const magus = await bring();
  const figures = () => {
    const { allSkills, stats, effectiveBonus, hitPoints, magicPoints } = magus.system;
    const skills = [
      allSkills["attack-dagger"].total,
      allSkills.intensity.total,
      magus.items.getName("Azure Fetter").system.skill,
    ];
    return [...skills, stats.con, stats.pow, effectiveBonus, hitPoints.max, magicPoints.value];
  };
  const written = [40, 70, 60, 11, 16, 8, 11, 16];
  const levels = {
    master: [80, 110, 100, 15, 19, 11, 13, 19],
    green: [25, 55, 45, 9, 16, 8, 10, 16],
    veteran: [60, 90, 80, 13, 17, 9, 12, 17],
    seasoned: written,
  };
  const stored = structuredClone(magus.system._source.skills);
  expect(figures()).toEqual(written);
  for (const [level, expected] of Object.entries(levels)) {
    await gm.api.setVeterancy(magus.uuid, level);
    expect(figures(), level).toEqual(expected);
  }
  expect(magus.system._source.skills).toEqual(stored);
  expect(await gm.api.setVeterancy(magus.uuid, "seasoned")).toBeNull();

  const card = await gm.api.setVeterancy(magus.uuid, "master");
  expect([...card.whisper]).toEqual(gm.game.users.filter(({ isGM }) => isGM).map(({ id }) => id));
  await gm.api.undo(card);
  expect([magus.system.veterancy, figures()]).toEqual([{ level: "seasoned", added: [] }, written]);
});

it("keeps a green beast's poor skill at 5%, and what the GM has typed meanwhile", async () => {
  const { gm, bring } = await withFoe("Thornback Boar");
  const boar = await bring();
  const skills = () => ["dodge", "listen"].map((id) => boar.system.allSkills[id].total);
  await gm.api.setVeterancy(boar.uuid, "green");
  expect(skills()).toEqual([5, 25]);
  await boar.update({ "system.skills.listen.points": boar.system.skills.listen.points + 7 });
  await gm.api.setVeterancy(boar.uuid, "seasoned");
  expect(skills()).toEqual([10, 47]);
});

it("makes one token a veteran and leaves its fellows, however often the button is pressed", async () => {
  const gm = await (await openTable()).join("Gamemaster");
  const spear = (uuid) => gm.actor(uuid).system.allSkills["attack-shortspear"].total;
  const was = spear(RAIDER);
  await Promise.allSettled([1, 2].map(() => gm.api.setVeterancy(raider(1), "veteran")));
  expect([raider(1), raider(2), RAIDER].map(spear)).toEqual([was + 20, was, was]);
});

it("places a band from the compendium, each on a square of its own and none alike, and takes it back", async () => {
  const { table, gm, packed } = await withFoe("Priest of the Worm");
  const scene = gm.fromUuidSync(YARD);
  const before = scene.tokens.size;
  const { message, tokens } = await gm.api.placeBand(packed.uuid, {
    count: 8,
    veterancy: "veteran",
    at: { x: 550, y: 550 },
  });
  const band = tokens.map((uuid) => gm.fromUuidSync(uuid));
  expect(band.map(({ name }) => name)).toEqual([1, 2, 3, 4, 5, 6, 7, 8].map((n) => `Priest of the Worm ${n}`));
  expect(new Set(scene.tokens.map(({ x, y }) => `${x} ${y}`)).size).toBe(before + 8);
  expect(new Set(band.map(({ actor }) => JSON.stringify([actor.system.stats, actor.system.skills]))).size).toBe(8);
  for (const { actor } of band) {
    const { veterancy, stats, allSkills, magicPoints } = actor.system;
    expect([
      veterancy.level,
      stats.pow,
      magicPoints.value,
      actor.items.getName("Stinging Rebuke").system.skill,
    ]).toEqual(["veteran", 16, 16, 75]);
    expect(Math.abs(stats.con - 13)).toBeLessThanOrEqual(2);
    expect(Math.abs(allSkills.intensity.total - 80)).toBeLessThanOrEqual(10);
  }
  await gm.api.setVeterancy(tokens[0], "seasoned");
  expect(gm.item(tokens[0], "Stinging Rebuke").system.skill).toBe(55);

  const more = await gm.api.placeBand(packed.uuid, { count: 1, veterancy: "mixed" });
  await gm.api.undo(message);
  await table.idle();
  expect([scene.tokens.size, gm.fromUuidSync(more.tokens[0]).name]).toEqual([before + 1, "Priest of the Worm 9"]);
  expect(gm.game.actors.filter(({ name }) => name === packed.name).length).toBe(1);
});

it("makes a fresh band from a wounded token, and spaces out big beasts", async () => {
  const { gm, packed } = await withFoe("Chlén");
  const full = gm.hp(raider(1));
  await gm.api.damage(3, { targets: [raider(1)], general: true });
  const { tokens } = await gm.api.placeBand(raider(1), { count: 2 });
  for (const { system } of tokens.map((uuid) => gm.actor(uuid)))
    expect(system.hitPoints.value).toBe(system.hitPoints.max);
  expect(gm.hp(raider(1))).toBe(full - 3);
  const [a, b] = (await gm.api.placeBand(packed.uuid, { count: 2 })).tokens.map((uuid) => gm.fromUuidSync(uuid));
  expect(Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y))).toBeGreaterThanOrEqual(2 * a.parent.grid.size);
});

it("says what is wrong with an order, and changes nothing", async () => {
  const table = await openTable();
  const [gm, player] = [await table.join("Gamemaster"), await table.join("Player1")];
  const writes = table.writes.length;
  const calls = {
    "veterancy.unknown": () => gm.api.setVeterancy(RAIDER, "heroic"),
    "veterancy.notNpc": () => gm.api.placeBand(CHRISTENG),
    "npcBand.badCount": () => gm.api.placeBand(RAIDER, { count: 2.5 }),
    "npcBand.badPlace": () => gm.api.placeBand(RAIDER, { at: { x: "here" } }),
    "npcBand.noRoom": () => gm.api.placeBand(RAIDER, { at: { x: -9000, y: 0 } }),
    gmOnly: () => player.api.setVeterancy(RAIDER, "green"),
  };
  for (const [code, call] of Object.entries(calls)) expect(await refusalOf(call())).toBe(code);
  expect(table.writes.length).toBe(writes);
});

it("takes a token out of its own fight, and leaves its twin on a copy of the scene in theirs", async () => {
  const gm = await (await openTable()).join("Gamemaster");
  const { active: yard } = gm.game.scenes;
  const copy = await gm.Scene.create({ ...yard.toObject(), _id: undefined, active: false });
  const [{ id: tokenId, uuid }] = yard.tokens.contents;
  const fights = [];
  for (const { id } of [yard, copy])
    fights.push(await gm.Combat.create({ scene: id, combatants: [{ tokenId, sceneId: id }] }));
  await gm.src("play/engine/writer.ts").write(() => gm.src("play/actor/remove-tokens.ts").tokenRemovals([uuid]));
  expect([copy.tokens.has(tokenId), ...fights.map(({ combatants }) => combatants.size)]).toEqual([true, 0, 1]);
});
