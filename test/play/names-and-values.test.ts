import { expect, it } from "vitest";
import { BOB, CHRISTENG, joinAsGamemaster, joinWithScreens, openTable, raider, RAIDER, YARD } from "./support/table.ts";

const attackWith = (weapon) => weapon.actor.system.allSkills[weapon.system.skillId("attack")].total;

it("keeps a home-made weapon's skill when it is renamed, and tells Бой from Бои", async () => {
  const gm = await joinAsGamemaster();
  const bob = gm.actor(BOB);
  const [glaive, old] = [
    await gm.create(BOB, { name: "Glaive", type: "weapon" }),
    await gm.create(BOB, { name: "Бой", type: "weapon" }),
  ];
  const untrained = attackWith(glaive);
  await bob.update({
    "system.skills.attack-glaive": { points: 60 },
    // As format 1 stored the skill of a weapon named Бой.
    "system.skills.attack-бои": { points: 30, label: "Бой attack", category: "attack", base: 10 },
  });
  await glaive.update({ name: "Widowmaker" });
  await old.update({ name: "Старый" });
  const fresh = await gm.create(BOB, { name: "Бой", type: "weapon" });
  await bob.update({ "system.skills.attack-бои.label": "Бои attack" });
  expect([glaive, old, fresh].map((weapon) => attackWith(weapon) - untrained)).toEqual([60, 30, 0]);
});

it("shows the stored DEX and skill under effects that aim at them, and rolls with the effects", async () => {
  const gm = await joinAsGamemaster();
  const bob = gm.actor(BOB);
  await bob.update({ "system.characteristics.dex": 13, "system.skills.orate": { points: 10 } });
  const { own } = bob.system.allSkills.orate;
  const changes = [
    { key: "system.characteristics.dex", type: "add", value: "3" },
    { key: "system.skills.orate.points", type: "add", value: "20" },
  ];
  await bob.createEmbeddedDocuments("ActiveEffect", [{ name: "Quick", system: { changes } }]);
  const { characteristics, stats, allSkills } = bob.system;
  expect([characteristics.dex, stats.dex, allSkills.orate.own, allSkills.orate.total]).toEqual([13, 16, own, own + 20]);
});

it("leaves an NPC's percentages alone when its STR is edited, but not when an effect lowers it", async () => {
  const gm = await joinAsGamemaster();
  for (const npc of [gm.actor(RAIDER), gm.actor(raider(1))]) {
    await npc.update({ "system.characteristics.str": 16 });
    const { base, modifier } = npc.system.allSkills.climb.parts;
    await npc.update({ "system.skills.climb": { points: 120 - base - modifier } });
    await npc.update({ "system.characteristics.str": 10 });
    expect(npc.system.allSkills.climb.total).toBe(120);
  }
  const changes = [{ key: "system.bonus.str", type: "add", value: "-4" }];
  await gm.actor(raider(1)).createEmbeddedDocuments("ActiveEffect", [{ name: "Weak", system: { changes } }]);
  // STR is secondary for Agility: 4 points below 10 take 2%.
  expect(gm.actor(raider(1)).system.allSkills.climb.total).toBe(118);
});

it("renames a character's tokens with them, but not one in disguise", async () => {
  const table = await openTable();
  const [gm, player] = [await table.join("Gamemaster"), await table.join("Player1")];
  await gm.actor(CHRISTENG).update({ "prototypeToken.name": "Christeng" });
  const yard = gm.fromUuidSync(YARD);
  const { id: actorId } = gm.actor(CHRISTENG);
  await yard.createEmbeddedDocuments("Token", [{ name: "A beggar", actorId, actorLink: true }]);
  await table.idle();
  await player.actor(CHRISTENG).update({ name: "Kagesh" });
  await table.idle();
  const names = yard.tokens.filter((token) => token.actorId === actorId).map(({ name }) => name);
  expect([names, gm.actor(CHRISTENG).prototypeToken.name]).toEqual([["Kagesh", "A beggar"], "Kagesh"]);
});

it("gives a Lore of the table's own no experience tick, unlike another Knowledge skill", async () => {
  const gm = await joinAsGamemaster();
  const skill = (label) => ({ label, category: "knowledge", points: 50 });
  await gm.actor(BOB).update({ "system.skills": { demons: skill("Demon Lore"), ale: skill("Explorer's Brewing") } });
  for (const id of ["demons", "ale"]) {
    gm.loadDice([100, 20]);
    await gm.api.check(BOB, id);
  }
  const { demons, ale } = gm.actor(BOB).system.allSkills;
  expect([demons.ticked, ale.ticked]).toEqual([false, true]);
});

