import { expect, it } from "vitest";
import { afflict, conditionsOf, linesOf, wound } from "./support/conditions.ts";
import { attack, bandit, blowsOf, defencesTo, inHand, load, muster, prepare, SOLDIER } from "./support/fighters.ts";

// Hekkel has STR 15, SIZ 14, DEX 16 and a sword at 70%. A bandit has STR 13, SIZ 13, DEX 11, 13 HP and 2 AP.

const using = (tactics) => ({ tactics });
const chances = ({ blows }) => blows.map(({ attack }) => attack.chance);
const pointsIn = (user, uuid, id) => user.actor(uuid).system.body.locations.find((each) => each.id === id).current;

it("aims a blow at half skill before modifiers, on the last rank", async () => {
  const { table, gm, combat } = await muster();
  const card = await attack(gm, SOLDIER, "Broadsword", bandit(1), "", { modifier: 10, ...using({ aimed: "head" }) });
  expect(blowsOf(card)[0]).toMatchObject({ attack: { chance: 45 }, moment: { round: 1, rank: 1 } });
  load(gm, "d100:45 d20:1 d8:2 d4:1 d100:90");
  await combat.nextRound();
  await table.idle();
  expect(pointsIn(gm, bandit(1), "head")).toBe(3);
});

it("splits 111% into 56 and 55 at two foes, 3 ranks apart, and not 70%", async () => {
  const { table, gm, combat } = await muster();
  const split = (targets) => attack(gm, SOLDIER, "Broadsword", targets, "d100:90", using({ split: true }));
  await expect(split([bandit(1), bandit(2)])).rejects.toThrow("Split attack isn't possible");
  await gm.actor(SOLDIER).update({ "system.skills.attack-broadsword.points": 92 });
  await expect(split([bandit(1)])).rejects.toThrow("needs 2 different targets");
  const card = await split([bandit(1), bandit(2)]);
  expect(blowsOf(card)).toMatchObject([{ attack: { chance: 56 } }, { attack: { chance: 55 }, moment: { rank: 3 } }]);
  expect(defencesTo(gm, await attack(gm, bandit(1), "Short spear", SOLDIER, "d100:30"))).toContain("Target shield");
  load(gm, "d100:55 d20:1 d8:2 d4:1 d100:90");
  await combat.nextRound();
  await table.idle();
  expect([gm.hp(bandit(1)), gm.hp(bandit(2))]).toEqual([13, 11]);
});

it("splits 130% into 80 and 50 as the player chooses, and into no part under 50", async () => {
  const { table, gm, combat } = await muster();
  await gm.actor(SOLDIER).update({ "system.skills.attack-broadsword.points": 111 });
  const [foes, order] = [[bandit(1), bandit(2)], (parts) => ({ ...using({ split: true }), parts })];
  for (const parts of [[81], [49], [70, 70], [50, 50], [60.5], ["70"], [50, 80, 50], "70"])
    await expect(attack(gm, SOLDIER, "Broadsword", foes, "", order(parts))).rejects.toThrow("shares all of 130%");
  expect(chances(prepare(gm, SOLDIER, "Broadsword", foes, order([null, 70])))).toEqual([60, 70]);
  const card = await attack(gm, SOLDIER, "Broadsword", foes, "d100:90", order([80]));
  load(gm, "d100:51");
  await combat.nextRound();
  await table.idle();
  expect(blowsOf(card)).toMatchObject([80, 50].map((chance) => ({ attack: { chance }, result: { outcome: "miss" } })));
});

it("pushes back a foe who can't be knocked down, and doesn't say that he fell", async () => {
  const { gm } = await muster();
  await gm.actor(bandit(1)).update({ "system.creature.immunities": ["prone"] });
  const card = await attack(
    gm,
    SOLDIER,
    "Broadsword",
    bandit(1),
    "d100:60 d20:1 d100:10 d100:90 d100:90",
    using({ knockback: true }),
  );
  expect(blowsOf(card)[0].result.hit.falls).toBe(true);
  expect([linesOf(gm, card).at(-1), gm.actor(bandit(1)).system.afflictions]).toEqual(["Stays upright", {}]);
});

it("strikes with two weapons, the off hand at 5% and the modifier, and has no parry left; or parries twice", async () => {
  const { gm, combat } = await muster();
  const dagger = await gm.give(SOLDIER, "equipment", "Dagger", { ready: false });
  await gm.src("play/combat/moves.ts").takeInHand(dagger, "leftArm");
  const hit = () => attack(gm, bandit(1), "Short spear", SOLDIER, "d100:30 d20:1 d8:1 d4:1");
  const first = await hit();
  load(gm, "d100:90");
  await gm.api.defend(first, dagger.id);
  expect(defencesTo(gm, await hit())).toEqual(["Broadsword", "dodge", "none"]);
  await combat.nextRound();
  const card = await attack(gm, SOLDIER, "Broadsword", bandit(1), "d100:90", using({ twoWeapons: true }));
  expect(blowsOf(card).map(({ weapon, attack }) => [weapon.name, attack.chance])).toEqual([
    ["Broadsword", 70],
    ["Dagger", 14],
  ]);
  expect(defencesTo(gm, await hit())).toEqual(["none"]);
});

