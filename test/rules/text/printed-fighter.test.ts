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
