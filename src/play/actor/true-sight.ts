import { type Cause, causesOf } from "../../data/actor/causes.ts";
import { effectsOfKind } from "../../rules/effects/rolled-effect.ts";
import { distanceBetween } from "./distances.ts";
import { tokensOf } from "./move-token.ts";

/** In metres. A spell of sight has a range, and true sight from any other cause has none. */
function rangeOf({ system }: Actor, { source, key }: Cause): number {
  const spell = source === "spell" ? system.running[key] : null;
  const sights = effectsOfKind(spell ? [spell] : [], "sight").filter(({ subject }) => subject === "invisible");
  return sights.length > 0 ? Math.max(...sights.map(({ amount }) => amount)) : Infinity;
}

/** Whether an actor's true sight reaches another. `meters` counts where the map can't measure. */
export function trueSightReaches(actor: Actor, other: Actor, meters?: number | null): boolean {
  const ranges = causesOf(actor).flatMap((cause) => (cause.condition === "trueSight" ? rangeOf(actor, cause) : []));
  if (ranges.length === 0) return false;
  const tokens = tokensOf(actor, other);
  return ((tokens && distanceBetween(...tokens)) ?? meters ?? 0) <= Math.max(...ranges);
}
