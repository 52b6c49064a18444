import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { firstAid, firstAidDice, woundToTreat } from "../../../src/rules/combat/first-aid.ts";
import { healBody, healLocation } from "../../../src/rules/combat/index.ts";
import { formatDice } from "../../../src/rules/core/dice.ts";
import { hurt } from "./support.ts";

describe("healing", () => {
  const body = hurt([
    ["leftArm", 5],
    ["abdomen", 2],
    ["abdomen", 3],
    ["", 1],
  ]);

  it("goes to a bleeding abdomen before a worse arm, and wastes what is left over", () => {
    expect(healLocation(body, 9)).toEqual({ location: "abdomen", shares: { w2: 3, w1: 2 }, total: 5 });
  });

  it("goes where it is told", () => {
    expect(healLocation(body, 2, "leftArm").shares).toEqual({ w0: 2 });
  });

  it("goes to general damage when no location is hurt", () => {
    expect(healLocation(hurt([["", 4]]), 3).shares).toEqual({ w0: 3 });
  });

  it("is shared over the body, not repeated for each location", () => {
    expect(healBody(body, 7).shares).toEqual({ w2: 3, w1: 2, w0: 2 });
  });

  it("heals the lesser of the amount and the damage", () => {
    const wounds = fc.array(fc.tuple(fc.constantFrom("", "head", "leftLeg", "lostTail"), fc.nat(9)));
    fc.assert(
      fc.property(wounds, fc.nat(40), (list, amount) => {
        const damage = list.reduce((total, [, points]) => total + points, 0);
        expect(healBody(hurt(list), amount).total).toBe(Math.min(amount, damage));
      }),
    );
  });
});

describe("First Aid", () => {
  it("heals 1d3, 2d3 on a special and 1d3+3 on a critical", () => {
    expect(["success", "special", "critical"].map((grade) => formatDice(firstAidDice(grade)))).toEqual([
      "1d3",
      "2d3",
      "1d3+3",
    ]);
  });

  it("heals no more than the one wound", () => {
    expect(
      firstAid(
        hurt([
          ["head", 2],
          ["head", 1],
        ]),
        "w0",
        "critical",
        6,
      ),
    ).toEqual({ healed: 2, harm: 0, treated: true });
  });

  it("works once on a wound, and then turns to the next", () => {
    const body = hurt([
      ["head", 3, { treated: true }],
      ["leftLeg", 1],
    ]);
    expect(firstAid(body, "w0", "success", 2).healed).toBe(0);
    expect(woundToTreat(body)).toBe("w1");
    expect(woundToTreat(body, "head")).toBeUndefined();
  });

  it("binds a maimed limb without restoring it", () => {
    expect(firstAid(hurt([["leftArm", 8]]), "w0", "success", 3)).toEqual({ healed: 0, harm: 0, treated: true });
  });

  it("does a point of harm on a fumble", () => {
    expect(firstAid(hurt([["head", 2]]), "w0", "fumble", 0)).toEqual({ healed: 0, harm: 1, treated: false });
  });
});
