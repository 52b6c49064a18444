import { ROUND_SECONDS } from "../core/characteristics.ts";
import {
  PLAIN_POWER,
  scaleEffects,
  spellEffect,
  type ScaledEffect,
  type SpellEffect,
  type EffectDraft,
} from "../effects/spell-effect.ts";

export interface RuneFumble {
  /** Its words are `TR.RuneFumble.<id>.name` and `.text`. */
  id: string;
  /** The highest d100 roll that gives it. */
  upTo: number;
  /** They land on the caster, and grow with the points in the spell. A row with none is for the table to play out. */
  effects: SpellEffect[];
  /** How long its lasting effects hold. */
  seconds: number;
  /** Further MP that the caster loses. */
  drain: number;
}

type Row = Partial<Omit<RuneFumble, "effects">> & { effects?: EffectDraft[] };

function row(upTo: number, id: string, { effects = [], seconds = 0, drain = 0 }: Row = {}): RuneFumble {
  return { id, upTo, seconds, drain, effects: effects.map((effect) => spellEffect({ per: 0, ...effect })) };
}

const INSIDE = { kind: "damage", spread: "body", ignoresArmor: true } as const;

/** The text admits that it has no fumble table. This one is ours. */
export const RUNE_FUMBLES: readonly RuneFumble[] = [
  row(15, "sputter"),
  row(28, "leak", { drain: 1 }),
  row(39, "afterimage", { effects: [{ kind: "condition", subject: "blind" }], seconds: ROUND_SECONDS }),
  row(50, "recoil", { effects: [{ kind: "condition", subject: "prone" }], seconds: ROUND_SECONDS }),
  row(60, "nosebleed", { effects: [{ ...INSIDE, amount: "1" }] }),
  row(68, "tremor", { effects: [{ kind: "boost", subject: "dex", amount: "-3" }], seconds: 600 }),
  row(75, "beacon"),
  row(82, "tangle", { effects: [{ kind: "condition", subject: "befuddled" }], seconds: 3 * ROUND_SECONDS }),
  row(88, "sluice", { drain: 4 }),
  row(93, "brand", { effects: [{ kind: "damage", amount: "1", per: 3, plus: "1d3", ignoresArmor: true }] }),
  row(97, "stray"),
  row(99, "locked", { effects: [{ kind: "condition", subject: "paralysed" }], seconds: 60, drain: 2 }),
  row(100, "undertow", {
    effects: [
      { ...INSIDE, amount: "1", per: 2, plus: "1d4" },
      { kind: "condition", subject: "asleep" },
    ],
    seconds: 600,
    drain: 6,
  }),
];

export function runeFumble(roll: number): RuneFumble {
  const found = RUNE_FUMBLES.find(({ upTo }) => roll <= upTo);
  if (!found) throw new RangeError(`Not a d100 roll: ${roll}`);
  return found;
}

export function fumbleEffects({ effects }: RuneFumble, points: number): ScaledEffect[] {
  return scaleEffects(effects, { ...PLAIN_POWER, levels: { intensity: points } });
}
