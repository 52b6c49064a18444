import { describe, expect, it } from "vitest";
import { sample } from "../rules/text/mishaps.ts";
import { CHRISTENG, joinAsGamemaster } from "./support/table.ts";

const undoing = (gm) => gm.src("play/library/undo-import.ts");

async function importBlocks(gm, text, choices = {}) {
  const known = await gm.src("play/library/npc-source.ts").loadNpcCatalogue();
  const { planNpcImport, importNpcs } = gm.src("play/library/import-npcs.ts");
  const npcs = gm.api.rules.parseStatBlocks(text).actors.map((block) => ({ block, ...choices }));
  const plans = planNpcImport(npcs, known);
  await undoing(gm).rememberImport("npcs", () => importNpcs(npcs, known));
  return plans.map((plan) => ({ ...plan, actor: gm.game.actors.get(plan.id) }));
}

async function importList(gm, text) {
  const packed = await gm.src("play/library/catalogue.ts").packedItems("spell");
  const { planSpellImport, importSpells } = gm.src("play/library/import-spells.ts");
  const spells = gm.api.rules.parseSpellList(text).spells.map((spell) => ({ spell }));
  const [plan] = planSpellImport(spells, packed);
  await undoing(gm).rememberImport("spells", () => importSpells(spells, packed));
  return plan;
}

const names = (actor) => actor.items.map(({ name }) => name);

describe("importing stat blocks", () => {
  it("makes a priest who can cast, a snake and a ghost, whatever language the compendiums are in", async () => {
    const gm = await joinAsGamemaster();
    for (const item of await gm.src("play/library/catalogue.ts").allPackedItems()) item.name = `Übersetzt ${item.id}`;
    const [warden, adder, ghost] = await importBlocks(gm, sample("scenario"));
    const { system, itemTypes } = warden.actor;
    expect(itemTypes.spell.map((spell) => [spell.system.key, spell.system.skill])).toEqual([["doomkill", 55]]);
    expect([
      system.tradition,
      system.effectiveBonus,
      system.allSkills.intensity.total,
      system.magicPoints.value,
    ]).toEqual(["temple", 6, 55, 14]);
    expect(gm.src("data/actor/equipment.ts").fatiguePointsOf(warden.actor)).toBe(27);
    expect(itemTypes.weapon.map((weapon) => weapon.system.kind)).toEqual(["melee", "shield"]);
    expect(system.allSkills["parry-largeshield"].total).toBe(55);
    expect(system.body.locations.map(({ armor }) => armor)).toEqual([2, 2, 4, 4, 3, 3, 5]);
    expect(warden.guesses.map(([code, text]) => `${code} ${text}`)).toEqual([
      "unknownSpell Sluice Song",
      "magicGuessed Warden of the Sluice",
      "skillGuessed Intensity",
    ]);
    expect(adder.actor.system.creature).toMatchObject({ kind: "living", mindless: true });
    expect(adder.actor.items.getName("Bite").system).toMatchObject({
      kind: "natural",
      effects: [{ kind: "poison", amount: "12", subject: "fast" }],
    });
    expect(ghost.actor.system.creature.kind).toBe("spirit");
    expect((await importBlocks(gm, sample("scenario"))).map(({ status }) => status)).toEqual(
      Array(3).fill("unchanged"),
    );
  });

  it("starts a priest with his printed MP, as far as he can store them, and armours each part as the text says", async () => {
    const gm = await joinAsGamemaster();
    const priest = (name, mp) =>
      `${name} STR 9 CON 9 SIZ 9 INT 16 POW 14 DEX 9. ${mp} MP, Armor 2 (head 5, left arm 1), Doomkill 50%.`;
    const text = `${priest("ABBOT", 20)}\n${priest("PRIOR", 40)}`;
    const [abbot, prior] = await importBlocks(gm, text);
    // POW 14 and a skill of 50% store 24.
    expect([abbot, prior].map(({ actor }) => gm.mp(actor.uuid))).toEqual([20, 24]);
    expect(prior.guesses).toContainEqual(["magicOverStorage", "Prior", "24"]);
    expect(abbot.actor.system.body.locations.map(({ armor }) => armor)).toEqual([2, 2, 2, 2, 2, 1, 5]);
    expect(abbot.guesses.find(([code]) => code === "armorByPart")[2]).toMatch(/Left arm 1.*Head 5/);
    expect((await importBlocks(gm, text)).map(({ status }) => status)).toEqual(["unchanged", "unchanged"]);
    for (const mp of [9, 12]) {
      await importBlocks(gm, priest("ABBOT", mp));
      expect(gm.mp(abbot.actor.uuid)).toBe(mp);
    }
  });

  it("names each guess in `skipped`, with its line, and makes nothing", async () => {
    const gm = await joinAsGamemaster();
    const text = "PORTER STR 9 CON 9 SIZ 9 INT 9 POW 9 DEX 9 APP 9.\nMorningstar 40%,\nHaggle 30%.";
    const { skipped } = await gm.src("play/library/npc-guesses.ts").readStatBlocks(text);
    expect(skipped.map(({ line, code }) => `${line} ${code}`)).toEqual([
      "1 bodyGuessed",
      "1 moveGuessed",
      "2 damageGuessed",
      "3 customSkill",
    ]);
    expect(gm.game.actors.getName("Porter")).toBeUndefined();
  });

  it("keeps a second, different guard apart from the first, unless the GM says otherwise", async () => {
    const gm = await joinAsGamemaster();
    const spearman = "GUARD STR 12 CON 12 SIZ 12 INT 10 POW 9 DEX 11. Short Spear 50%, Scan 40%.";
    const archer = "GUARD STR 9 CON 10 SIZ 10 INT 12 POW 9 DEX 16. Self Bow 60%.";
    const [first] = await importBlocks(gm, spearman);
    const [second] = await importBlocks(gm, archer);
    expect([first, second].map(({ actor }) => [actor.name, ...names(actor)])).toEqual([
      ["Guard", "Short Spear"],
      ["Guard (2)", "Self Bow"],
    ]);
    expect((await importBlocks(gm, `${archer}\n${spearman}`)).map(({ id }) => id)).toEqual([second.id, first.id]);

    await importBlocks(gm, "GUARD STR 17 CON 16 SIZ 15 INT 8 POW 9 DEX 9. Halberd 70%.", { target: "same" });
    expect([names(first.actor), first.actor.system.allSkills["attack-halberd"].total]).toEqual([["Halberd"], 70]);
    expect(first.actor.system.allSkills.scan.points).toBeNull();
  });
});

