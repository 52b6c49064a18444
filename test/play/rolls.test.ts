import { describe, expect, it } from "vitest";
import { bandit, load, muster, SOLDIER } from "./support/fighters.ts";
import { BOB, joinAsGamemaster, raider } from "./support/table.ts";

// Hekkel has STR 15, CON 14, Listen 27% and Sneak 12%, and no modifier for talk or knowledge. A bandit has Listen 27% and Sneak 8%.
const sitDown = () => muster({ fight: false, player: true, screen: true });
const ticked = (user, id) => user.actor(SOLDIER).system.allSkills[id].ticked;
const results = (card) => card.system.facts.rows.map(({ result }) => result && [result.chance, result.grade]);

function answer(user, card, index, roll) {
  load(user, `d100:${roll}`);
  return user.src("play/rolls/party-roll.ts").answerRequest(card.id, index);
}

describe("an opposed roll", () => {
  it("gets Hekkel past a sleeper and a guard, keeps the guard's chance from him, and can be undone", async () => {
    const { table, gm, one } = await sitDown();
    await gm.actor(bandit(2)).toggleStatusEffect("unconscious");
    await table.idle();
    load(one, "d100:30 d100:20");
    const card = await one.api.opposed(SOLDIER, "sneak", "listen", { modifier: 30, targets: [bandit(1), bandit(2)] });
    await table.idle();
    expect(results(card)).toEqual([[42, "success"], [27, "success"], undefined]);
    const seen = await one.reads(card);
    expect(seen).toMatch(/Sneak against Listen.*Hekkel Wins 30.*Bandit 1 Loses 20.*Bandit 2 Can't roll Loses/);
    expect(seen).not.toMatch(/27|unconscious/i);
    expect(await gm.reads(card)).toMatch(/27%.*unconscious/i);
    expect(ticked(one, "sneak")).toBe(true);
    await gm.api.undo(card);
    expect(ticked(gm, "sneak")).toBe(false);
  });

  it("is a plain Listen roll to the players while the one who sneaks is hidden", async () => {
    const { table, gm, one } = await sitDown();
    await gm.fromUuidSync(bandit(3)).update({ hidden: true });
    load(gm, "d100:7");
    const card = await gm.api.askParty("listen", { actors: [SOLDIER], opposedBy: "sneak", targets: [bandit(3)] });
    await table.idle();
    expect(card.rolls).toEqual([]);
    await answer(one, card, 0, 90);
    await table.idle();
    expect(await gm.reads(card)).toMatch(/Listen against Sneak.*Hekkel Loses.*Bandit 3 Wins/);
    expect(await one.reads(card)).toMatch(/Listen.*Hekkel 90/);
    expect(await one.reads(card)).not.toMatch(/Sneak|Bandit|Someone|Loses|Opposed/i);
  });

  it("waits for another player to roll for their own character, whose tick a GM confirms", async () => {
    const { table, gm, one } = await sitDown();
    const two = await table.join("Player2");
    load(two, "d100:99");
    const card = await two.api.opposed(BOB, "sneak", "listen", { targets: [SOLDIER] });
    await table.idle();
    expect(await one.reads(card)).not.toMatch(/Wins|Loses|Draws/);
    await expect(answer(two, card, 1, 99)).rejects.toMatchObject({ refusals: [{ code: "notYours" }] });
    await answer(one, card, 1, 20);
    await table.idle();
    expect(await one.reads(card)).toMatch(/Bob Loses.*Hekkel Wins/);
    expect(ticked(gm, "listen")).toBe(false);
    await gm.src("play/engine/post.ts").answerAsGm(card.id, "confirm", {});
    expect(ticked(gm, "listen")).toBe(true);
  });

  it("refuses bad orders and posts nothing", async () => {
    const { gm, one } = await sitDown();
    const targets = [bandit(1)];
    for (const [code, call] of [
      ["opposed.twoSides", () => one.api.opposed(SOLDIER, "sneak", "listen", { targets: [] })],
      ["opposed.twoSides", () => one.api.opposed(SOLDIER, "sneak", "listen", { targets: [SOLDIER] })],
      ["unknownSkill", () => one.api.opposed(SOLDIER, "sneak", "lisen", { targets })],
      ["unlearned", () => one.api.opposed(SOLDIER, "martialArts", "listen", { targets })],
      ["notYours", () => one.api.opposed(BOB, "sneak", "listen", { targets })],
      ["link.badTerms", () => gm.api.askParty("scan", { times: 3 })],
      ["badNumber", () => one.api.check(SOLDIER, "con", { times: 0 })],
      ["gmOnly", () => one.api.askParty("scan")],
    ])
      await expect(call()).rejects.toMatchObject({ refusals: [{ code }] });
    expect(gm.game.messages.size).toBe(0);
  });
});

describe("a party roll", () => {
  it("takes a multiplier or a figure to overcome, and passes over whoever can't roll", async () => {
    const { table, gm, one } = await sitDown();
    const actors = [SOLDIER];
    load(gm, "d100:42 d100:1");
    expect(results(await gm.api.askParty("con", { actors, times: 3, mode: "gm" }))).toEqual([[42, "success"]]);
    expect(results(await gm.api.askParty("str", { actors, against: 18, mode: "gm" }))).toEqual([[35, "success"]]);

    const asked = await gm.api.askParty("climb", { actors });
    await gm.actor(SOLDIER).toggleStatusEffect("unconscious");
    await table.idle();
    await expect(answer(one, asked, 0, 1)).rejects.toThrow(/unconscious/i);
    const hidden = await gm.api.askParty("climb", { actors: [SOLDIER, bandit(1)], mode: "blind" });
    expect(results(hidden).map(Boolean)).toEqual([false, true]);
    expect(ticked(gm, "climb")).toBe(false);
  });
});

describe("languages", () => {
  it("are spoken and read apart, and one's own is rolled with the old skills", async () => {
    const { table, gm, one } = await sitDown();
    const hekkel = one.actor(SOLDIER);
    const { addLanguage } = one.src("play/rolls/add-language.ts");
    await addLanguage(hekkel, "speak", "livyani");
    await addLanguage(hekkel, "read", "Thu'úsa");
    await expect(addLanguage(hekkel, "speak", "Livyáni")).rejects.toThrow(/Speak Livyáni/);
    await expect(addLanguage(hekkel, "speak", "Tsolyáni")).rejects.toThrow(/Speak Own Language/);
    await expect(addLanguage(hekkel, "read", " ")).rejects.toMatchObject({ refusals: [{ code: "blankField" }] });
    await hekkel.update({ "system.skills": { "speak-livyani": { points: 40 }, "read-thuusa": { points: 20 } } });

    const roll = async (id) => {
      load(one, "d100:10");
      const { name, chance, ticks } = (await one.api.check(SOLDIER, id)).system.facts;
      return [name, chance, ticks];
    };
    expect(await roll("speak-livyani")).toEqual(["Speak Livyáni", 40, "speak-livyani"]);
    expect(await roll("read-thuusa")).toEqual(["Read Thu'úsa", 20, ""]);
    expect(await roll("speak-tsolyani")).toEqual(["speakOwn", 30, "speakOwn"]);
    await expect(roll("read-livyani")).rejects.toThrow("Read Livyáni skill is 0%");
    await table.idle();
    const asked = await gm.api.askParty("speak-livyani", { actors: [SOLDIER, BOB] });
    expect(await gm.reads(asked)).toMatch(/Speak Livyáni.*Hekkel Roll Bob Can't roll/);

    await hekkel.update({ "system.ownLanguage": "Yán Koryáni" });
    expect(await roll("speak-yankoryani")).toEqual(["speakOwn", 30, "speakOwn"]);
    await expect(roll("speak-tsolyani")).rejects.toThrow("0%");
  });
});

it("deals a macro's damage and healing to the user's targets if it names none", async () => {
  const gm = await joinAsGamemaster();
  await expect(gm.api.damage(3)).rejects.toMatchObject({ refusals: [{ code: "nobodyChosen" }] });
  gm.game.user.targets.add({ actor: gm.actor(raider(1)), document: gm.fromUuidSync(raider(1)) });
  await gm.api.damage(3, { general: true });
  await gm.api.heal(1);
  expect(gm.hp(raider(1))).toBe(13 - 3 + 1);
});
