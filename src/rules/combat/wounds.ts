import { sum } from "../core/numbers.ts";

/** Healing is counted beside the damage, so that either can be undone by subtraction. */
export interface Wound {
  /** Empty for general damage. */
  location: string;
  damage: number;
  healed: number;
  /** Has had its First Aid, and so bleeds no more. */
  treated: boolean;
}

export type Wounds = Readonly<Record<string, Wound>>;

export function openDamage({ damage, healed }: Wound): number {
  return Math.max(0, damage - healed);
}

export function totalDamage(wounds: readonly Wound[]): number {
  return sum(wounds.map(openDamage));
}

/** The open wounds with their keys, the largest first; of one location, if it is named. */
export function openWounds(wounds: Wounds, location?: string): [key: string, wound: Wound][] {
  return Object.entries(wounds)
    .filter(([, wound]) => openDamage(wound) > 0 && (location === undefined || wound.location === location))
    .sort(([, a], [, b]) => openDamage(b) - openDamage(a));
}