describe("an imported snake", () => {
  it("poisons whoever it bites, with the printed POT", async () => {
    const gm = await joinAsGamemaster();
    const [{ actor }] = await importBlocks(
      gm,
      "ADDER STR 3 CON 8 SIZ 2 POW 6 DEX 14. Bite 60% (1d4) plus venom of POT 7.",
    );
    const victim = await gm.Actor.create({
      name: "Walker",
      type: "npc",
      system: { fixedHitPoints: 20, characteristics: { con: 8 } },
    });
    // The bite hits for 2, nothing stops it, and a roll of about 30 is within the 45% of POT 7 against CON 8.
    gm.CONFIG.Dice.randomUniform = () => 0.7;
    await gm.api.attack(actor.items.getName("Bite").uuid, { targets: [victim.uuid] });
    expect([gm.hp(victim.uuid), victim.system.conditions.has("poisoned")]).toEqual([18, true]);
    await gm.game.time.advance(60);
    await expect.poll(() => gm.hp(victim.uuid)).toBe(18 - 7);
  });
});

describe("undoing an import", () => {
  const guard = "GUARD STR 12 CON 12 SIZ 12 INT 10 POW 9 DEX 11.";

  it("takes away the new NPCs, but for one that was edited and one on the map", async () => {
    const gm = await joinAsGamemaster();
    const [warden, adder, ghost] = await importBlocks(gm, sample("scenario"));
    await adder.actor.update({ "system.move": 7 });
    await gm.game.scenes.active.createEmbeddedDocuments("Token", [{ name: "Ghost", actorId: ghost.id }]);
    expect(await undoing(gm).undoImport("npcs")).toEqual(["Ditch Adder", "Tomb Ghost"]);
    expect([warden, adder, ghost].map(({ id }) => gm.game.actors.has(id))).toEqual([false, true, true]);
    expect(undoing(gm).lastImportSize("npcs")).toBe(0);
  });

  it("gives an updated NPC its old figures and weapons", async () => {
    const gm = await joinAsGamemaster();
    const first = `${guard} Short Spear 50%, Dagger 30% (1d4), Scan 40%.`;
    const [{ actor }] = await importBlocks(gm, first);
    const figures = () => [actor.toObject().system, actor.items.map((item) => item.name + item.system.damage).sort()];
    const before = figures();
    await importBlocks(gm, `${guard} 19 HP, Halberd 70%, Dagger 35% (1d6), Hide 20%.`, { target: "same" });
    expect(figures()).not.toEqual(before);
    await undoing(gm).undoImport("npcs");
    expect(figures()).toEqual(before);
    expect((await importBlocks(gm, first))[0].status).toBe("unchanged");
  });

  it("gives everybody the spell that they had before", async () => {
    const gm = await joinAsGamemaster();
    const copy = () => gm.item(CHRISTENG, "Doomkill").toObject().system;
    const shipped = copy();
    const list = (dice) => `DOOMKILL (7) instant\nIf overcome, the victim takes ${dice} damage per Intensity.`;
    await importList(gm, list("1d8"));
    await undoing(gm).undoImport("spells");
    expect([copy(), gm.game.items.getName("Doomkill")]).toEqual([shipped, undefined]);
    await importList(gm, list("1d8"));
    const imported = copy();
    await importList(gm, list("1d10"));
    await undoing(gm).undoImport("spells");
    expect(copy()).toEqual(imported);
  });
});

describe("importing a spell that everybody knows", () => {
  it("marks what it reads as Petersen's, and keeps the GM's edit through a second import", async () => {
    const gm = await joinAsGamemaster();
    await importList(gm, "DOOMKILL (6) instant\nIf overcome, the victim takes 1d4 damage per Intensity.");
    const copy = gm.item(CHRISTENG, "Doomkill").system;
    expect(copy).toMatchObject({ skill: 30, origin: "petersen", effects: [{ amount: "1d4", origin: "petersen" }] });

    await gm.game.items.getName("Doomkill").update({ "system.basicCost": 2 });
    await importList(gm, "DOOMKILL (7) instant\nIf overcome, the victim takes 1d8 damage per Intensity.");
    expect(gm.item(CHRISTENG, "Doomkill").system).toMatchObject({
      basicCost: 2,
      origin: "petersen",
      effects: [{ amount: "1d8" }],
    });
  });
});
