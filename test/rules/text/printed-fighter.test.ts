import { printedBody } from "../../../src/rules/text/printed-body.ts";
import { describe, expect, it } from "vitest";
import { WEAPONS } from "../../../src/content/weapons.ts";
import { parseStatBlocks } from "../../../src/rules/text/index.ts";
import { printedFighter } from "../../../src/rules/text/printed-fighter.ts";
import { sample } from "./mishaps.ts";

const fighters = (text) =>
  parseStatBlocks(text).actors.map((actor) => printedFighter(actor, (key) => WEAPONS.find((each) => each.key === key)));
const [heron, bravo] = fighters(sample("stat-blocks"));

describe("a stat block made ready to fight", () => {
  it("gives an animal no INT or APP, and a missing CON 10", () => {
    expect(heron.characteristics).toMatchObject({ int: 0, app: 0 });
    expect(fighters("Bones STR 12 SIZ 11 DEX 9.")[0].characteristics.con).toBe(10);
  });

  it("takes the damage modifier out of printed damage, as it will be added again", () => {
    // STR 15 + SIZ 21 is +1d6.
    expect(heron.weapons[0]).toMatchObject({ name: "Long Beak", damage: "1d8", includesModifier: false });
  });

  it("keeps printed damage whole where the modifier isn't in it", () => {
    expect(heron.weapons[2]).toMatchObject({ name: "Swallow", damage: "2d4", includesModifier: true });
  });

  it("arms a one-liner with the listed weapon, at the printed chance", () => {
    expect(bravo.weapons).toMatchObject([{ key: "shortspear", damage: "1d8+1", includesModifier: false }]);
    // 55% is base 5, +6 for INT 9, DEX 15 and STR 14, and 44 points.
    expect(bravo.skills["attack-shortspear"].points).toBe(44);
  });

  it("keeps a printed damage bonus that disagrees with the formula", () => {
    const [{ weapons }] = fighters("Brute STR 10 CON 10 SIZ 10 POW 10 DEX 10. Bonus +1d6, Club 40%.");
    expect(weapons[0].damage).toBe("1d6+1d6");
  });

  it("makes a custom skill of one that the system doesn't know", () => {
    expect(bravo.skills["custom-haggleloudly"]).toEqual({
      label: "Haggle Loudly",
      category: "knowledge",
      base: 0,
      points: 66,
    });
  });
});

describe("a scenario's names for weapons", () => {
  const armed = (words) => fighters(`Porter STR 10 CON 10 SIZ 10 INT 10 POW 10 DEX 10. ${words}.`)[0];

  it.each([
    ["Large Shield", "shield", "1d6", 16],
    ["Med Shield", "shield", "1d6", 12],
    ["Comp Bow", "projectile", "1d8+1", 7],
    ["Morningstar", "melee", "1d10+1", 8],
    ["Bite", "natural", "1d6", 0],
    ["Fangs", "natural", "1d6", 0],
    ["Mandibles", "natural", "1d6", 0],
    ["2H Sword", "melee", "2d8", 12],
    ["2H Axe", "melee", "2d6+2", 10],
    ["2H Spear", "melee", "1d10+1", 10],
    ["1H Spear", "melee", "1d8+1", 10],
  ])("knows a %s", (name, kind, damage, armorPoints) => {
    expect(armed(`${name} 55%`).weapons).toMatchObject([{ name, kind, damage, armorPoints }]);
  });

  it("takes a part of the body for a natural weapon, which parries only if that is printed", () => {
    const { weapons, skills } = armed("Venomous Bite 45% (1d4), Hunting Horn 30%");
    expect(weapons).toMatchObject([{ name: "Venomous Bite", kind: "natural", damage: "1d4" }]);
    expect(Object.keys(skills)).toEqual(["attack-venomousbite", "custom-huntinghorn"]);
    expect(heron.weapons[0]).toMatchObject({ name: "Long Beak", kind: "natural" });
    expect(heron.skills).toHaveProperty("parry-longbeak");
  });

  it.each(["Broadsword attack 60%, Broadsword parry 35%", "Broadsword Attack 60%, Parry 35%"])(
    "makes one weapon of “%s”",
    (words) => {
      const { weapons, skills } = armed(words);
      expect(weapons.map(({ name }) => name)).toEqual(["Broadsword"]);
      expect(skills).toEqual({ "attack-broadsword": { points: 50 }, "parry-broadsword": { points: 25 } });
    },
  );
});

describe("a table of hit locations", () => {
  const bodyOf = (text, doubts = []) => printedBody(parseStatBlocks(text).actors[0], (code) => doubts.push(code));

  it("gives each location its own armour, above what they all share", () => {
    const { bodyPlan, bodyParts } = bodyOf(sample("scenario"));
    expect([bodyPlan, ...bodyParts.map(({ id, armor }) => `${id} ${armor}`)]).toEqual([
      "custom",
      "rightLeg 0",
      "leftLeg 0",
      "abdomen 2",
      "chest 2",
      "rightArm 1",
      "leftArm 1",
      "head 3",
    ]);
  });

  it("is one of our bodies where it is the same as one, in any order", () => {
    const snake = "Snake STR 10 CON 12 SIZ 12 POW 7 DEX 10.\nHead 15-20 2/4\nBody 07-14 2/5\nTail 01-06 2/4\n";
    expect(bodyOf(snake).bodyPlan).toBe("serpent");
  });

  it("says where its rolls or hit points can't be kept", () => {
    const doubts = [];
    bodyOf("Slug STR 10 CON 12 SIZ 12 POW 7 DEX 10.\nBody 01-10 2/11\nHead 11-15 2/4\n", doubts);
    expect(doubts).toEqual(["locationPoints", "locationRolls"]);
  });
});
