import { describe, expect, it } from "vitest";
import { metersIn } from "../../src/rules/map/units.ts";
import { MIGHT, sitDown, startFight, sting, STING } from "./support/spells.ts";
import { BOB, CHRISTENG, raider, YARD } from "./support/table.ts";

// A square is 100 pixels and 2 m. Christeng's centre is (250, 350), and the raiders' are (650, 350), (950, 350), (950, 650).
const BLAST = { ...STING, name: "Blast", system: { ...STING.system, areaPerIntensity: 2 } };
const WITHER = {
  ...MIGHT,
  name: "Wither",
  system: { skill: 50, resistedBy: "pow", effects: [{ kind: "boost", subject: "str", amount: "-1" }] },
};
const RAIDERS = [1, 2, 3].map(raider);

async function openYard(users = ["Gamemaster"], walls = []) {
  const [table, gm, player] = await sitDown(users);
  await gm.actor(CHRISTENG).createEmbeddedDocuments("Item", [BLAST, WITHER]);
  const built = await gm.fromUuidSync(YARD).createEmbeddedDocuments("Wall", walls);
  await table.idle();
  async function cast(name, options, user = player ?? gm) {
    user.loadDice([100, 15], [100, 2]);
    const card = await user.api.cast(user.item(CHRISTENG, name).uuid, { targets: [], ...options });
    await table.idle();
    return card;
  }
  const taken = async (options) => (await cast("Blast", options)).system.facts.targets.map(({ name }) => name);
  return { table, gm, player, built, cast, taken };
}

const warningsOn = (card) => card.system.facts.plan.warnings.map(({ code }) => code);

describe("an area", () => {
  it("of 2 m takes one of three targeted raiders, and lies at a point, else on the first target, else on the caster", async () => {
    const { gm, cast, taken } = await openYard();
    expect(await taken({ targets: RAIDERS })).toEqual(["Raider 1"]);
    expect(RAIDERS.map((uuid) => gm.hp(uuid))).toEqual([12, 13, 13]);
    expect(await taken({ intensity: 2, targets: [raider(3)], at: { x: 800, y: 350 } })).toEqual([
      "Raider 1",
      "Raider 2",
    ]);
    expect(await taken({ intensity: 2 })).toEqual(["Christeng", "Bob"]);
    const missed = await cast("Blast", { at: { x: 450, y: 50 } });
    await expect(gm.src("play/magic/advance-cast.ts").aimCast(missed.id, [raider(1)])).rejects.toThrow();
    const before = gm.mp(CHRISTENG);
    await expect(cast("Blast", { at: { x: "here" } })).rejects.toThrow("numbers for x and y");
    expect(gm.mp(CHRISTENG)).toBe(before);
  });

  it("stops at a shut door, goes through an open one, and stays on the near side of a wall that it is put on", async () => {
    const { built, taken } = await openYard(["Gamemaster"], [{ c: [800, 0, 800, 1000], door: 1 }]);
    const both = { intensity: 2, at: { x: 800, y: 350 } };
    expect(await taken(both)).toEqual(["Raider 1"]);
    await built[0].update({ ds: 1 });
    expect(await taken(both)).toEqual(["Raider 1", "Raider 2"]);
  });

  it("waits for the GM when a player puts it out of range or out of sight, and not for who stands at its edge", async () => {
    const { gm, cast } = await openYard(["Gamemaster", "Player1"], [{ c: [800, 500, 800, 1000] }]);
    const near = await cast("Blast", { intensity: 3, targets: [raider(3)], at: { x: 750, y: 350 } });
    expect([warningsOn(near), gm.hp(raider(2))]).toEqual([[], 10]);
    const far = await cast("Blast", { at: { x: 950, y: 650 } });
    expect([warningsOn(far), gm.hp(raider(3))]).toEqual([["areaOutOfSight", "outOfReach"], 13]);
  });

  it("opens with the Range for its centre, and not for the farthest of those targeted", async () => {
    const { gm } = await openYard();
    const { knownSpell, situationOf } = gm.src("play/magic/prepare-cast.ts");
    const known = knownSpell(gm.item(CHRISTENG, "Blast"));
    const rangeFor = (...distances) =>
      known.spellType.opening(
        known.spell,
        known.caster,
        situationOf(
          known,
          distances.map((distance) => ({ distance })),
        ),
      ).range;
    expect([rangeFor(8, 30), rangeFor(30, 8)]).toEqual([0, 2]);
  });

  it("stays where it was put while its cast waits for a strike rank, and takes who is there then", async () => {
    const { table, gm, cast } = await openYard();
    await startFight(table, gm);
    const card = await cast("Blast", { intensity: 1, duration: 0, range: 4, at: { x: 650, y: 350 } });
    expect(card.system.facts.stage).toBe("declared");
    await gm.fromUuidSync(raider(1)).update({ y: 900 });
    await gm.fromUuidSync(raider(2)).update({ x: 700 });
    gm.loadDice([100, 15]);
    await gm.src("play/magic/advance-cast.ts").goOff(card.id);
    expect(RAIDERS.map((uuid) => gm.hp(uuid))).toEqual([13, 12, 13]);
  });
});

