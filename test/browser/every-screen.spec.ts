// Each test walks part of the interface in a pseudo-locale, with axe-core in the light and dark themes.
import { readFileSync } from "node:fs";
import path from "node:path";
import manifest from "../../system.json" with { type: "json" };
import { BOB, change, CHRISTENG, raider, spellOf } from "./support/casting.ts";
import { caughtUp } from "./support/caught-up.ts";
import { playEveryCard, playSomeMagic } from "./support/every-card.ts";
import { Inspector, pressAction } from "./support/inspector.ts";
import { writeMarkedSystem } from "./support/marked-system.ts";
import { closeWindow, lastMessage, openEntry, openSceneConfig, openTab } from "./support/screen.ts";
import { expect, loadDice, test as base } from "./support/table.ts";
import { allTemplates } from "./support/template-marks.ts";
import { edit, fixDice, setSetting } from "./support/world.ts";

const test = base.extend<{ gm: Inspector }, { markedSystem: string }>({
  markedSystem: [
    async ({}, use, { project, workerIndex }) => {
      const folder = path.join(project.outputDir, `marked-system-${workerIndex}`);
      await writeMarkedSystem(folder);
      await use(folder);
    },
    { scope: "worker" },
  ],
  systemDir: ({ markedSystem }, use) => use(markedSystem),
  gm: async ({ table }, use) => {
    await use(await Inspector.join(table, "Gamemaster"));
    expect(Inspector.findings.splice(0)).toEqual([]);
  },
});
// In one worker and in order, so that the last test knows what the others saw.
test.describe.configure({ mode: "serial", timeout: 180_000 });

const create = ({ page }: Inspector, type: string, data: object): Promise<string> =>
  page.evaluate(async ([type, data]) => (await CONFIG[type].documentClass.create(data)).uuid, [type, data]);
const api =
  ({ page }: Inspector, name: string, ...args: unknown[]) =>
  () =>
    page.evaluate(async ([name, args]) => void (await game.system.api[name](...args)), [name, args]);
const dropFromPack = ({ page }: Inspector, actor: string, pack: string, name: string): Promise<void> =>
  page.evaluate(
    async ([actor, pack, name]) => {
      const [item] = await game.packs.get(`temples-and-runes.${pack}`).getDocuments({ name });
      await fromUuidSync(actor).sheet.receive(item);
    },
    [actor, pack, name],
  );

test("a priest's sheet and the windows that it opens", async ({ gm }) => {
  await playSomeMagic(gm.page);
  await gm.page.evaluate((uuid) => canvas.tokens.get(fromUuidSync(uuid).id).setTarget(true), raider(1));
  await gm.visitSheet("priest", CHRISTENG, (sheet) =>
    gm.inspectTabs("priest", sheet, {
      skills: () => gm.visitActions(sheet, "check", "resistance"),
      async combat() {
        await gm.visitActions(sheet, "attack", "firstAid", "removeItem");
        const plan = sheet.locator("select:has([value=custom])");
        await gm.visit("body editor", () => plan.selectOption("custom", { force: true }));
      },
      equipment: () => gm.visitActions(sheet, "giveCoins", "buy", "loot"),
      magic: () => gm.visitActions(sheet, "cast", "dispel"),
      life: () => gm.visitActions(sheet, "start"),
      async notes() {
        await gm.visitActions(sheet, "add", "hazard");
        await dropFromPack(gm, CHRISTENG, "temple-spells", "Hurled Shard");
        await gm.inspect("Grant or Learn", sheet.locator("[data-panel='actor/offer']"));
      },
    }),
  );
});

