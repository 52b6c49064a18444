import { expect, it } from "vitest";
import { planDevice } from "../../../src/rules/combat/device.ts";

const lens = {
  charges: 2,
  intensity: 3,
  rangeMeters: 30,
  areaMeters: 0,
  durationMinutes: 0,
  resistedBy: "",
  potency: 15,
  spent: false,
};

it("costs no MP, even in semi-barren land", () => {
  expect(planDevice(lens, { zone: "semiBarren" })).toMatchObject({ cost: 0, levels: { intensity: 3 }, refusals: [] });
});

it("works once in barren land, and again somewhere better", () => {
  expect(planDevice(lens, { zone: "barren" })).toMatchObject({ refusals: [], warnings: [{ code: "deviceWorksOnce" }] });
  expect(planDevice({ ...lens, spent: true }, { zone: "barren" }).refusals).toEqual([{ code: "deviceSpent" }]);
  expect(planDevice({ ...lens, spent: true }, { zone: "semiBarren" }).refusals).toEqual([]);
});

it("does nothing with its charges gone", () => {
  expect(planDevice({ ...lens, charges: 0 }).refusals).toEqual([{ code: "noCharges" }]);
});