it("keeps both users' work when a GM and a player have the creator open at once", async () => {
  const table = await openTable();
  const [gm, player] = [await table.join("Gamemaster"), await table.join("Player1")];
  const flags = { "temples-and-runes": { draft: JSON.stringify({ name: "Novice", clan: "Red Sun" }) } };
  const { uuid } = await gm.Actor.create({ name: "Novice", type: "character", ownership: { default: 3 }, flags });
  await table.idle();
  const drafts = (user) => user.src("play/campaign/saved-draft.ts");
  const edit = (user, before, after) =>
    drafts(user).saveDraft(user.actor(uuid), drafts(user).draftChanges(before, { ...before, ...after }));
  const opened = drafts(gm).savedDraft(gm.actor(uuid));
  await edit(player, opened, { age: "30", points: { climb: "20", swim: "5" } });
  await table.idle();
  await edit(gm, opened, { step: "kit", points: { scan: "10" } });
  await table.idle();
  await edit(player, { points: { climb: "20", swim: "5" } }, { points: { climb: "20" } });
  const { clan, age, step, points } = drafts(player).savedDraft(player.actor(uuid));
  expect([clan, age, step, points]).toEqual(["Red Sun", "30", "kit", { climb: "20", scan: "10" }]);
});

it("doesn't give a new Бои the skill that format 1 stored for a Бой", async () => {
  const gm = await joinAsGamemaster();
  const old = await gm.create(BOB, { name: "Бой", type: "weapon" });
  const untrained = attackWith(old);
  await gm
    .actor(BOB)
    .update({ "system.skills.attack-бои": { points: 30, label: "Бой attack", category: "attack", base: 10 } });
  const fresh = await gm.create(BOB, { name: "Бои", type: "weapon" });
  const gains = () => [old, fresh].map((weapon) => attackWith(weapon) - untrained);
  expect(gains()).toEqual([30, 0]);
  await fresh.update({ name: "Меч" });
  expect(gains()).toEqual([30, 0]);
});

it("keeps an NPC's untyped attack and dodge when its DEX is edited, but not while it is still being made", async () => {
  const gm = await joinAsGamemaster();
  const blank = await gm.Actor.create({ name: "Beast", type: "npc" });
  const shown = async (npc) => {
    const weapon = await gm.create(npc.uuid, { name: "Flail", type: "weapon" });
    const figures = () => [attackWith(weapon), npc.system.allSkills.dodge.total];
    const before = figures();
    await npc.update({ "system.characteristics.dex": npc.system.characteristics.dex + 5 });
    return figures().map((figure, at) => figure - before[at]);
  };
  // DEX is primary for both.
  expect([await shown(gm.actor(RAIDER)), await shown(blank)]).toEqual([
    [0, 0],
    [5, 5],
  ]);
});

it("stores a fumble's mark by its key, and words it for whoever reads", async () => {
  const [table, gm] = await joinWithScreens("Gamemaster");
  const { RUNE_FUMBLES } = gm.src("rules/sorcery/fumbles.ts");
  const { id, upTo } = RUNE_FUMBLES.find(({ seconds }) => seconds > 0);
  gm.loadDice([100, 100], [100, upTo]);
  await gm.api.cast(gm.item(BOB, "Bolt of Fire").uuid, { targets: [] });
  const key = `TR.RuneFumble.${id}.name`;
  const name = gm.game.i18n.localize(key);
  expect(gm.actor(BOB).system.spells.map((spell) => spell.name)).toEqual([key]);
  expect(gm.actor(BOB).effects.map((effect) => effect.name)).toContain(name);
  await gm.game.time.advance(7 * 86_400);
  await table.idle();
  expect(await gm.reads()).toContain(`${name} ends.`);
});

it("keeps the skills that an NPC's sheet doesn't list when its characteristics are edited, and lists no more", async () => {
  const gm = await joinAsGamemaster();
  const npc = gm.actor(raider(1));
  const figures = () =>
    Object.values(npc.system.allSkills).map(({ id, total, points }) => [id, total, points === null]);
  const before = figures();
  await npc.update({ "system.characteristics": { int: 3, dex: 18 } });
  await npc.update({ "system.characteristics.pow": 20 });
  expect(figures()).toEqual(before);
  const { hide } = npc.system.allSkills;
  const changes = [{ key: "system.bonus.dex", type: "add", value: "3" }];
  await npc.createEmbeddedDocuments("ActiveEffect", [{ name: "Nimble", system: { changes } }]);
  expect(npc.system.allSkills.hide.total).toBe(hide.total + 3);
});
