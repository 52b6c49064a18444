import { expect, loadDice, test } from "./support/table.ts";

test("every spell in every pack can be cast", async ({ table }) => {
  test.slow();
  const gm = await table.join("Gamemaster");
  await loadDice(gm, []);
  const { known, cast, failures } = await gm.evaluate(async () => {
    const packs = game.packs.filter((pack) => pack.documentName === "Item");
    const items = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
    const spells = items.filter(({ type }) => type === "spell" || type === "runeSpell");
    const runes = items.filter(({ type }) => type === "rune");
    const own = (item, system) => foundry.utils.mergeObject(item.toObject(), { system });
    const skills = Object.fromEntries(["intensity", "range", "missileControl"].map((id) => [id, { points: 90 }]));
    const system = { tradition: "both", magicBonus: 40, skills, characteristics: { int: 40, pow: 60 } };
    const [sturdy, failures] = [{ fixedHitPoints: 999 }, []];
    const seeded = CONFIG.Dice.randomUniform;
    // The middle of every die: a plain success, which overcomes the target and hits it.
    CONFIG.Dice.randomUniform = () => 0.5;
    let cast = 0;
    const caster = await Actor.create({
      name: "Adept",
      type: "character",
      system,
      items: runes.map((rune) => own(rune, { level: 5, skill: 200 })),
    });
    for (const spell of spells) {
      const target = await Actor.create({ name: "Dummy", type: "npc", system: sturdy });
      const [copy] = await caster.createEmbeddedDocuments("Item", [
        own(spell, spell.type === "spell" ? { skill: 90 } : {}),
      ]);
      try {
        const card = await game.system.api.cast(copy.uuid, {
          targets: spell.system.reach === "self" ? [] : [target.uuid],
        });
        const paid = 60 - caster.system.magicPoints.value;
        const refused = Object.values(card.system.ledger).some(({ state }) => state === "refused");
        if (refused || paid < (spell.system.basicCost ?? 2))
          failures.push(`${spell.name}: paid ${paid}, ${JSON.stringify(card.system.ledger)}`);
        await card.renderHTML();
        await card.delete();
        cast++;
      } catch (error) {
        failures.push(`${spell.name}: ${error.message}`);
      }
      await Promise.all([copy.delete(), target.delete(), caster.update({ "system.magicPoints.value": 60 })]);
    }
    CONFIG.Dice.randomUniform = seeded;
    return { known: spells.length, cast, failures };
  });
  expect(failures).toEqual([]);
  expect(cast).toBe(known);
  expect(cast).toBeGreaterThan(120);
});

test("every entry of every pack opens its sheet", async ({ table }) => {
  test.slow();
  const gm = await table.join("Gamemaster");
  const { listed, opened } = await gm.evaluate(async () => {
    const opened = [];
    for (const pack of game.packs) {
      for (const document of await pack.getDocuments()) {
        const sheet = await document.sheet.render({ force: true });
        for (const tab of sheet.element.querySelectorAll("[data-tab-id]")) {
          sheet.panels.tab = tab.dataset.tabId;
          await sheet.render();
        }
        if (sheet.element.querySelector(".window-content").textContent.trim()) opened.push(document.uuid);
        await sheet.close({ animate: false });
      }
    }
    return { opened, listed: game.packs.contents.flatMap((pack) => pack.index.map(({ uuid }) => uuid)) };
  });
  expect(opened.toSorted()).toEqual(listed.toSorted());
  expect(opened.length).toBeGreaterThan(250);
});
