import type { Characteristic } from "../core/characteristics.ts";
import { keysOf } from "../core/records.ts";
import type { Condition } from "./conditions.ts";
import type { Creature } from "./creatures.ts";

type Figures = Readonly<Record<Characteristic, number>>;

/** Our ruling, since the texts give one only for age and disease. Death stays, and the rest pass with their cause. */
const AT_ZERO = { str: "paralysed", con: "dead", dex: "paralysed", int: "unconscious" } as const;

/** What it does to a creature that spells or effects hold characteristics at 0. One that it never had does nothing. */
export function drainedConditions(own: Figures, present: Figures, creature: Creature): Condition[] {
  const needs = { str: true, dex: true, con: creature.kind === "living", int: !creature.mindless };
  return keysOf(AT_ZERO).flatMap((id) => (needs[id] && own[id] > 0 && present[id] === 0 ? AT_ZERO[id] : []));
}
