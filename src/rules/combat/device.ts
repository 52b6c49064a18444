import { GRADES } from "../core/d100.ts";
import type { Note } from "../core/note.ts";
import { recordOf } from "../core/records.ts";
import { PLAIN_POWER } from "../effects/spell-effect.ts";
import { checkTargets, type CastPlan, type CastSituation } from "../magic/cast-plan.ts";

export interface Device {
  /** Null for one that never runs out. */
  charges: number | null;
  intensity: number;
  rangeMeters: number;
  areaMeters: number;
  durationMinutes: number;
  resistedBy: string;
  potency: number;
  /** Has had its one use in barren land, and has not been anywhere better since. */
  spent: boolean;
}

/** A device takes no roll and no MP. In barren land it works once. */
export function planDevice(device: Device, { zone = "normal", targets }: CastSituation = {}): CastPlan {
  const { charges, intensity, rangeMeters, areaMeters, resistedBy } = device;
  const refusals: Note[] = charges === 0 ? [{ code: "noCharges" }] : [];
  const warnings: Note[] = [];
  if (zone === "barren" && device.spent) refusals.push({ code: "deviceSpent" });
  else if (zone === "barren") warnings.push({ code: "deviceWorksOnce" });
  const plan: CastPlan = {
    ...PLAIN_POWER,
    levels: { intensity },
    chance: 100,
    limitedBy: "",
    points: intensity,
    cost: 0,
    costs: recordOf(GRADES, () => 0),
    delay: 0,
    rangeMeters,
    durationSeconds: device.durationMinutes * 60,
    permanent: false,
    maxTargets: areaMeters > 0 ? null : 1,
    areaMeters,
    attack: device.potency,
    resistedBy,
    hit: null,
    refusals,
    warnings,
    working: {},
  };
  checkTargets(targets, plan, plan);
  return plan;
}
