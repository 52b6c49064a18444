import { describe, expect, it } from "vitest";
import { EFFECT_KINDS, effectTraits } from "../../src/rules/effects/kinds.ts";
import { spellEffect } from "../../src/rules/effects/spell-effect.ts";
import { checkRecipe } from "../../src/rules/sorcery/check-recipe.ts";
import { standardRecipe } from "../../src/rules/sorcery/recipe.ts";
import { conditionsOf, linesOf, runSpell } from "./support/conditions.ts";
import { FOLK, openYard } from "./support/spell-yard.ts";
import { BOB, CHRISTENG, joinAsGamemaster, joinWithScreens, raider, YARD } from "./support/table.ts";

const wallSplit = (element, level = 2) => ({
  [element]: { effect: level },
  stasis: { duration: 2 },
  mastery: { shape: 1 },
});

/** Christeng and Bob both know every rune. Each die shows three tenths of its faces: 3 on a d10, and 30 on a d100. */
async function twoSorcerers() {
  const { table, gm } = await openYard();
  const runes = await gm.game.packs.get("temples-and-runes.runes").getDocuments();
  const held = runes
    .map((rune) => rune.toObject())
    .map((rune) => ({ ...rune, folder: null, system: { ...rune.system, level: 9, skill: 90 } }));
  await gm.actor(BOB).deleteEmbeddedDocuments(
    "Item",
    gm.actor(BOB).itemTypes.rune.map(({ id }) => id),
  );
  await gm.actor(BOB).update({ "system.characteristics.pow": 30 });
  await gm.actor(BOB).update({ "system.magicPoints.value": 30 });
  for (const uuid of [CHRISTENG, BOB]) await gm.actor(uuid).createEmbeddedDocuments("Item", held);
  const cast = async (caster, name, choices, options = {}) =>
    gm.api.cast((await gm.give(caster, "rune-spells", name)).uuid, { choices, targets: [], ...options });
  const wall = (caster, name, options) =>
    cast(caster, `Wall of ${name}`, wallSplit(name === "Cold" ? "darkness" : name.toLowerCase()), options);
  const place = async (caster, x, y, rotation = 90) => {
    await gm.api.placeWall(caster, { scene: YARD.split(".")[1], x, y, rotation });
    await table.idle();
  };
  const combine = gm.src("play/combining/combine.ts");
  async function together(first, second, method = "signal", tokens = []) {
    await combine.offerToCombine(first.id, method);
    const card = gm.lastMessage;
    await combine.joinCombination(card.id, second.id);
    await combine.releaseTogether(card.id, tokens);
    await table.idle();
    return card;
  }
  const walls = () =>
    [CHRISTENG, BOB].map((uuid) => gm.src("play/map/standing-walls.ts").wallsOf(gm.actor(uuid)).length);
  return { table, gm, cast, wall, place, combine, together, walls };
}

const caughtBy = (card) => card.system.facts.result.caught.map(({ name }) => name).sort();
/** Within 20 m of the yard's far corner, where Christeng, Bob and the undead are not. */
const FAR_FOLK = ["Beast", "Raider 1", "Raider 2", "Raider 3", "Spirit"];

it("offers a held spell the wall of a sorcerer by the name on his token, and not by his true one", async () => {
  const { table, gm, wall } = await twoSorcerers();
  const player = await table.join("Player1", { screen: true });
  await gm.fromUuidSync(YARD).tokens.getName("Bob").update({ name: "Stranger" });
  await wall(BOB, "Earth");
  const air = await wall(CHRISTENG, "Air", { hold: true });
  await table.idle();
  expect(await player.reads(air)).toContain("Cast into Stranger's Wall of Earth");
  expect(await player.reads(air)).not.toContain("Bob");
});

it("sends the user's targets through a wall, if a macro names nobody", async () => {
  const { gm, wall } = await twoSorcerers();
  await wall(BOB, "Fire");
  await expect(gm.api.crossWall(BOB)).rejects.toThrow("Choose somebody first");
  gm.game.user.targets.add({ actor: gm.actor(raider(2)), document: gm.fromUuidSync(raider(2)) });
  const { ledger } = (await gm.api.crossWall(BOB)).system;
  const others = Object.values(ledger).flatMap(({ actor }) => (actor === BOB ? [] : actor));
  expect(others).toEqual([gm.actor(raider(2)).uuid]);
});