it("charges with the mount's modifier at no more than Ride, and a set spear adds it", async () => {
  const { gm } = await muster();
  const system = { bodyPlan: "fourLegged", characteristics: { str: 25, siz: 25 } };
  const beast = await gm.Actor.create({ name: "Beast", type: "npc", system });
  // STR and SIZ of 50 give +2d6. Ride is 5 and 5 for Agility.
  const card = await attack(gm, SOLDIER, "Broadsword", bandit(1), "d100:80", using({ charge: beast.uuid }));
  expect(blowsOf(card)[0].attack).toMatchObject({ chance: 10, damageModifier: "+2d6" });
  expect(prepare(gm, bandit(1), "Short spear", SOLDIER).first.plan.damageModifier).toBe("+1d4+2d6");
  expect(prepare(gm, bandit(2), "Short spear", SOLDIER).first.plan.damageModifier).toBe("+1d4");
});

it("grapples the arm that parries, then immobilises, throws, or loses hold", async () => {
  const { gm } = await muster({ fight: false });
  await gm.give(SOLDIER, "equipment", "Grapple");
  const grapple = (dice, choice) =>
    attack(gm, SOLDIER, "Grapple", bandit(1), dice, choice && using({ grapple: choice }));
  expect(linesOf(gm, await grapple("d100:30 d20:1 d100:30"))).toContain("Held: Right arm");
  // STR 15 against 13 is 60%.
  await grapple("d100:30 d20:1 d100:61", "immobilise");
  expect(conditionsOf(gm, bandit(1))).toEqual(["grappled"]);
  await grapple("d100:30 d20:1 d100:60", "immobilise");
  expect(conditionsOf(gm, bandit(1))).toEqual(["immobilised"]);
  await grapple("d100:90");
  expect(conditionsOf(gm, bandit(1))).toEqual([]);
  await grapple("d100:30 d20:1 d100:90");
  // 31 against 24 is 85%. 56 fails DEX × 5, so the fall does 5, less 2.
  await grapple("d100:30 d20:1 d100:85 d100:56 d6:5", "throw");
  expect([conditionsOf(gm, bandit(1)), gm.hp(bandit(1))]).toEqual([["prone"], 10]);
});

it("disarms at half skill with damage against STR, which two hands make half as much again", async () => {
  const { gm } = await muster({ fight: false });
  // 8+1 and 2 against 13 is 40%.
  await attack(
    gm,
    SOLDIER,
    "Broadsword",
    bandit(1),
    "d100:35 d20:1 d8:8 d4:2 d100:40 d100:90",
    using({ disarm: true }),
  );
  expect([inHand(gm, bandit(1)), gm.hp(bandit(1))]).toEqual([[], 13]);
  await gm.item(bandit(2), "Short spear").update({ "system.hands": 2 });
  expect(prepare(gm, SOLDIER, "Broadsword", bandit(2), using({ disarm: true })).first.plan).toMatchObject({
    chance: 35,
    passive: 20,
  });
});

it("subdues with damage past armour against the head's points, for 1 HP and 1d10+10 rounds", async () => {
  const { gm, table } = await muster({ fight: false });
  // 5+1 and 2, less 2, against 5 is 55%.
  await attack(
    gm,
    SOLDIER,
    "Broadsword",
    bandit(1),
    "d100:35 d20:1 d8:5 d4:2 d100:55 d10:2 d100:90",
    using({ subdue: true }),
  );
  expect(gm.hp(bandit(1))).toBe(12);
  for (const [seconds, conditions] of [
    [11 * 12, ["unconscious"]],
    [12, []],
  ]) {
    await gm.game.time.advance(seconds);
    await table.idle();
    expect(conditionsOf(gm, bandit(1))).toEqual(conditions);
  }
});

it("knocks back on STR and SIZ against SIZ and DEX, or falls in the attempt", async () => {
  const { gm } = await muster({ fight: false });
  const shove = (dice) => attack(gm, SOLDIER, "Broadsword", bandit(1), dice, using({ knockback: true }));
  // 29 against 24 is 75%. Hekkel keeps his feet on 80, and a bandit on 55.
  expect(linesOf(gm, await shove("d100:30 d20:1 d100:75 d100:55 d100:90"))).toEqual([
    "Is thrown back 1 m",
    "Stays upright",
  ]);
  await shove("d100:30 d20:1 d100:76 d100:81 d100:90");
  expect([gm.hp(bandit(1)), conditionsOf(gm, SOLDIER)]).toEqual([13, ["prone"]]);
});

