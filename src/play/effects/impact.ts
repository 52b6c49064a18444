import { actorAt } from "../../foundry/documents.ts";
import type { Outcome, Change } from "../../rules/core/change.ts";
import { ROUND_SECONDS } from "../../rules/core/characteristics.ts";
import type { Note } from "../../rules/core/note.ts";
import type { RolledEffect } from "../../rules/effects/rolled-effect.ts";
import type { RunningSpell } from "../../rules/running/running-spell.ts";
import type { Spot } from "../actor/areas.ts";
import { startSpell } from "./lasting-spells.ts";

/** The spell behind some effects. */
export interface Origin extends Omit<RunningSpell, "effects" | "startedAt" | "endsAt"> {
  /** Null for one that never ends by itself. The lasting effects of an instant spell hold for a round. */
  seconds: number | null;
  /** A temple spell's Intensity. Any other counts its points. */
  intensity?: number;
  /** The point that it was aimed at. */
  at?: Spot;
  /** Gives its caster as the cost and the earlier targets have left them. */
  preview?: (caster: Actor) => Actor;
}

/** Where one effect lands. `all` are the effects that land with it. */
export interface Impact {
  actor: Actor;
  /** Null where no spell is behind it, or its caster is gone. */
  caster: Actor | null;
  origin: Origin;
  key: string;
  /** What the spell will run under on the target. */
  spellKey: string;
  location: string;
  all: readonly RolledEffect[];
}

/** What an effect does as it lands. `runs` is what then lasts on the target, as long as the spell does. */
export type Lander = (effect: RolledEffect, impact: Impact) => Outcome & { runs?: RolledEffect[] };

export function runningFrom(
  { seconds, intensity: _intensity, at: _at, preview: _preview, ...origin }: Origin,
  effects: RolledEffect[],
): RunningSpell {
  const now = game.time.worldTime;
  return { ...origin, effects, startedAt: now, endsAt: seconds === null ? null : now + (seconds || ROUND_SECONDS) };
}

/** An outcome that only says something. */
export function saying(...notes: Note[]): Outcome {
  return { changes: [], notes };
}

/** The change that sets some effects running on the caster, whoever the spell landed on. */
export function runOnCaster({ origin, key }: Impact, effects: RolledEffect[]): Change {
  const caster = actorAt(origin.caster);
  return { other: origin.caster, changes: caster ? [startSpell(caster, key, runningFrom(origin, effects))] : [] };
}
