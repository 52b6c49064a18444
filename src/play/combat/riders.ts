/* A weapon's rider is any spell effect that it carries into a wound, such as a bite's venom. */

import { actorAt } from "../../foundry/documents.ts";
import { findLocation } from "../../rules/combat/body.ts";
import { type Outcome, NOTHING } from "../../rules/core/change.ts";
import { overcomes } from "../../rules/core/resistance.ts";
import { PLAIN_POWER, scaleEffects } from "../../rules/effects/spell-effect.ts";
import { weaponOf } from "../actor/hands.ts";
import type { Origin } from "../effects/impact.ts";
import { landEffects } from "../effects/land-effects.ts";
import { rollEffects } from "../effects/roll-effects.ts";
import { DiceCup } from "../engine/dice-cup.ts";
import { type AttackBlow, type Rider, locationStruck } from "./attack-facts.ts";

const ONE_LEVEL = { ...PLAIN_POWER, levels: { intensity: 1 } };

/** Rolls what the rider still needs. One that was rolled at nobody has yet to meet its target's resistance. */
export async function rollRider(
  { attacker, weapon, target, rider }: AttackBlow,
  cup: DiceCup,
): Promise<Rider | undefined> {
  const owner = actorAt(attacker.actor);
  const carrier = owner && weaponOf(owner, weapon.id)?.system;
  if (!carrier?.effects.length) return rider;
  const rolled = rider ?? {
    landing: await rollEffects(cup, scaleEffects(carrier.effects, ONE_LEVEL)),
    seconds: carrier.durationMinutes * 60,
  };
  const stats = actorAt(target?.actor ?? "")?.system.stats;
  if (rolled.resistance || !stats || !carrier.resistedBy) return rolled;
  const [active, passive, roll] = [carrier.potency, stats[carrier.resistedBy], await cup.die(100)];
  return { ...rolled, resistance: { active, passive, roll, won: overcomes(roll, active, passive) } };
}

/** What lands on a location lands where the blow did. No ward stops it, since it is no spell. */
export function riderOutcome(target: Actor, key: string, blow: AttackBlow): Outcome {
  const { rider, weapon, attacker } = blow;
  if (!rider) return NOTHING;
  if (rider.resistance?.won === false) return { changes: [], notes: [{ code: "riderResisted", name: weapon.name }] };
  const d20 = findLocation(target.system.body, locationStruck(blow, target))?.rolls.missile.from;
  const origin: Origin = {
    name: weapon.name,
    img: weapon.img,
    source: "natural",
    caster: attacker.actor,
    card: "",
    points: 0,
    seconds: rider.seconds,
    sorcery: null,
  };
  return landEffects(target, key, { ...rider.landing, d20 }, origin);
}