it("disengages only while every defence holds, and runs for one blow with no defence", async () => {
  const { gm, combat } = await muster();
  const hit = (number) => attack(gm, bandit(number), "Short spear", SOLDIER, "d100:30 d20:1 d8:1 d4:1");
  await gm.api.move(SOLDIER, "disengage");
  expect(prepare(gm, SOLDIER, "Broadsword", bandit(1)).blows[0].warnings).toEqual([{ code: "leavingFight" }]);
  const [first, second] = [await hit(1), await hit(2)];
  load(gm, "d100:60");
  expect(linesOf(gm, await gm.api.defend(first, gm.item(SOLDIER, "Target shield").id))).not.toContain(
    "Fails to disengage",
  );
  load(gm, "d100:41");
  expect(linesOf(gm, await gm.api.defend(second, "dodge"))).toContain("Fails to disengage");
  await combat.nextRound();
  await gm.api.move(SOLDIER, "flee");
  expect([blowsOf(await hit(1))[0].defence.id, blowsOf(await hit(2))[0].defence]).toEqual(["none", null]);
});

it("stands up in place of an attack, but not on a useless leg", async () => {
  const { gm } = await muster();
  await afflict(gm, SOLDIER, "a", "prone");
  await gm.api.move(SOLDIER, "standUp");
  expect(prepare(gm, SOLDIER, "Broadsword", bandit(1)).blows[0]).toMatchObject({
    attack: { chance: 70 },
    warnings: [{ code: "attackUsed" }],
  });
  await wound(gm, bandit(1), "leftLeg", 5);
  await expect(gm.api.move(bandit(1), "standUp")).rejects.toThrow();
});

it("lets waist-high cover stop a melee blow on 11 and not on 12, and refuses tactics that clash or don't exist", async () => {
  const { gm } = await muster({ fight: false });
  for (const [d20, hp] of [
    [11, 13],
    [12, 11],
  ]) {
    await attack(
      gm,
      SOLDIER,
      "Broadsword",
      bandit(1),
      `d100:30 d20:${d20} d8:2 d4:1 d100:90`,
      using({ cover: "waist" }),
    );
    expect(gm.hp(bandit(1))).toBe(hp);
  }
  const ask = (tactics) => attack(gm, SOLDIER, "Broadsword", bandit(1), "", using(tactics));
  await expect(ask({ disarm: true, subdue: true })).rejects.toThrow("Disarm and Subdue can't be used together");
  await expect(ask({ feint: true })).rejects.toThrow("no tactic called “feint”");
});

it("sees a melee of three on the map, divides 60% by it, and strays on 21", async () => {
  const { gm } = await muster({ fight: false });
  await gm.give(bandit(3), "equipment", "Self bow", { base: 57 });
  expect(chances(prepare(gm, bandit(3), "Self bow", SOLDIER, using({ intoMelee: false })))).toEqual([60]);
  expect(chances(prepare(gm, bandit(3), "Self bow", SOLDIER))).toEqual([20]);
  const card = await attack(gm, bandit(3), "Self bow", SOLDIER, "d100:21 d3:2 d20:1 d6:4 d100:90");
  expect([gm.hp(SOLDIER), gm.hp(bandit(1))]).toEqual([14, 10]);
  await gm.src("play/combat/overrule.ts").overrule(card.id, { attack: "success" });
  expect([gm.hp(bandit(1)), blowsOf(card)[0].target.name, blowsOf(card)[0].result.outcome]).toEqual([
    13,
    "Hekkel",
    "threat",
  ]);
});

it("ticks waist-high cover for somebody just behind a low wall, and not for the archer's own wall", async () => {
  const { gm } = await muster({ fight: false });
  await gm.give(bandit(3), "equipment", "Self bow");
  const coverAt = (order) => prepare(gm, bandit(3), "Self bow", SOLDIER, order).blows[0].attack.tactics?.cover;
  const lowWall = (y) => gm.game.scenes.active.createEmbeddedDocuments("Wall", [{ c: [0, y, 1000, y], sight: 0 }]);
  await lowWall(700);
  expect(coverAt()).toBeUndefined();
  await lowWall(500);
  expect([coverAt(), coverAt(using({ cover: false }))]).toEqual(["waist", undefined]);
});

it("tells a player nothing of a hidden foe's aimed blow until it is struck", async () => {
  const { gm, one, table } = await muster({ player: true, screen: true });
  await gm.fromUuidSync(bandit(1)).update({ hidden: true });
  const card = await attack(gm, bandit(1), "Short spear", SOLDIER, "", using({ aimed: "head" }));
  await table.idle();
  expect(await one.reads(card)).not.toMatch(/spear|Hekkel|unseen|rank/);
  expect(await gm.reads(card)).toContain("Bandit 1 against Hekkel");
});
