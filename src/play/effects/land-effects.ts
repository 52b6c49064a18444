import { actorAt } from "../../foundry/documents.ts";
import { present, type Outcome, NOTHING } from "../../rules/core/change.ts";
import { hasTrait, effectTraits } from "../../rules/effects/kinds.ts";
import { type RolledEffect, diceOfEffect } from "../../rules/effects/rolled-effect.ts";
import { isHostile } from "../../rules/effects/spell-effect.ts";
import { meetWards, canBeKnockedDown } from "../../rules/magic/wards.ts";
import { struckAt } from "../actor/harm.ts";
import { spellEnding } from "../actor/spell-ending.ts";
import { inSequence } from "../engine/batch.ts";
import { effectsOn } from "./affected.ts";
import { type Origin, saying, runningFrom } from "./impact.ts";
import { LANDINGS } from "./landings.ts";
import { settleAmongSpells } from "./lasting-spells.ts";
import type { Landing } from "./roll-effects.ts";
import { turnedBy } from "./turning-spells.ts";

/** Applies to an actor those of the rolled effects that are meant for it. */
export function landEffects(target: Actor, key: string, landing: Landing, origin: Origin): Outcome {
  const all = effectsOn(target, landing.effects, origin.caster);
  if (all.length === 0 && (landing.effects.length > 0 || landing.unaffected)) return saying({ code: "unaffected" });
  const impact = {
    caster: actorAt(origin.caster),
    origin,
    spellKey: key,
    location: struckAt(target, landing.d20 ?? 0),
    all,
  };
  const lasting: RolledEffect[][] = all.map((effect) => {
    const { lasts, lands, forGm } = effectTraits(effect);
    return (lasts && !lands) || (forGm && origin.seconds !== 0) ? [effect] : [];
  });
  const parts = all.flatMap((effect, index) => {
    const { kind } = effect;
    if (!hasTrait(kind, "lands")) return [];
    return (actor: Actor): Outcome => {
      const { runs = [], ...outcome } = LANDINGS[kind](effect, { ...impact, actor, key: `${key}e${index}` });
      lasting[index] = runs;
      return outcome;
    };
  });
  // A spell runs if any of its effects lasts. One with a duration and no effects runs too, for the GM to play out.
  const runs = (): boolean => lasting.flat().length > 0 || (origin.seconds !== 0 && all.length === 0);
  const settle = (actor: Actor): Outcome =>
    runs() ? settleAmongSpells(actor, key, runningFrom(origin, lasting.flat()), landing.contest) : NOTHING;
  // Looking ahead at an actor is costly, so a spell that can leave nothing running ends with its last effect.
  return inSequence(target, origin.seconds !== 0 || all.some(mayRun) ? [...parts, settle] : parts);
}

function mayRun(effect: RolledEffect): boolean {
  const { lasts, lastsWith } = effectTraits(effect);
  return !!lasts || !!lastsWith?.includes(effect.subject ?? "");
}

/** A spell from somebody else must first get through the target's Countermagic and Shield, unless it only dispels. */
export function landSpell(target: Actor, key: string, landing: Landing, origin: Origin): Outcome {
  const onlyDispels = landing.effects.length > 0 && landing.effects.every((effect) => effectTraits(effect).passesWards);
  const effects = effectsOn(target, landing.effects, origin.caster);
  const passesBy = onlyDispels || origin.caster === target.uuid || !!landing.unaffected;
  const harms = effects.some((effect) => isHostile({ subject: "", ...effect, dice: diceOfEffect(effect) }));
  const landOn = (actor: Actor, from: Origin): Outcome => landEffects(actor, key, landing, from);
  const turned = !passesBy && turnedBy({ target, key, origin, harms, landOn });
  if (turned) return turned;
  const { strength, stopped, knockedDown } = meetWards(target.system.spells, origin.points);
  if (strength === 0 || passesBy) return landEffects(target, key, landing, origin);
  const fallen = present(target.system.running).filter(([, spell]) => knockedDown && canBeKnockedDown(spell));
  const wards: Outcome = {
    changes: fallen.flatMap((each) => spellEnding(...each)),
    notes: [
      ...(stopped ? [{ code: "wardedOff" as const }] : []),
      ...fallen.map(([, { name }]) => ({ code: "wardFalls" as const, name })),
    ],
    secrets: [{ code: "wardStrength", points: origin.points, strength }],
  };
  return stopped ? wards : inSequence(target, [() => wards, (actor) => landEffects(actor, key, landing, origin)]);
}

/** A landing as one target gets it: without the effects that are for others. */
export function landingOn(target: Actor, landing: Landing, casterUuid: string): Landing {
  const effects = effectsOn(target, landing.effects, casterUuid);
  return { ...landing, effects, ...(effects.length === 0 && landing.effects.length > 0 && { unaffected: true }) };
}
