// Each test walks part of the interface in a pseudo-locale, with axe-core in the light and dark themes.
import { readFileSync } from "node:fs";
import manifest from "../../system.json" with { type: "json" };
import { BOB, CHRISTENG, raider, spellOf } from "./support/casting.ts";
import { playEveryCard, playSomeMagic } from "./support/every-card.ts";
import { Inspector, press } from "./support/inspector.ts";
import { chatMessages, openTab, openSceneConfig } from "./support/screen.ts";
import { expect, loadDice, test as base } from "./support/table.ts";
import { setSetting } from "./support/world.ts";

const test = base.extend<{ gm: Inspector }>({
  gm: async ({ table }, use) => {
    const gm = await Inspector.join(table, "Gamemaster");
    await use(gm);
    expect(gm.findings).toEqual([]);
  },
});
test.describe.configure({ timeout: 180_000 });

const create = ({ page }: Inspector, type: string, data: object): Promise<string> =>
  page.evaluate(async ([type, data]) => (await CONFIG[type].documentClass.create(data)).uuid, [type, data]);
const api =
  ({ page }: Inspector, name: string, ...args: unknown[]) =>
  () =>
    page.evaluate(async ([name, args]) => void (await game.system.api[name](...args)), [name, args]);

test("a priest's sheet and the windows that it opens", async ({ gm }) => {
  await playSomeMagic(gm.page);
  await gm.page.evaluate((uuid) => canvas.tokens.get(fromUuidSync(uuid).id).setTarget(true), raider(1));
  await gm.visitSheet("priest", CHRISTENG, (sheet) =>
    gm.inspectTabs("priest", sheet, {
      skills: () => gm.visitActions(sheet, "check", "resistance"),
      async combat() {
        await gm.visitActions(sheet, "attack", "removeItem");
        const plan = sheet.locator("select:has([value=custom])");
        await gm.visit("body editor", () => plan.selectOption("custom", { force: true }));
      },
      magic: () => gm.visitActions(sheet, "cast", "dispel"),
      life: () => gm.visitActions(sheet, "start"),
      notes: () => gm.visitActions(sheet, "add"),
    }),
  );
});

test("a sorcerer's magic, and an NPC's sheet", async ({ gm }) => {
  await playSomeMagic(gm.page);
  await gm.visitSheet("sorcerer", BOB, async (sheet) => {
    await gm.inspectTab("sorcerer", sheet, "magic");
    await gm.visitActions(sheet, "cast", "advise", "workbench");
    await gm.visit("wall", () => sheet.locator("[data-deed]").last().dispatchEvent("click"));
    await gm.inspectTab("sorcerer", sheet, "runes");
    await gm.visitActions(sheet, "rune");
  });
  await gm.visitSheet("NPC", raider(1));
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
  await gm.visitSheet("an owned recipe", await spellOf(page, BOB, "Bolt of Fire"));
});

test("the creator, step by step, for each tradition", async ({ gm }) => {
  const novice = await create(gm, "Actor", { name: "Novice", type: "character" });
  await gm.visitSheet("unmade", novice, (sheet) => gm.inspect("unmade", sheet));
  await gm.visit("creator", api(gm, "openCreator", novice), async (creator) => {
    const seen = new Set<string>();
    await loadDice(gm.page, Array(22).fill([6, 6]));
    await press(creator, "rollMagician");
    for (const path of ["temple", "rune"]) {
      await creator.locator("nav [data-step]").nth(1).click();
      await creator.locator("select:has([value=rune])").selectOption(path);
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

test("a card of every type, and the tracker", async ({ gm, table }) => {
  const { page } = gm;
  await setSetting(page, "greeted", false);
  await table.reload(page);
  await playEveryCard(page, await table.join("Player2"));
  const types = await page.evaluate(() => game.messages.map(({ type }) => type));
  expect.soft(types).toEqual(expect.arrayContaining(Object.keys(manifest.documentTypes.ChatMessage)));
  await page.locator("#chat details").evaluateAll((all) => all.forEach((details) => (details.open = true)));
  // Contrast can be judged only for what is in sight.
  await page.setViewportSize({ width: 900, height: 16_000 });
  await expect(chatMessages(page).first()).toBeInViewport();
  await gm.inspect("cards", page.locator("#chat .chat-log"));
  await page.setViewportSize({ width: 1440, height: 900 });
  await openTab(page, "Combat");
  await expect(page.locator(".tr-pending").first()).toBeVisible();
  for (const row of await page.locator(".tr-pending").all()) await gm.inspect("tracker", row);
});
