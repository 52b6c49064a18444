import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { rollAgeing } from "../../../src/rules/campaign/ageing.ts";
import { settleDowntime } from "../../../src/rules/campaign/downtime.ts";
import { experienceChance, powGainChance } from "../../../src/rules/campaign/experience.ts";
import { powLossEffects } from "../../../src/rules/campaign/pow-loss.ts";
import { studyHours } from "../../../src/rules/campaign/study.ts";
import { loaded, seeded } from "./dice.ts";

const DAY = 86_400;
const stats = { str: 10, con: 10, siz: 10, int: 16, pow: 14, dex: 10, app: 10 };
const ability = (more) => ({
  name: "Climb",
  value: 40,
  modifier: 0,
  ticked: false,
  studied: false,
  hoursFactor: 1,
  ...more,
});
const project = (more) => ({
  id: "a",
  kind: "spell",
  name: "Doomkill",
  subject: "",
  hours: 0,
  goal: 300,
  ticks: [],
  ...more,
});
const training = (goal) => project({ kind: "training", subject: "climb", goal });
const priest = (more) => ({
  stats,
  tradition: "temple",
  earnedBonus: 10,
  highestTempleSkill: 55,
  age: 25,
  nextBirthday: 365 * DAY,
  powTicked: false,
  abilities: { climb: ability() },
  projects: [],
  damage: {},
  ...more,
});
const pass = (days, more, die = loaded(), resting = true) =>
  settleDowntime(priest(more), { from: 0, to: days * DAY, resting }, die);

describe("experience", () => {
  const abilities = { climb: ability({ ticked: true, modifier: 5 }) };

  it("improves a ticked skill when the roll and the modifier beat it", () => {
    expect(pass(7, { abilities }, loaded(36, 4)).experience).toMatchObject([{ ability: "climb", chance: 65, gain: 4 }]);
    expect(pass(7, { abilities }, loaded(35)).experience).toMatchObject([{ gain: 0 }]);
  });

  it("waits for a full week", () => {
    expect(pass(6, { abilities, powTicked: true })).toMatchObject({ experience: [], powGain: null });
  });

  it("lets a skill above 100 improve on reaching 100", () => {
    expect([experienceChance(140, 0), experienceChance(140, 9), experienceChance(140, -3)]).toEqual([1, 10, 0]);
  });

  it("gives a sorcerer 20 more on the POW gain roll, and nobody a chance at 21", () => {
    expect([powGainChance(14, "temple"), powGainChance(14, "rune"), powGainChance(21, "rune")]).toEqual([35, 55, 0]);
  });

  it("raises POW no higher than 21", () => {
    expect(pass(7, { powTicked: true, stats: { ...stats, pow: 20 } }, loaded(5, 3)).powGain.gain).toBe(1);
  });
});

describe("study", () => {
  it("keeps the hours of an unfinished spell", () => {
    expect(pass(14, { projects: [project()] }).study).toMatchObject([{ hours: 100, state: "open" }]);
  });

  it("passes the hours that a finished spell didn't need to the next project", () => {
    const projects = [project({ hours: 280 }), project({ id: "b", kind: "research", goal: 120 })];
    expect(pass(7, { projects }).study).toMatchObject([
      { spent: 20, state: "finished" },
      { hours: 30, state: "open" },
    ]);
  });

  it("never takes a student's last POW", () => {
    const projects = [project({ goal: 50 }), project({ id: "b", goal: 50 })];
    expect(pass(14, { projects, stats: { ...stats, pow: 2 } }).study.map(({ state }) => state)).toEqual([
      "finished",
      "stalled",
    ]);
  });

  it("trains Climb 40 in 40 hours, and then in 44", () => {
    expect(pass(14, { projects: [training(60)] }, loaded(6, 1)).study).toMatchObject([
      { gain: 4, hours: 16, state: "open" },
    ]);
  });

  it("takes four times as long over a very hard rune", () => {
    const abilities = { climb: ability({ hoursFactor: 4 }) };
    expect(pass(21, { abilities, projects: [training(60)] }).study).toMatchObject([{ gain: 0, hours: 150 }]);
  });

  it("stops training at 75, unless the skill is one that only study improves", () => {
    const gainOf = (studied) =>
      pass(14, { abilities: { climb: ability({ value: 74, studied }) }, projects: [training(76)] }, loaded(6)).study[0]
        .gain;
    expect([gainOf(false), gainOf(true)]).toEqual([1, 4]);
  });

  it("gives 50 hours in seven single days", () => {
    expect(
      [0, 1, 2, 3, 4, 5, 6].reduce((hours, day) => hours + studyHours(day * DAY + 77, (day + 1) * DAY + 77), 0),
    ).toBe(50);
  });

  it("shows what a point of POW costs a priest at the ceiling", () => {
    expect(powLossEffects(priest(), 1)).toEqual([
      { code: "powLoss.pow", from: 14, to: 13 },
      { code: "powLoss.ceiling", from: 10, to: 9 },
      { code: "powLoss.bonus", from: 10, to: 9 },
      { code: "powLoss.storage", from: 25, to: 24 },
      { code: "powLoss.category", category: "magic", from: 10, to: 9 },
      { code: "powLoss.category", category: "stealth", from: -4, to: -3 },
    ]);
  });
});

describe("healing and age", () => {
  it("heals each hurt location 1d3 a week, up to its wounds", () => {
    expect(pass(14, { damage: { head: 2, chest: 9 } }, loaded(3, 1, 2)).healing).toEqual({ head: 2, chest: 3 });
  });

  it("heals 1d4−2 a week without rest", () => {
    expect(pass(14, { damage: { chest: 9 } }, loaded(1, 4), false).healing).toEqual({ chest: 2 });
  });

  it("takes four points on a double one, of which a 9 spares one", () => {
    expect(rollAgeing(loaded(1, 1, 2, 3, 8, 9))).toEqual(["str", "con", "app"]);
    expect(rollAgeing(loaded(4, 4))).toEqual([]);
  });

  it("rolls for the 36th birthday, and not for the 35th", () => {
    expect(pass(730, { age: 34 }, loaded(4, 5, 5))).toMatchObject({ birthdays: 2, losses: ["dex"] });
  });

  it("counts no birthdays after a death from old age", () => {
    expect(pass(3650, { age: 80, stats: { ...stats, con: 1 } }, loaded(4, 5, 3))).toMatchObject({
      birthdays: 1,
      losses: ["con"],
    });
  });
});

it("never spends more hours than a span holds, or heals more than was hurt", () => {
  fc.assert(
    fc.property(
      fc.integer(),
      fc.integer({ min: 1, max: 4000 }),
      fc.integer({ min: 0, max: 30 }),
      (seed, days, chest) => {
        const { study, healing } = pass(
          days,
          { projects: [training(70), project({ id: "b" })], damage: { chest } },
          seeded(seed),
        );
        expect(study[0].spent + study[1].spent).toBeLessThanOrEqual((days * 50) / 7);
        expect(40 + study[0].gain).toBeLessThanOrEqual(75);
        expect(healing.chest).toBeLessThanOrEqual(chest);
      },
    ),
  );
});
