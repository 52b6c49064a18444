/** A fixture is a world as a past release saved it. Never edit one: every later release must open it whole. */
import { readFileSync, writeFileSync } from "node:fs";
import manifest from "../../system.json" with { type: "json" };
import { BOB, cardOf, CHRISTENG, hitPoints, magicPoints, raider, spellOf, valueOf } from "./support/casting.ts";
import { notifications, openActor } from "./support/screen.ts";
import { expect, test } from "./support/table.ts";
import { advanceTime, callApi, edit, savedWorld } from "./support/world.ts";

const FIXTURE = "test/fixtures/format-1-world.json";
const COLLECTIONS = ["actors", "items", "scenes", "messages", "combats", "journal", "macros", "tables", "folders"];
const fixture = () => JSON.parse(readFileSync(FIXTURE, "utf8"));

/** Opens the fixture with one thing about it changed. */
function useAltered(alter) {
  test.use({
    savedWorld: async ({}, use, testInfo) => {
      const world = fixture();
      alter(world);
      writeFileSync(testInfo.outputPath("world.json"), JSON.stringify(world));
      await use(testInfo.outputPath("world.json"));
    },
  });
}

test.describe("a world saved in format 1", () => {
  test.use({ savedWorld: FIXTURE });

  test("opens whole, draws every old card and sheet, and is not rewritten", async ({ table }) => {
    const saved = fixture();
    const typesIn = (documents) => [...new Set(documents.map(({ type }) => type))];
    const held = {
      Actor: saved.actors,
      Item: saved.actors.flatMap(({ items }) => items),
      ChatMessage: saved.messages,
      RegionBehavior: saved.scenes.flatMap(({ regions }) => regions).flatMap(({ behaviors }) => behaviors),
    };
    for (const [name, types] of Object.entries(manifest.documentTypes)) {
      expect(typesIn(held[name])).toEqual(expect.arrayContaining(Object.keys(types)));
    }

    const gm = await table.join("Gamemaster");
    for (const name of COLLECTIONS) {
      expect(await gm.evaluate((name) => game[name].map((each) => each.toObject()), name), name).toMatchObject(
        saved[name],
      );
    }
    await expect(gm.locator("#chat .tr-card")).toHaveCount(saved.messages.filter(({ type }) => type !== "base").length);
    await expect(gm.locator("#chat")).not.toContainText(/undefined|NaN/);
    await gm.evaluate(async () => {
      for (const document of [...game.actors, ...game.items])
        await (await document.sheet.render({ force: true })).close();
    });
    expect({ ...(await savedWorld(table)), users: [] }).toEqual({ ...saved, users: [] });
  });

  test("keeps a zero, a custom skill, an edited spell and a wounded token on an inactive scene, and plays on", async ({
    table,
  }) => {
    const gm = await table.join("Gamemaster");
    expect(await valueOf(gm, BOB, "characteristics.app")).toBe(0);
    expect(await valueOf(gm, CHRISTENG, "allSkills.chlenhandling.label")).toBe("Chlén handling");
    const doomkill = await spellOf(gm, CHRISTENG, "Doomkill");
    expect(await gm.evaluate((uuid) => fromUuidSync(uuid).system.effects.at(-1).amount, doomkill)).toBe("2d6");
    expect(await hitPoints(gm, "Scene.sceneUnderworld0.Token.tokenLurker00000")).toBe(8);

    const oldCast = fixture().messages.find(({ system }) => system.facts?.spell?.name === "Sting")._id;
    const before = [await magicPoints(gm, CHRISTENG), await hitPoints(gm, raider(1))];
    await cardOf(gm, oldCast).getByRole("button", { name: "Undo", exact: true }).click();
    await expect
      .poll(async () => [await magicPoints(gm, CHRISTENG), await hitPoints(gm, raider(1))])
      .toEqual(before.map((each) => each + 3));
  });

  test("loses nothing of an actor that is exported and imported, or updated in one field", async ({ table }) => {
    const gm = await table.join("Gamemaster");
    const pairs = await gm.evaluate(async () => {
      const contents = (actor) => {
        const { name, img, system, items, effects, prototypeToken, flags } = actor.toObject();
        return { name, img, system, items, effects, prototypeToken, flags };
      };
      const pairs = [];
      for (const actor of game.actors.contents) {
        const blank = await Actor.create({ name: "Blank", type: actor.type });
        await blank.importFromJSON(JSON.stringify(actor.toCompendium()));
        pairs.push([contents(blank), contents(actor)]);
      }
      return pairs;
    });
    for (const [copy, original] of pairs) expect(copy).toEqual(original);

    await edit(gm, CHRISTENG, { "system.kaitars": 7 });
    const [{ entries }] = table.writes.findLast(
      ({ operations }) => operations[0].entries[0].system?.kaitars === 7,
    ).operations;
    expect(entries).toEqual([{ _id: "actorChristeng00", system: { kaitars: 7 } }]);
  });
});

test.describe("a world from a newer release", () => {
  useAltered((world) => (world.settings.find(({ key }) => key.endsWith(".formatVersion")).value = "2"));

  test("warns plainly and is not written to", async ({ table }) => {
    const gm = await table.join("Gamemaster");
    await expect(notifications(gm).first()).toContainText("saved by a newer release");
    expect(await callApi(gm, "check", CHRISTENG, "dodge")).toMatch(/^Refused: .*newer release/);
    const strength = (await openActor(gm, "Christeng")).getByRole("spinbutton", { name: "Strength" });
    await strength.fill("3");
    await strength.press("Tab");
    await expect(notifications(gm)).toHaveCount(2);
    expect(table.writes).toEqual([]);

    // The clock is Foundry's own, but nothing of ours follows from it.
    await advanceTime(gm, 86_400);
    await table.reload(gm);
    expect(table.writes.flatMap(({ operations }) => operations.map(({ documentName }) => documentName))).toEqual([
      "Setting",
    ]);
  });
});

test.describe("a world with one malformed actor", () => {
  const spoil = (world) => (world.actors.find(({ name }) => name === "Bob").system.tradition = "shamanism");
  useAltered(spoil);

  test("names it, leaves it intact, and plays on with the others", async ({ table }) => {
    table.expectError(/Failed to initialize Actor \[actorBob00000000\][^]*shamanism/);
    const gm = await table.join("Gamemaster");
    const before = await magicPoints(gm, CHRISTENG);
    await advanceTime(gm, 90 * 60);
    await expect.poll(() => magicPoints(gm, CHRISTENG)).toBe(before + 1);
    const expected = fixture();
    spoil(expected);
    const bobIn = ({ actors }) => actors.find(({ name }) => name === "Bob");
    expect(bobIn(await savedWorld(table))).toEqual(bobIn(expected));
  });
});