describe("the map", () => {
  it("hides a target behind a wall or two hedges, and not behind glass or one hedge", async () => {
    const { gm, cast } = await openYard();
    const scene = gm.fromUuidSync(YARD);
    const seenThrough = async (...sights) => {
      await scene.deleteEmbeddedDocuments(
        "Wall",
        scene.walls.map(({ id }) => id),
      );
      await scene.createEmbeddedDocuments(
        "Wall",
        sights.map((sight, at) => ({ c: [400 + 100 * at, 0, 400 + 100 * at, 1000], sight })),
      );
      return gm.src("foundry/walls.ts").hasLineOfSight(scene.tokens.getName("Christeng"), gm.fromUuidSync(raider(1)));
    };
    expect([await seenThrough(0), await seenThrough(10), await seenThrough(10, 10), await seenThrough(20)]).toEqual([
      true,
      true,
      false,
      false,
    ]);
    const card = await cast("Sting", { targets: [raider(1)] }, gm);
    expect([warningsOn(card), card.system.facts.targets[0].unseen]).toEqual([["outOfSight"], true]);
  });

  it("is seen through a window only from beside it, and crossed through a one-way wall only from one side", async () => {
    // The wall runs south, so its left is the raider's side. Christeng's square ends 2 m from it, and his 4 m.
    const { gm, built } = await openYard(["Gamemaster"], [{ c: [400, 0, 400, 1000] }]);
    const { hasLineOfSight, canPass } = gm.src("foundry/walls.ts");
    const [priest, foe] = [gm.fromUuidSync(YARD).tokens.getName("Christeng"), gm.fromUuidSync(raider(1))];
    const whoSees = async (wall) => {
      await built[0].update(wall);
      return [hasLineOfSight(priest, foe), hasLineOfSight(foe, priest)];
    };
    expect(await whoSees({ sight: 30, "threshold.sight": 3 })).toEqual([true, false]);
    expect(await whoSees({ sight: 40 })).toEqual([false, true]);
    expect(await whoSees({ sight: 20, dir: 2 })).toEqual([false, true]);
    expect(await whoSees({ dir: 1 })).toEqual([true, false]);
    expect([canPass(priest, priest, foe), canPass(foe, foe, priest)]).toEqual([true, false]);
  });

  it("puts a diagonal neighbour within touch, and measures to a large token's nearest square in any unit", async () => {
    const { gm, cast } = await openYard();
    const [scene, giant] = [gm.fromUuidSync(YARD), gm.fromUuidSync(raider(1))];
    await gm.item(CHRISTENG, "Sting").update({ "system.reach": "touch" });
    await giant.update({ x: 300, y: 400, width: 4, height: 4 });
    expect(warningsOn(await cast("Sting", { targets: [raider(1)] }))).toEqual([]);
    await giant.update({ x: 400, y: 200 });
    expect(warningsOn(await cast("Sting", { targets: [raider(1)] }))).toEqual(["outOfReach"]);
    await scene.update({ grid: { distance: 5, units: "yd" } });
    expect(gm.src("play/actor/distances.ts").distanceBetween(scene.tokens.getName("Christeng"), giant)).toBe(9.1);
    expect(["Ft.", "miles", "km", "paces"].map(metersIn)).toEqual([0.3048, 1609.344, 1000, 1]);
  });
});

