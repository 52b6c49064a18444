import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { armorAgainstFall, fallingDamage } from "../../src/rules/combat/hazards.ts";
import { CONDITION_IDS, forbidding, paceOf } from "../../src/rules/conditions/conditions.ts";
import { formatDice } from "../../src/rules/core/dice.ts";
import { isImmune, weaponDamageTo } from "../../src/rules/conditions/creatures.ts";
import { diseaseDegree, diseaseInterval } from "../../src/rules/conditions/disease.ts";
import { modifiedChance } from "../../src/rules/conditions/modifiers.ts";
import { poisonDamage } from "../../src/rules/conditions/poison.ts";

const chance = (roll, own, opponent, more = {}) =>
  modifiedChance(61, { roll, own: new Set(own), opponent: new Set(opponent), ...more });

it.each([
  ["strikes a prone foe at +20", "melee", [], ["prone"], 81],
  ["strikes from the ground at −20", "melee", ["prone"], [], 41],
  ["gains 25 once, however many ways a foe is helpless", "missile", [], ["asleep", "paralysed"], 86],
  ["halves a frightened attack before anything is added", "bolt", ["afraid"], ["prone"], 50],
  ["leaves a frightened parry alone", "parry", ["afraid", "prone"], ["prone"], 61],
  ["loses 75 once for being blind against the invisible", "melee", ["blind"], ["invisible", "prone"], 6],
  ["never goes below nothing", "dodge", ["blind"], [], 0],
])("%s", (_, roll, own, opponent, expected) => {
  expect(chance(roll, own, opponent).value).toBe(expected);
});

it("shows each modifier in the order that it counts, and refuses one that is no number", () => {
  const others = [{ add: 5, note: { code: "skillBonus" } }];
  const { value, working } = chance("melee", ["afraid"], ["prone"], { modifier: -10, others });
  expect([value, working.map(({ code, condition }) => condition ?? code)]).toEqual([
    45,
    ["afraid", "skillBonus", "prone", "modifier"],
  ]);
  expect(chance("check", [], [], { modifier: "lots" }).refusals).toMatchObject([{ code: "badNumber" }]);
});

it("lets the befuddled parry and the paralysed think, and holds the bound in place", () => {
  const may = (condition, act) => !forbidding(new Set([condition]), act);
  expect([may("befuddled", "parry"), may("befuddled", "cast"), may("paralysed", "think")]).toEqual([true, false, true]);
  expect([["hasted"], ["hasted", "slowed"], ["hasted", "bound"]].map((ids) => paceOf(new Set(ids)))).toEqual([2, 1, 0]);
});

it("has an explanation for every condition", () => {
  const { ConditionHint } = JSON.parse(readFileSync("lang/en/conditions.json", "utf8")).TR;
  expect(Object.keys(ConditionHint).sort()).toEqual(CONDITION_IDS.toSorted());
});

it("spares a zombie poison and fear but not fire, and lets no sword touch a ghost", () => {
  const zombie = { kind: "undead", mindless: true, weaponHarm: "half", immunities: [] };
  expect(["poisoned", "afraid", "burning"].map((id) => isImmune(zombie, id))).toEqual([true, true, false]);
  expect([weaponDamageTo(zombie, 7), weaponDamageTo({ ...zombie, kind: "spirit" }, 7)]).toEqual([4, 0]);
});

it("rolls a d6 for each 3 m of a fall, by size, with half armour for a short one", () => {
  const falls = [
    [2, 13],
    [6, 13],
    [6, 5],
    [6, 21],
    [6, 41],
  ];
  expect(falls.map((fall) => formatDice(fallingDamage(...fall)))).toEqual(["0", "2d6", "1d6", "3d6", "4d6"]);
  expect([armorAgainstFall(3, 5), armorAgainstFall(4, 5)]).toEqual([2, 0]);
});

it("does a poison's POT or half of it, and makes a disease faster with each failed roll", () => {
  // POT 13 against CON 11 is 60%.
  expect([poisonDamage(13, 11, 60), poisonDamage(13, 11, 61)]).toEqual([13, 7]);
  expect([[55], [56, 55], [99, 99, 99, 99]].map((rolls) => diseaseDegree(11, rolls))).toEqual([0, 1, 4]);
  expect([1, 2, 3, 4].map(diseaseInterval)).toEqual([604800, 86400, 3600, 60]);
});
