import { describe, expect, it } from "vitest";
import { secondsUntilDawn, tsolyaniDate } from "../../../src/rules/campaign/calendar.ts";

const DAY = 86_400;

describe("the Tsolyáni calendar", () => {
  it.each([
    [0, { year: 2354, month: "hasanpor", day: 1, dayName: "surunra" }],
    [35, { year: 2354, month: "shapru", day: 6, dayName: "daunel" }],
    [359, { year: 2354, month: "dohala", day: 30, dayName: "daunel" }],
    [360, { year: 2354, month: null, day: 1, dayName: "ikaner" }],
    [365, { year: 2355, month: "hasanpor", day: 1, dayName: "surunra" }],
    [-1, { year: 2353, month: null, day: 5, dayName: "chitlasha" }],
  ])("names day %i of the campaign", (days, date) => {
    expect(tsolyaniDate(days * DAY + 5)).toEqual(date);
  });

  it("finds the next dawn from the night, from dawn and from the evening", () => {
    expect([2, 6, 22].map((hour) => secondsUntilDawn(hour * 3600) / 3600)).toEqual([4, 24, 8]);
  });
});