describe("Earth and Air", () => {
  it("explode at the placed wall that Air is cast into, whoever is targeted", async () => {
    const { table, gm, wall, place, combine, walls } = await twoSorcerers();
    const earth = await wall(BOB, "Earth");
    await place(BOB, 1500, 500);
    const air = await wall(CHRISTENG, "Air", { hold: true });
    await combine.offerToCombine(air.id, "overlap", { actor: BOB, key: `${earth.id}close` });
    const card = gm.lastMessage;
    await combine.releaseTogether(card.id, [FOLK.undead]);
    await table.idle();
    expect([caughtBy(card), walls()]).toEqual([FAR_FOLK, [0, 0]]);
  });

  it("explode where two held walls were aimed", async () => {
    const { wall, together } = await twoSorcerers();
    const aimed = { hold: true, targets: [FOLK.beast] };
    expect(caughtBy(await together(await wall(BOB, "Earth", aimed), await wall(CHRISTENG, "Air", aimed)))).toEqual(
      FAR_FOLK,
    );
  });

  it("explode when one placed wall is put across the other, and an Undo raises both again", async () => {
    const { table, gm, wall, place, walls } = await twoSorcerers();
    await wall(BOB, "Earth");
    await place(BOB, 1500, 500);
    await wall(CHRISTENG, "Air");
    await place(CHRISTENG, 1500, 500, 0);
    const regions = () => gm.fromUuidSync(YARD).regions.size;
    expect([caughtBy(gm.lastMessage), walls(), regions()]).toEqual([FAR_FOLK, [0, 0], 0]);
    await gm.api.undo(gm.lastMessage);
    await table.idle();
    expect([walls(), regions()]).toEqual([[1, 1], 2]);
  });
});

describe("two placed walls", () => {
  it("match their casters' POW where they cross, and only the loser's falls", async () => {
    const { gm, wall, place, walls } = await twoSorcerers();
    await wall(BOB, "Darkness");
    await place(BOB, 1500, 500);
    await gm.actor(BOB).update({ "system.characteristics.pow": 20 });
    await wall(CHRISTENG, "Darkness");
    await place(CHRISTENG, 1450, 550, 0);
    expect([gm.lastMessage.system.facts.result.contest.pows, walls()]).toEqual([
      [30, 20],
      [1, 0],
    ]);
  });

  it("leave each other alone when they stand apart", async () => {
    const { gm, wall, place, walls } = await twoSorcerers();
    await wall(BOB, "Earth");
    await place(BOB, 1500, 500);
    await wall(CHRISTENG, "Air");
    await place(CHRISTENG, 1450, 500);
    expect([gm.lastMessage.type, walls()]).toEqual(["wall", [1, 1]]);
  });
});

describe("a fusion", () => {
  it("of Darkness and Water freezes its target for a round a point", async () => {
    const { table, gm, cast, together } = await twoSorcerers();
    const bolt = (caster, name) =>
      cast(
        caster,
        `Bolt of ${name}`,
        { [name.toLowerCase()]: { effect: 2 }, movement: { propulsion: 1 }, mastery: { shape: 1 } },
        { hold: true, targets: [FOLK.foe] },
      );
    await together(await bolt(BOB, "Darkness"), await bolt(CHRISTENG, "Water"));
    // The weaker spell has 4 points, and no worn armour stops general damage.
    expect([gm.hp(FOLK.foe), conditionsOf(gm, FOLK.foe)]).toEqual([13 - 4, ["bound"]]);
    await gm.game.time.advance(4 * 12);
    await table.idle();
    expect(conditionsOf(gm, FOLK.foe)).toEqual([]);
  });

  it("of Fertility and Death raises a corpse and nobody who lives, until it is undone", async () => {
    const { table, gm, cast, together } = await twoSorcerers();
    const harmony = { harmony: { effect: 1 }, man: { coverage: 1 }, stasis: { duration: 1 }, magic: { effect: 1 } };
    await cast(BOB, "Mental Harmony", harmony, { targets: [CHRISTENG] });
    await cast(CHRISTENG, "Mental Harmony", harmony, { targets: [BOB] });
    const life = await cast(
      BOB,
      "Healing (Earth)",
      { fertility: { effect: 2 }, earth: { effect: 1 }, magic: { effect: 1 } },
      { hold: true },
    );
    const death = await cast(CHRISTENG, "Disruption", { death: { effect: 2 }, magic: { effect: 1 } }, { hold: true });
    const card = await together(life, death, "harmony", [FOLK.corpse, FOLK.foe]);
    const risen = () =>
      gm
        .fromUuidSync(YARD)
        .tokens.filter(({ name }) => name === "Walking Corpse")
        .map(({ actor }) => actor.system.hitPoints.value);
    await expect.poll(risen).toEqual([3 * 3]);
    await gm.api.undo(card);
    await table.idle();
    expect(risen()).toEqual([]);
  });
});

