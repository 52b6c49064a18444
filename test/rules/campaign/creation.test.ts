import { describe, expect, it } from "vitest";
import { blankDraft } from "../../../src/rules/campaign/creation/draft.ts";
import { reviewDraft } from "../../../src/rules/campaign/creation/review.ts";
import { levelsFor } from "../../../src/rules/campaign/creation/sorcerer.ts";
import { spendTheRest } from "../../../src/rules/campaign/creation/spend-the-rest.ts";
import { rollYears } from "../../../src/rules/campaign/creation/years.ts";
import { catalogue } from "./catalogue.ts";
import { loaded } from "./dice.ts";

/** Agility +2, Knowledge +6, Magic +11, Attack +8. */
const stats = { str: "10", con: "10", siz: "10", int: "16", pow: "14", dex: "12", app: "10", mag: "2" };
const review = (more) =>
  reviewDraft(blankDraft({ name: "Test", stats, age: "25", kaitars: "100", ...more }), catalogue);
const problems = (more) =>
  review(more).findings.problems.map(({ field, note }) => [field, note.code.replace("creation.", "")]);
const totalOf = ({ skills }, id) => skills.find((line) => line.id === id).total;
const priest = { path: "temple", temple: "thumis" };
const universal = catalogue.spells.filter(({ list }) => list === "universal").map(({ key }) => key);

describe("characteristics", () => {
  it.each(["19", "2", "2.5", "-4", "1e1", "ten"])("names a STR of %s as impossible", (str) => {
    expect(problems({ stats: { ...stats, str } })).toEqual([["stats.str", "outOfRange"]]);
  });

  it("allows STR 16 on the male dice only", () => {
    expect(problems({ stats: { ...stats, str: "16" } })).toEqual([]);
    expect(problems({ stats: { ...stats, str: "16" }, dice: "female" })).toEqual([["stats.str", "outOfRange"]]);
  });
});

describe("POW that the years give", () => {
  const elder = { name: "Test", stats, age: "60", kaitars: "100", ageing: Array(25).fill([]) };
  const lost = ({ findings }) => findings.warnings.find(({ note }) => note.code === "creation.powLost")?.note.lost;
  const helped = (more) => review(spendTheRest(blankDraft({ ...elder, ...more }), catalogue, () => 1));

  it("warns a priest of 60 with POW 14 and no spell that 11 of the 18 would be lost", () => {
    expect(lost(review({ ...elder, ...priest }))).toBe(11);
    expect(lost(review({ ...priest, age: "25" }))).toBeUndefined();
  });

  it.each([priest, { path: "rune", element: "fire" }])("is spent for a $path magician who asks, not lost", (path) => {
    const made = helped(path);
    expect(made.findings.problems).toEqual([]);
    expect(made.pow.spent).toBeGreaterThanOrEqual(11);
    expect(lost(made)).toBeUndefined();
  });

  it("buys spells for a young priest who has none, and leaves another's choice alone", () => {
    expect(helped({ ...priest, age: "25" }).pow).toEqual({ spent: 3, total: 4 });
    expect(helped({ ...priest, age: "25", spells: [universal[0]] }).pow.spent).toBe(1);
  });
});

describe("skill points", () => {
  it("spends a category's own points before the free ones", () => {
    const made = review({ points: { climb: "25", craft: "20" } });
    expect(made.budgets).toMatchObject({
      agility: { spent: 10, total: 10 },
      knowledge: { spent: 20, total: 30 },
      free: { spent: 15, total: 300 },
    });
    expect(totalOf(made, "climb")).toBe(40 + 2 + 25);
  });

  it("names an overspent budget beside the skill last raised", () => {
    const points = { dodge: "300", swim: "11" };
    expect(review({ points, lastSpent: "swim" }).findings.problems).toEqual([
      { step: "skills", field: "points.swim", note: { code: "creation.overspent", over: 1 } },
    ]);
  });

  it("only warns of a skill above 75", () => {
    expect(review({ points: { climb: "40" } }).findings).toMatchObject({
      problems: [],
      warnings: [{ field: "points.climb" }],
    });
  });

  it("doesn't count points left in a path that was given up", () => {
    expect(review({ points: { intensity: "200" } }).budgets.free.spent).toBe(0);
  });
});