test("a sorcerer's magic, and an NPC's sheet", async ({ gm }) => {
  await playSomeMagic(gm.page);
  await gm.visitSheet("sorcerer", BOB, async (sheet) => {
    await gm.inspectTab("sorcerer", sheet, "magic");
    await gm.visitActions(sheet, "cast", "advise", "workbench");
    await gm.visit("wall", () => sheet.locator("[data-action]").last().dispatchEvent("click"));
    await gm.inspectTab("sorcerer", sheet, "runes");
    await gm.visitActions(sheet, "rune");
  });
  await gm.page.evaluate(
    (uuid) =>
      fromUuidSync(uuid)
        .actor.toggleStatusEffect("blind")
        .then(() => {}),
    raider(1),
  );
  await change(gm.page, raider(1), { "system.creature.kind": "spirit", "system.kaitars": 3 });
  await gm.visitSheet("NPC", raider(1));
  await gm.inspect("a held spell", lastMessage(gm.page));
});

test("a long list of skills", async ({ gm }) => {
  const skills = Array.from({ length: 40 }, (_, at) => [`own${at}`, { label: `Lore ${at}`, category: "knowledge" }]);
  await edit(gm.page, CHRISTENG, { "system.skills": Object.fromEntries(skills) });
  await gm.visitSheet("scholar", CHRISTENG, async (sheet) => {
    await sheet.locator("[data-tab-id=skills]").dispatchEvent("click");
    await expect(sheet.locator(".tr-skill-bands")).toBeVisible();
    await gm.inspect("scholar", sheet);
  });
});

test("every item's sheet", async ({ gm }) => {
  const { page } = gm;
  const examples = await page.evaluate(async () => {
    const packs = game.packs.filter(({ documentName }) => documentName === "Item");
    const items = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
    const fullest = items
      .map((item) => item.toObject())
      .sort((a, b) => JSON.stringify(a).length - JSON.stringify(b).length);
    return Object.fromEntries(fullest.map((item) => [item.type, { ...item, folder: null }]));
  });
  for (const type of Object.keys(manifest.documentTypes.Item)) {
    await gm.visitSheet(type, await create(gm, "Item", examples[type]));
  }
  await gm.visitSheet("an owned spell", await spellOf(page, CHRISTENG, "Doomkill"));
  await gm.visitSheet("an owned recipe", await spellOf(page, BOB, "Bolt of Fire"));
});

test("the creator, step by step, for each tradition", async ({ gm }) => {
  const novice = await create(gm, "Actor", { name: "Novice", type: "character" });
  await gm.visitSheet("unmade", novice, (sheet) => gm.inspect("unmade", sheet));
  await gm.visit("creator", api(gm, "openCreator", novice), async (creator) => {
    const seen = new Set<string>();
    await loadDice(gm.page, Array(22).fill([6, 6]));
    await pressAction(creator, "rollMagician");
    for (const tradition of ["temple", "rune"]) {
      await creator.locator("nav [data-step]").nth(1).click();
      await creator.locator("select:has([value=rune])").selectOption(tradition);
      for (const step of await creator.locator("nav [data-step]").all()) {
        await step.click();
        await expect(step).toHaveAttribute("aria-current", "step");
        const id = await step.getAttribute("data-step");
        if (!seen.has(id)) await gm.inspect(`creator, ${id}`, creator);
        if (id !== "skills") seen.add(id);
      }
    }
  });
});

