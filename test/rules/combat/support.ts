import { bodyState } from "../../../src/rules/combat/index.ts";

/** A body of 15 hit points, with wounds keyed w0, w1 and so on. */
export function hurt(wounds, plan = "humanoid") {
  const entries = wounds.map(([location, damage, rest], index) => [
    `w${index}`,
    { location, damage, healed: 0, treated: false, ...rest },
  ]);
  return bodyState({ plan, maxHitPoints: 15, wounds: Object.fromEntries(entries) });
}
