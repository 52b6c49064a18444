import { expect, test } from "./support/table.ts";

test("every spell in every pack can be cast", async ({ table }) => {
  test.slow();
  const gm = await table.join("Gamemaster");
  const { known, cast, failures } = await gm.evaluate(async () => {
    const packs = game.packs.filter((pack) => pack.documentName === "Item");
    const items = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
    const spells = items.filter(({ type }) => type === "spell" || type === "runeSpell");
    const runes = items.filter(({ type }) => type === "rune");
    const own = (item, system) => foundry.utils.mergeObject(item.toObject(), { system });
    const skills = Object.fromEntries(["intensity", "range", "missileControl"].map((id) => [id, { points: 90 }]));
    const system = { tradition: "both", magicBonus: 40, skills, characteristics: { int: 40, pow: 300 } };
    // The middle of every die: a plain success, which overcomes the target and hits it.
    CONFIG.Dice.randomUniform = () => 0.5;
    const failures = [];
    let cast = 0;
    // A few spells to each caster, as one who knew them all would be slow to copy.
    for (let first = 0; first < spells.length; first += 12) {
      const taught = spells
        .slice(first, first + 12)
        .map((spell) => own(spell, spell.type === "spell" ? { skill: 90 } : {}));
      const held = taught.some(({ type }) => type === "runeSpell") ? runes : [];
      const [caster, target] = await Actor.createDocuments([
        {
          name: "Adept",
          type: "character",
          system,
          items: [...taught, ...held.map((rune) => own(rune, { level: 5, skill: 200 }))],
        },
        { name: "Dummy", type: "npc", system: { fixedHitPoints: 999 } },
      ]);
      for (const spell of caster.items.filter(({ type }) => type !== "rune")) {
        const before = caster.system.magicPoints.value;
        const card = await game.system.api.cast(spell.uuid, {
          targets: spell.system.reach === "self" ? [] : [target.uuid],
        });
        const paid = before - caster.system.magicPoints.value;
        const refused = Object.values(card.system.ledger).some(({ state }) => state === "refused");
        const right = spell.type === "spell" ? paid === spell.system.basicCost : paid >= spell.system.runes.length;
        if (refused || !right) failures.push(`${spell.name} cost ${paid}: ${JSON.stringify(card.system.ledger)}`);
        cast++;
      }
      await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id));
    }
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
