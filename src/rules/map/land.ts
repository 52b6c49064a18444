import type { Zone } from "../magic/zones.ts";

const POOREST_FIRST: readonly Zone[] = ["barren", "semiBarren", "normal", "fertile"];

/** Where painted lands overlap, the poorest counts. */
export function poorestLand(zones: readonly unknown[]): Zone | undefined {
  return POOREST_FIRST.find((zone) => zones.includes(zone));
}
