import { CHARACTERISTIC_ROLL } from "../core/characteristics.ts";

/** A metre for each 5 points, or part of 5, by which the force is more than SIZ. Parry and armour don't lessen it. */
export function knockbackMeters(force: number, siz: number): number {
  return Math.max(0, Math.ceil((force - siz) / 5));
}

/** The chance to stay upright when knocked back. */
export function footingChance(dex: number): number {
  return dex * CHARACTERISTIC_ROLL;
}