describe("a cast", () => {
  it("of a lasting attack with no target runs on nobody until it is applied, and is undone whole", async () => {
    const { gm, cast } = await openYard();
    const [victim, { str }] = [gm.actor(raider(1)), gm.actor(raider(1)).system.stats];
    const state = () => [
      gm.actor(CHRISTENG).system.spells.length,
      Object.keys(gm.actor(CHRISTENG).system.sustained).length,
      victim.system.stats.str,
    ];
    const card = await cast("Wither", { intensity: 2 });
    expect(state()).toEqual([0, 0, str]);
    gm.loadDice([100, 2]);
    await gm.src("play/magic/advance-cast.ts").aimCast(card.id, [raider(1)]);
    expect(state()).toEqual([0, 1, str - 2]);
    await gm.api.undo(card);
    expect(state()).toEqual([0, 0, str]);
  });

  it("ticks each manipulation that counted, and Intensity only above 1", async () => {
    const { gm } = await openYard();
    const ticked = () =>
      ["intensity", "duration", "range", "multispell"].filter((id) => gm.actor(CHRISTENG).system.allSkills[id].ticked);
    await sting(gm, 1, { range: 1 });
    expect(ticked()).toEqual(["range"]);
    const card = await sting(gm, 2, { multispell: 1 });
    expect(ticked()).toEqual(["intensity", "range", "multispell"]);
    await gm.api.undo(card);
    expect(ticked()).toEqual(["range"]);
  });

  it("can't have another player's character called willing, but by a GM", async () => {
    const { gm, player } = await openYard(["Gamemaster", "Player1"]);
    const onWillingBob = (user) => {
      user.loadDice([100, 15]);
      const known = user.src("play/magic/prepare-cast.ts").knownSpell(user.item(CHRISTENG, "Wither"));
      const targets = [{ actor: BOB, name: "Bob", distance: 4, willing: true }];
      return user.src("play/magic/cast.ts").castSpell(known, { choices: { intensity: 1 }, targets });
    };
    await expect(onWillingBob(player)).rejects.toThrow("Bob's owner");
    expect((await onWillingBob(gm)).facts.targets[0].resistance).toBeUndefined();
    expect(gm.actor(BOB).system.spells).toHaveLength(1);
  });

  it("past a wall, or of an invention that no GM has approved, lands when a GM confirms it", async () => {
    const { table, gm, player, cast } = await openYard(["Gamemaster", "Player1"], [{ c: [400, 0, 400, 1000] }]);
    const confirm = (card) => gm.src("play/engine/post.ts").answerAsGm(card.id, "confirm", {});
    const unseen = await cast("Sting", { targets: [raider(1)] });
    expect(gm.hp(raider(1))).toBe(13);
    await confirm(unseen);
    expect(gm.hp(raider(1))).toBe(12);

    await gm.fromUuidSync(YARD).walls.contents[0].delete();
    await gm.actor(CHRISTENG).update({ "system.tradition": "both" });
    for (const rune of ["Fire", "Mastery"]) await gm.give(CHRISTENG, "runes", rune, { level: 3, skill: 50 });
    const effects = [{ ...STING.system.effects[0], scalesWith: "fire" }];
    const system = { runes: ["fire", "mastery"], effects, approved: false };
    await gm.create(CHRISTENG, { name: "Scorch", type: "runeSpell", system });
    await table.idle();
    const invented = await cast(
      "Scorch",
      { fire: { effect: 2 }, mastery: { effect: 1, range: 2 }, targets: [raider(1)] },
      player,
    );
    expect([warningsOn(invented).includes("outOfReach"), gm.hp(raider(1))]).toEqual([false, 12]);
    await confirm(invented);
    expect(gm.hp(raider(1))).toBe(10);
  });

  it("says that an amount is too large, where it has no dice", async () => {
    const { gm, cast } = await openYard();
    await gm.item(CHRISTENG, "Wither").update({ "system.effects": [{ kind: "ongoingDamage", amount: "9000" }] });
    await expect(cast("Wither", { intensity: 2, targets: [raider(1)] })).rejects.toThrow("18000 is too much");
  });
});
