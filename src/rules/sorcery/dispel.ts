import type { Sorcery } from "./rune-power.ts";
import { isElement } from "./runes.ts";
import { pointsIn, usesOf, withPoints, type Split } from "./split.ts";

function tieOrder(rune: string): number {
  if (isElement(rune)) return 0;
  return rune === "stasis" ? 1 : 2;
}

/** The rune with the most points. Among equals, an element goes first and Stasis next. */
function highestRune(split: Split): string | undefined {
  return Object.keys(split).toSorted((a, b) => pointsIn(split, b) - pointsIn(split, a) || tieOrder(a) - tieOrder(b))[0];
}

/** Each point of dispelling takes a level from the highest rune. Null once any rune is down to nothing. */
export function wearDown(sorcery: Sorcery, points: number): Sorcery | null {
  let { split } = sorcery;
  for (let worn = 0; worn < points; worn++) {
    const rune = highestRune(split);
    if (!rune || pointsIn(split, rune) <= 1) return null;
    const uses = split[rune] ?? {};
    const fullest = usesOf(rune).reduce((most, use) => ((uses[use] ?? 0) >= (uses[most] ?? 0) ? use : most));
    split = withPoints(split, rune, fullest, -1);
  }
  return { ...sorcery, split };
}
