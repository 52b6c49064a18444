import { describe, expect, it } from "vitest";
import { CHRISTENG, BOB, RAIDER, openTable, raider } from "./support/table.ts";

const BURN = [{ kind: "damage", amount: "2d4" }];

async function packed(user, name, pack = "temple-spells") {
  return (await user.game.packs.get(`temples-and-runes.${pack}`).getDocuments({ name }))[0];
}

async function imported(gm, name, pack?) {
  return gm.Item.create({ ...(await packed(gm, name, pack)).toObject(), folder: null });
}

async function changes(user, spell) {
  const { ownChanges, sourceOf } = user.src("play/library/own-changes.ts");
  return ownChanges(spell, await sourceOf(spell));
}

describe("one definition of a spell", () => {
  it("takes the GM's edit to everybody who knows it, each at their own skill", async () => {
    const table = await openTable();
    const [gm, player] = [await table.join("Gamemaster"), await table.join("Player1")];
    await gm.give(raider(2), "temple-spells", "Doomkill", { skill: 70 });
    await gm.give(RAIDER, "temple-spells", "Stinging Rebuke", { skill: 40 });
    await (await imported(gm, "Doomkill")).update({ "system.effects": BURN, "system.basicCost": 4 });
    await (await imported(gm, "Stinging Rebuke")).update({ name: "Rebuke", "system.basicCost": 9 });
    await gm.give(BOB, "temple-spells", "Doomkill", { skill: 15 });
    await table.idle();

    const copies = [CHRISTENG, raider(2), BOB].map((uuid) => player.item(uuid, "Doomkill").system);
    expect(copies).toMatchObject(
      [30, 70, 15].map((skill) => ({ skill, basicCost: 4, origin: "table", effects: BURN })),
    );
    expect(gm.item(raider(1), "Rebuke").system).toMatchObject({ skill: 40, basicCost: 9, key: "stingingrebuke" });
    expect(gm.fromUuidSync(raider(1))._source.delta?.items ?? []).toEqual([]);
  });

  it("leaves what was changed on purpose, until the copy is reset", async () => {
    const table = await openTable();
    const [gm, player] = [await table.join("Gamemaster"), await table.join("Player1")];
    const copy = player.item(CHRISTENG, "Doomkill");
    await copy.update({ "system.basicCost": 2 });
    await (await imported(gm, "Doomkill")).update({ "system.basicCost": 8, "system.reach": "touch" });
    await table.idle();
    expect([copy.system.basicCost, copy.system.reach, await changes(player, copy)]).toEqual([
      2,
      "touch",
      ["basicCost"],
    ]);

    await player.src("play/library/own-changes.ts").resetSpell(copy);
    expect([copy.system.basicCost, copy.system.skill, await changes(player, copy)]).toEqual([8, 30, []]);
    await table.idle();
    await gm.game.items.getName("Doomkill").delete();
    await table.idle();
    expect([copy.system.basicCost, copy.system.reach]).toEqual([6, "ranged"]);
  });

  it("does the same for a rune spell, and for a spell that the GM made and later renamed", async () => {
    const table = await openTable();
    const gm = await table.join("Gamemaster");
    const [known] = gm.actor(BOB).itemTypes.runeSpell;
    await known.update({ "system.focus": false });
    await (await imported(gm, known.name, "rune-spells")).update({ "system.areaMeters": 3 });
    const own = await gm.Item.create({ name: "Withering", type: "spell" });
    const { grant, spellFor } = gm.src("play/actor/grant.ts");
    const copy = await grant(gm.actor(CHRISTENG), spellFor(gm.actor(CHRISTENG), own));
    await own.update({ name: "Blight" });
    await own.update({ "system.effects": BURN });
    await table.idle();
    expect(known.system).toMatchObject({ areaMeters: 3, focus: false });
    expect([copy.name, copy.system.effects]).toMatchObject(["Blight", BURN]);
  });

  it("makes a new spell of one that is renamed and then rewritten, or duplicated", async () => {
    const table = await openTable();
    const gm = await table.join("Gamemaster");
    const copy = await gm.give(CHRISTENG, "temple-spells", "Stinging Rebuke");
    const spell = await imported(gm, "Stinging Rebuke");
    await spell.update({ name: "Frost Needle" });
    await spell.update({ "system.effects": BURN });
    const twin = await gm.Item.create({ ...spell.toObject(), _id: null });
    await table.idle();
    expect(spell.system).toMatchObject({ key: "frostneedle", origin: "table" });
    expect(spell.system.description).not.toContain("our own");
    expect([copy.name, copy.system.origin]).toEqual(["Stinging Rebuke", "ours"]);
    expect(twin.system.key).not.toBe("frostneedle");
    expect(gm.src("play/actor/grant.ts").spellFor(gm.actor(CHRISTENG), spell).name).toBe("Frost Needle");

    await gm.src("play/library/made-from.ts").replaceOriginal(spell);
    await table.idle();
    expect(copy.name).toBe("Frost Needle");
  });

  it("brings an older release's copy up to date when it arrives", async () => {
    const table = await openTable();
    const gm = await table.join("Gamemaster");
    const { fingerprintsOf, fingerprintText } = gm.src("rules/magic/spell-fingerprints.ts");
    const old = (await packed(gm, "Doomkill")).toObject();
    Object.assign(old.system, { basicCost: 3, effects: [] });
    old.flags["temples-and-runes"].source = fingerprintText(fingerprintsOf(old));
    Object.assign(old.system, { skill: 44, ritualMinutes: 5 });
    const priest = await gm.Actor.create({ name: "Priest", type: "npc", items: [old] });
    await table.idle();
    expect(priest.items.getName("Doomkill").system).toMatchObject({ basicCost: 6, skill: 44, ritualMinutes: 5 });
  });

  it("loads no spell and writes to none on joining a world in which nothing changed", async () => {
    const table = await openTable();
    const first = await table.join("Gamemaster");
    await (await imported(first, "Doomkill")).update({ "system.basicCost": 4 });
    await table.idle();
    first.leave();
    const before = table.writes.length;
    const gm = await table.join("Gamemaster");
    await gm.src("play/library/follow-sources.ts").copiesUpdated();
    expect(JSON.stringify(table.writes.slice(before))).not.toContain('"Item"');
    expect(["temple-spells", "rune-spells"].map((name) => gm.game.packs.get(`temples-and-runes.${name}`).size)).toEqual(
      [0, 0],
    );
  });

  it("ships every spell with its own fingerprints", async () => {
    const gm = await (await openTable()).join("Gamemaster");
    const { fingerprintsOf, fingerprintText } = gm.src("rules/magic/spell-fingerprints.ts");
    const { isSpell, lastSource, spellData } = gm.src("play/library/spell-source.ts");
    const spells = (await gm.src("play/library/catalogue.ts").allPackedItems()).filter(isSpell);
    expect(spells.length).toBeGreaterThan(100);
    expect(
      spells
        .filter((spell) => lastSource(spell) !== fingerprintText(fingerprintsOf(spellData(spell))))
        .map(({ name }) => name),
    ).toEqual([]);
  });
});

