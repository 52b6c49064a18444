export const ZONES = ["normal", "fertile", "semiBarren", "barren"] as const;
export type Zone = (typeof ZONES)[number];

/** What a spell of this many points costs here. Barren land has no price, as nothing can be cast in it. */
export function priceInZone(points: number, zone: Zone): number {
  if (zone === "fertile") return Math.ceil(points / 2);
  return zone === "semiBarren" ? points * 2 : points;
}