describe("a priest", () => {
  it("has 4 POW at 25, keeps what spells don't take, and gains 2 Magic Bonus", () => {
    const made = review({ ...priest, spells: universal.slice(0, 3) });
    expect(made).toMatchObject({ pow: { spent: 3, total: 4 }, stats: { pow: 15 }, calling: { earnedBonus: 4 } });
    expect(totalOf(made, `spell-${universal[0]}`)).toBe(16);
  });

  it("keeps a rolled MAG that is above the ceiling", () => {
    const made = review({ ...priest, age: "19", stats: { ...stats, int: "11", pow: "10", mag: "3" } });
    expect(made.calling.earnedBonus).toBe(3);
  });

  it("must be a magician before the years add POW", () => {
    expect(problems({ ...priest, stats: { ...stats, int: "10", pow: "10" } })).toEqual([["path", "noMagician"]]);
  });

  it("can't buy a fifth spell with 4 POW, nor another temple's", () => {
    const foreign = catalogue.spells.find(({ list, temples }) => list === "temple" && !temples.includes("thumis")).key;
    expect(problems({ ...priest, spells: [...universal.slice(0, 4), foreign] })).toEqual([
      [`spells.${foreign}`, "notTaught"],
      ["spells", "overspentPow"],
    ]);
  });
});

describe("a sorcerer", () => {
  const runeDice = { fire: [5], man: [1], movement: [6, 4], mastery: [2, 3, 5] };
  const sorcerer = {
    path: "rune",
    element: "fire",
    levels: { movement: "1", mastery: "2" },
    runeDice,
    recipes: ["firebolt"],
  };

  it("needs no MAG, and has the first levels of an element and a Form free", () => {
    const made = review({ ...sorcerer, stats: { ...stats, mag: "0" } });
    expect(made.findings.problems).toEqual([]);
    expect(made.pow).toEqual({ spent: 3, total: 4 });
    expect(["fire", "man", "movement", "mastery"].map((id) => totalOf(made, `rune-${id}`))).toEqual([
      3 + 11,
      11,
      6 + 2 + 11,
      2 + 1 + 5 + 11,
    ]);
  });

  it("buys only the runes that a recipe lacks", () => {
    expect(levelsFor(blankDraft(sorcerer), ["fire", "stasis", "mastery", "form"])).toEqual({
      movement: "1",
      mastery: "2",
      stasis: "1",
    });
  });

  it("can't hold both Luck and Fate", () => {
    expect(problems({ ...sorcerer, levels: { luck: "1", fate: "1" } })).toContainEqual(["levels.fate", "opposedPower"]);
  });

  it("starts with three recipes at most", () => {
    expect(problems({ ...sorcerer, recipes: ["firebolt", "firewall", "healing", "disruption"] })).toEqual([
      ["recipes", "tooManyRecipes"],
    ]);
  });
});

describe("ageing and kit", () => {
  it("asks for a roll for each year past 35, and keeps those already made", () => {
    expect(problems({ age: "37", ageing: [["str"]] })).toEqual([["ageing", "ageingUnrolled"]]);
    expect(rollYears([["str"]], 37, loaded(3, 4))).toEqual([["str"], []]);
    expect(review({ age: "36", ageing: [["str"], ["con"]] }).stats).toMatchObject({ str: 9, con: 10 });
  });

  it("won't finish somebody whom the years have killed", () => {
    expect(problems({ age: "36", stats: { ...stats, app: "3" }, ageing: [["app", "app", "app"]] })).toEqual([
      ["ageing", "diesOfAge"],
    ]);
  });

  it("offers every weapon at 25%, and takes those that were trained", () => {
    const { offers } = review({ points: { "attack-scimitar": "7", "attack-rapier": "11" } }).kit;
    expect(offers.map(({ key, taken }) => [key, taken])).toEqual([
      ["lightcrossbow", false],
      ["heavycrossbow", false],
      ["scimitar", true],
    ]);
  });

  it("lets a clumsy character pick one of their tied best weapons", () => {
    const clumsy = { stats: { ...stats, int: "8", dex: "8" } };
    expect(review({ ...clumsy, weapons: { heavycrossbow: true } }).kit.offers.map(({ taken }) => taken)).toEqual([
      false,
      true,
    ]);
    expect(problems({ ...clumsy, weapons: { heavycrossbow: true, lightcrossbow: true } })).toEqual([
      ["weapons", "oneWeapon"],
    ]);
  });
});