describe("a spell of format 1", () => {
  const description =
    "<p>This spell's effect isn't known here: the GM can paste in their own copy of Sandy Petersen's text.</p>";
  const temples = ["hnalla", "karakan", "vimuhla"];
  const shipped = {
    key: "doomkill",
    origin: "petersen",
    list: "common",
    temples,
    basicCost: 6,
    instant: true,
    resistedBy: "pow",
    description,
  };
  const doomkill = (system = {}, more = {}) => ({
    name: "Doomkill",
    type: "spell",
    img: "systems/temples-and-runes/assets/icons/damage.svg",
    system: { ...shipped, skill: 41, ...system },
    ...more,
  });

  it("gets the new effects where nobody changed them, and keeps every edit and import", async () => {
    const table = await openTable();
    const gm = await table.join("Gamemaster");
    const pasted = { description: "<p>Pasted words.</p>", reach: "touch" };
    const flags = { "temples-and-runes": { imported: JSON.stringify({ ...shipped, ...pasted }) } };
    const held = [doomkill(), doomkill({ basicCost: 3 }), doomkill({ effects: BURN }), doomkill(pasted, { flags })];
    const actors = await gm.Actor.createDocuments(held.map((item) => ({ name: "Priest", type: "npc", items: [item] })));
    await table.idle();
    const [plain, cheap, rewritten, fromText] = actors.map((actor) => actor.items.contents[0]);
    const now = (await packed(gm, "Doomkill")).system.toObject();
    expect(plain.system.toObject()).toEqual({ ...now, skill: 41 });
    expect(cheap.system.toObject()).toEqual({ ...now, skill: 41, basicCost: 3 });
    expect(rewritten.system).toMatchObject({ effects: BURN, origin: "table", description });
    expect(fromText.system.toObject()).toMatchObject({ ...pasted, effects: now.effects, origin: "petersen" });
  });

  it("becomes a spell of its own if the GM had renamed and rewritten it", async () => {
    const table = await openTable();
    const gm = await table.join("Gamemaster");
    const spell = await gm.Item.create(doomkill({ effects: BURN }, { name: "Frost Needle" }));
    await table.idle();
    expect([spell.system.key, gm.item(CHRISTENG, "Doomkill").system.origin]).toEqual(["frostneedle", "petersen"]);
  });
});

it("stops describing our stand-in once a GM has rewritten it, and not for an effect that is only added", async () => {
  const gm = await (await openTable()).join("Gamemaster");
  const spell = await imported(gm, "Climatisation");
  await spell.update({ "system.effects": [...spell.system.toObject().effects, ...BURN] });
  expect(spell.system.description).toContain("Our stand-in");
  await spell.update({ "system.effects": BURN });
  expect(spell.system.description).toMatch(/^<p>A globe of 1 m[^<]*<\/p>$/);
});
