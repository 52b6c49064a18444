import { sum } from "../core/numbers.ts";
import { isVital } from "./body-plans.ts";
import type { BodyState, LocationState } from "./body.ts";
import { openDamage, openWounds } from "./wounds.ts";

export interface Healing {
  /** The location healed; empty for general damage or the whole body. */
  location: string;
  /** Points to add to each wound's `healed`, by its key. */
  shares: Record<string, number>;
  total: number;
}

/** Hurt locations, most urgent first: a disabled head or trunk, then by the part of its hit points that is lost. */
function byUrgency({ locations }: BodyState): LocationState[] {
  const urgent = (each: LocationState): number => Number(each.disabled && isVital(each));
  return locations
    .filter((each) => each.current < each.hitPoints)
    .sort((a, b) => urgent(b) - urgent(a) || a.current / a.hitPoints - b.current / b.hitPoints);
}

/** Empty where no location is hurt, which leaves general damage. */
function worstLocation(body: BodyState): string {
  return byUrgency(body)[0]?.id ?? "";
}

/** The open wounds, the most urgent location first and general damage last. */
export function woundsByUrgency(body: BodyState): ReturnType<typeof openWounds> {
  const order = byUrgency(body).map(({ id }) => id);
  const place = (location: string): number => (order.includes(location) ? order.indexOf(location) : order.length);
  return openWounds(body.wounds).sort(([, a], [, b]) => place(a.location) - place(b.location));
}

function share(wounds: ReturnType<typeof openWounds>, amount: number, location: string): Healing {
  const shares: Record<string, number> = {};
  let left = amount;
  for (const [key, wound] of wounds) {
    if (left <= 0) break;
    shares[key] = Math.min(left, openDamage(wound));
    left -= shares[key];
  }
  return { location, shares, total: sum(Object.values(shares)) };
}

/** Heals one location, the worst if none is named. What it doesn't need is lost. */
export function healLocation(body: BodyState, amount: number, location = worstLocation(body)): Healing {
  const known = new Set(body.locations.map(({ id }) => id));
  // A wound to a part that the body no longer has counts as general damage.
  const here = openWounds(body.wounds).filter(
    ([, each]) => (known.has(each.location) ? each.location : "") === location,
  );
  return share(here, amount, location);
}

/** Shares one amount over the whole body, closing the most urgent wounds first. */
export function healBody(body: BodyState, amount: number): Healing {
  return share(woundsByUrgency(body), amount, "");
}