test("the GM's tools", async ({ gm }) => {
  const { page } = gm;
  const clock = page.locator(".tr-clock");
  await gm.inspect("clock", clock);
  await gm.visitActions(clock, "downtime", "set");
  await gm.visit("party roll", () => page.evaluate(() => void game.system.api.askParty()));
  const content = "<p>[[/check scan -20]]</p><div>@Embed[Actor.actorChristeng00]</div>";
  await create(gm, "JournalEntry", { name: "Key", pages: [{ name: "Key", text: { content } }] });
  const pages = await openEntry(page, "Journal", "Key");
  for (const part of [".tr-roll-link", ".tr-embed"]) await gm.inspect(part, pages.locator(part));
  await closeWindow(pages);
  await gm.visit("spell browser", api(gm, "openSpellBrowser"));
  for (const [tool, file] of [
    ["openSpellImporter", "spell-list.txt"],
    ["openStatBlockImporter", "stat-blocks.txt"],
  ]) {
    await gm.visit(tool, api(gm, tool), async (importer) => {
      const pasted = readFileSync(`test/rules/text/samples/${file}`, "utf8");
      await importer.getByRole("textbox").fill(pasted);
      await expect(importer.locator(".tr-listing").first()).toBeVisible();
      await gm.inspect(tool, importer, pasted);
    });
  }
  const openSelfCheck = () =>
    page.evaluate(
      async () => void (await new (game.settings.menus.get("temples-and-runes.selfCheck").type)().render()),
    );
  await gm.visit("self-check", openSelfCheck);
  await gm.inspect(
    "scene's land",
    (await openSceneConfig(page)).locator(".form-group:has([name*='temples-and-runes'])"),
  );
});

test("selected foes, and their blows at one defender", async ({ gm }) => {
  const { page } = gm;
  await page.evaluate(() => canvas.tokens.placeables.forEach((token) => token.control({ releaseOthers: false })));
  await expect(page.locator(".tr-group")).toBeVisible();
  await gm.inspect("selected tokens", page.locator(".tr-group"));
  await fixDice(page, 40);
  await api(gm, "groupAttack", [1, 2, 3].map(raider), { targets: [CHRISTENG] })();
  await expect(lastMessage(page).locator(".tr-defend-all")).toBeVisible();
  await gm.inspect("a group attack", lastMessage(page));
  await page.evaluate(() => canvas.scene.tokens.contents.at(-1).toggleCombatant());
  await gm.inspect("a fighter", (await openTab(page, "Combat")).locator(".tr-fighter"));
});

test("a card of every type and the tracker, for the GM and for a player", async ({ gm, table }) => {
  const { page } = gm;
  await setSetting(page, "greeted", false);
  await table.reload(page);
  const player = await Inspector.join(table, "Player2");
  await fixDice(player.page, 50);
  await api(player, "attack", await spellOf(page, BOB, "Quarterstaff"), {
    targets: [raider(3)],
    distance: 1,
    modifier: 99,
    mode: "self",
  })();
  await playEveryCard(page, player.page);
  const types = await page.evaluate(() => game.messages.map(({ type }) => type));
  expect.soft(types).toEqual(expect.arrayContaining(Object.keys(manifest.documentTypes.ChatMessage)));
  await gm.visitActions(page.locator("#chat"), "overrule");
  for (const [name, user] of Object.entries({ GM: gm, player })) {
    await user.inspectChat(`${name}'s cards`);
    await openTab(user.page, "Combat");
    const rows = user.page.locator(".tr-pending");
    await expect(rows.first()).toBeVisible();
    for (const row of await rows.all()) await user.inspect(`${name}'s tracker`, row);
  }

  await page.evaluate(() => game.combat.delete().then(() => null));
  await edit(page, BOB, { "system.magicPoints.value": 10 });
  await caughtUp(player.page);
  await loadDice(player.page, [[100, 1]]);
  await api(player, "cast", await spellOf(player.page, BOB, "Bolt of Fire"), { targets: [] })();
  await expect(player.page.locator(".tr-waiting select").first()).toBeVisible();
  await player.inspect("tray", player.page.locator(".tr-waiting"));
  await player.inspect("player's clock", player.page.locator(".tr-clock"));
  for (const [level, number] of Object.entries({ limited: 1, observed: 2 })) {
    await edit(page, CHRISTENG, { "ownership.default": number });
    await caughtUp(player.page);
    await player.visitSheet(level, CHRISTENG, (sheet) => player.inspect(level, sheet));
  }
});

test("no template is left out of the walk", async () => {
  expect((await allTemplates()).filter((name) => !Inspector.templates.has(name))).toEqual([]);
});
