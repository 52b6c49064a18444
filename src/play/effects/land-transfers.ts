import { changeMagicPoints } from "../../rules/core/change.ts";
import { CHARACTERISTICS } from "../../rules/core/characteristics.ts";
import { isOneOf } from "../../rules/core/records.ts";
import type { RolledEffect } from "../../rules/effects/rolled-effect.ts";
import { spiritStrength, loseSpiritStrength } from "../actor/spirit-strength.ts";
import { type Impact, type Lander, saying, runOnCaster } from "./impact.ts";

/**
 * Moves MP or a characteristic between a spell's target and its caster. Nobody gives more than they have, and a lender
 * keeps a point.
 */
function transfer({ amount, subject = "mp" }: RolledEffect, impact: Impact, toCaster: boolean): ReturnType<Lander> {
  const { actor, key, spellKey, origin } = impact;
  const caster = impact.caster && (origin.preview?.(impact.caster) ?? impact.caster);
  if (!caster || caster.uuid === actor.uuid) return saying({ code: "needsAnother" });
  const [giver, taker] = toCaster ? [actor, caster] : [caster, actor];
  const sign = toCaster ? -1 : 1;
  if (isOneOf(CHARACTERISTICS, subject)) {
    const moved = Math.min(amount, Math.max(0, giver.system.stats[subject] - (toCaster ? 0 : 1)));
    const boost = (by: number, tiedTo: RolledEffect["tiedTo"]): RolledEffect[] => [
      { kind: "boost", subject, amount: by * moved, fixed: true, tiedTo },
    ];
    return {
      changes: [runOnCaster(impact, boost(-sign, { actor: actor.uuid, key: spellKey }))],
      runs: boost(sign, { actor: caster.uuid, key }),
    };
  }
  const room = taker.system.magicPoints.max - taker.system.magicPoints.value;
  const most = toCaster ? spiritStrength(giver) : Math.min(room, giver.system.magicPoints.value - 1);
  const moved = Math.min(amount, most);
  if (moved <= 0) return saying({ code: "noMagicPointsMove" });
  const own = toCaster ? loseSpiritStrength(actor, key, moved) : changeMagicPoints(key, moved);
  return {
    changes: [...own, { other: caster.uuid, changes: changeMagicPoints(`${key}c`, -sign * moved) }],
    notes: [{ code: toCaster ? "magicPointsTaken" : "magicPointsLent" }],
    secrets: [{ code: "magicPointsMoved", amount: moved }],
  };
}

export const drain: Lander = (effect, impact) => transfer(effect, impact, true);
export const lend: Lander = (effect, impact) => transfer(effect, impact, false);
