import { describe, expect, it } from "vitest";
import { CHARACTERS } from "../../src/content/actors/characters.ts";
import { FOES } from "../../src/content/actors/foes.ts";
import manual from "../../src/content/packs/manual.ts";
import { OUR_SPELLS } from "../../src/content/temple-spells/ours.ts";
import { PETERSEN_SPELLS } from "../../src/content/temple-spells/petersen.ts";
import { BODY_PLAN_IDS } from "../../src/rules/combat/body-plans.ts";
import { teaches } from "../../src/rules/temple/temple-spell.ts";
import { TEMPLES } from "../../src/rules/temple/temples.ts";

const ours = OUR_SPELLS.map(({ system }) => system);

describe("the temple spells", () => {
  it("hold Petersen's 20 universal, 29 common and 26 temple spells", () => {
    const count = (list) => PETERSEN_SPELLS.filter(({ system }) => system.list === list).length;
    expect(["universal", "common", "temple"].map(count)).toEqual([20, 29, 26]);
  });

  it("invent no effect for Doomkill, and say that it isn't known", () => {
    const { system } = PETERSEN_SPELLS.find(({ name }) => name === "Doomkill");
    expect(system.effects).toEqual([]);
    expect(system.description).toContain("isn't known");
  });

  it("give every temple a spell of our own, each automated and marked as ours", () => {
    expect(TEMPLES.filter((temple) => !ours.some(({ temples }) => temples[0] === temple))).toEqual([]);
    for (const { effects, description } of ours) {
      expect(effects.length).toBeGreaterThan(0);
      expect(effects.map(({ kind }) => kind)).not.toContain("note");
      expect(description).toContain("our own");
    }
  });

  it("use every kind of effect among ours", () => {
    const kinds = ours.flatMap(({ effects }) => effects.map(({ kind }) => kind));
    expect(kinds).toEqual(
      expect.arrayContaining(["damage", "healing", "armor", "boost", "condition", "ongoingDamage", "dispel"]),
    );
    expect(ours.some((spell) => spell.areaPerIntensity > 0)).toBe(true);
    expect(ours.some((spell) => spell.resistedBy === "con")).toBe(true);
    expect(ours.some((spell) => spell.effects.some(({ upTo }) => upTo))).toBe(true);
    expect(ours.some((spell) => spell.ritualMinutes >= 60)).toBe(true);
  });
});

describe("the ready characters and foes", () => {
  it("are six and twelve, with every body plan among the foes", () => {
    expect([CHARACTERS.length, FOES.length]).toEqual([6, 12]);
    expect(new Set(FOES.map(({ bodyPlan = "humanoid" }) => bodyPlan))).toEqual(new Set(BODY_PLAN_IDS));
  });

  it.each([...CHARACTERS, ...FOES].filter(({ priest }) => priest))(
    "$name knows only what the temple teaches and the Bonus allows",
    ({ priest, stats }) => {
      expect(priest.bonus).toBeLessThanOrEqual(stats[3] + stats[4] - 20);
      for (const name of Object.keys(priest.spells)) {
        const { system } = OUR_SPELLS.find((spell) => spell.name === name);
        expect(teaches(priest.temple, system)).toBe(true);
        expect(system.basicCost).toBeLessThanOrEqual(priest.bonus);
      }
    },
  );
});

describe("the manual", () => {
  it("makes a page of each heading, and turns links between docs into links between journals", () => {
    const html =
      '<h1>A &amp; B</h1><p>See <a href="importing.md#macros">this</a>, <a href="sandbox.md">that</a>.</p><h2>More</h2><p>End.</p>';
    const [{ name, pages }] = manual({ readDoc: () => html });
    expect([name, ...pages.map((page) => page.name)]).toEqual(["A & B", "A & B", "More"]);
    expect(pages[0].text.content).toMatch(
      /^<p>See @UUID\[Compendium\.temples-and-runes\.manual\.JournalEntry\.\w{16}\]\{this\}, that\.<\/p>$/,
    );
  });
});