describe("a wall", () => {
  it("of Darkness makes its far side unseen, once, and lets no blow be aimed", async () => {
    const { gm, wall, place } = await twoSorcerers();
    const blow = (tactics) => {
      const [target] = gm.src("play/actor/targets.ts").targetsFrom([FOLK.foe], null);
      return gm
        .src("play/combat/plan-blow.ts")
        .planBlow(gm.actor(CHRISTENG), gm.item(CHRISTENG, "Quarterstaff"), target, { modifier: 100, tactics }).plan;
    };
    const open = blow().chance;
    expect(blow({ aimed: "head" }).refusals).toEqual([]);
    await wall(BOB, "Darkness");
    await place(BOB, 450, 350);
    expect(blow().chance).toBe(open - 75);
    expect(blow({ aimed: "head" }).refusals).toHaveLength(1);
    await gm.actor(CHRISTENG).toggleStatusEffect("blind");
    expect(blow().chance).toBe(open - 75);
  });

  it("of Cold is no spell on those inside it, and its chill fades by a level a minute after they leave", async () => {
    const { table, gm, wall, place } = await twoSorcerers();
    const foe = gm.actor(FOLK.foe);
    const state = () => [
      foe.system.spells.length,
      foe.system.body.locations[3].armor,
      gm.src("play/map/inside-walls.ts").armorBreakage(foe),
    ];
    const after = async (work) => (await work, await table.idle(), state());
    await wall(BOB, "Cold");
    expect(await after(place(BOB, 650, 350))).toEqual([0, 0, 10]);
    expect(await after(gm.fromUuidSync(FOLK.foe).update({ x: 400 }))).toEqual([0, 2, 10]);
    expect(await after(gm.game.time.advance(60))).toEqual([0, 2, 5]);
    expect([await after(gm.game.time.advance(60)), foe.system.walls]).toEqual([[0, 2, 0], {}]);
  });
});

describe("an invention", () => {
  const STEAM = { ...standardRecipe("bolt", "fire"), kind: "custom" };
  const projects = (user) => Object.keys(user.actor(BOB).system.projects).length;

  it("goes with its research when the GM rejects it or its owner removes it, and never takes another's name", async () => {
    const [table, gm, bob] = await joinWithScreens("Gamemaster", "Player2");
    const { invent, revise } = bob.src("play/sorcery/inventing.ts");
    const answer = (user) => user.src("play/engine/post.ts").answerCard(null, card.id, "reject", {});
    const state = async () => (await table.idle(), [!!gm.item(BOB, "Jet"), projects(gm)]);
    const jet = await invent(bob.actor(BOB), "Jet", STEAM);
    const card = bob.lastMessage;
    await expect(revise(jet, "bolt of fire", STEAM)).rejects.toThrow("already has");
    await expect(answer(bob)).rejects.toThrow();
    expect(await state()).toEqual([true, 1]);
    expect(await gm.reads(card)).toContain("Reject");
    await answer(gm);
    expect(await state()).toEqual([false, 0]);
    await gm.api.undo(card.id);
    expect(await state()).toEqual([true, 1]);
    await bob.item(BOB, "Jet").delete();
    expect(await state()).toEqual([false, 0]);
    const inWorld = () => gm.src("play/sorcery/inventing.ts").invent(null, "Jet", STEAM);
    await inWorld();
    await expect(inWorld()).rejects.toThrow("already a spell called Jet");
  });

  it("may have any kind of effect", () => {
    const faults = EFFECT_KINDS.flatMap((kind) => {
      const effects = [spellEffect({ kind, amount: "1", scalesWith: "fire", ...effectTraits({ kind }).first })];
      return checkRecipe({ ...standardRecipe("custom"), runes: ["fire", "stasis", "magic"], effects }).refusals;
    });
    expect(faults).toEqual([]);
  });
});

it("names the location of a spell's damage in each round", async () => {
  const gm = await joinAsGamemaster();
  await runSpell(gm, raider(1), "Ember", [{ kind: "ongoingDamage", amount: 3, location: "head" }], 60);
  await gm.game.time.advance(12);
  await expect.poll(() => gm.lastMessage && linesOf(gm, gm.lastMessage)).toContain("Ember: 3 damage (Head)");
});

it("brackets the dice that a Form multiplies, and no plain number", async () => {
  const [, gm] = await joinWithScreens("Gamemaster");
  const healing = (dice) => gm.screen.wordEffect({ ...spellEffect({ kind: "healing" }), dice, factor: 4 });
  expect(healing({ groups: [], add: 16 })).toContain("Heals 16 × 4");
  expect(healing({ groups: [{ count: 2, faces: 6 }], add: 0 })).toContain("(2d6) × 4");
});
