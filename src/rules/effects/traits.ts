import type { Dice } from "../core/dice.ts";

/** What a kind's entry may look at, whether or not the effect's dice have been rolled. */
export interface EffectFigures {
  subject: string;
  dice: Dice;
  text?: string;
}

/** All that the system needs to know of one kind of effect. Its words are under `TR.Effect.<kind>`. */
export interface EffectTraits {
  /** It holds while its spell runs. */
  lasts?: true;
  /** The subjects with which it holds, though it is over at once with others. */
  lastsWith?: readonly string[];
  /** It does something as it lands, which `play/effects/landings.ts` must then say. */
  lands?: true;
  /** A kindly spell with no target is cast on its caster. One that is kindly `unlessNegative` harms with a minus. */
  intent: "kindly" | "unlessNegative" | "hostile" | "neutral";
  /** The subjects with which it is kindly, whatever its intent. */
  helps?: readonly string[];
  /** What the editor starts it with. Its amount is 1 if this doesn't say. */
  first?: { amount?: string; per?: number; subject?: string };
  /** The ids that its `subject` may be, by the group of words that names them. An empty id means any. */
  subjects?: Readonly<Record<string, readonly string[]>>;
  /** The editor's further fields. */
  fields?: readonly ("spread" | "ignoresArmor" | "text")[];
  /** Its amount is rolled anew each time that it acts, not once as it lands. */
  rollsEachTime?: true;
  /** At the end of each round it deals its amount, or heals it. */
  eachRound?: "damage" | "healing";
  /** It needs a d100 as it lands. */
  byChance?: true;
  /** It needs a hit location, unless it is spread over the body. */
  strikes?: true;
  /** Its amount is of hit points, which a Form rune multiplies and spreads, and by which the advisor measures a spell. */
  hitPoints?: "lost" | "regained";
  /** With an amount, its victim rolls INT × that each round to recover. */
  shakenOff?: true;
  /** It only tells the table something, and the GM does the rest. */
  forGm?: true;
  /** It may end a spell that runs on its target. */
  endsSpells?: true;
  /** A spell that does nothing else is not stopped by wards. */
  passesWards?: true;
  /** It counts as Countermagic, of a sort that a strong spell knocks down or of one that stands. */
  ward?: "falls" | "stands";
  /** It can turn a spell that comes at its holder, as `play/effects/turning-spells.ts` must then say. */
  turnsSpells?: true;
  /** It brings tokens: `amount` creatures, one from a corpse with `amount` hit points, a double, or an illusion. */
  summons?: "creatures" | "corpse" | "double" | "illusion";
  /** It has no amount, so the editor asks for none. */
  noAmount?: true;
  /** What it sets on its holder's token while it runs, by path. The distance is in the scene's units. */
  token?: (distance: number, subject: string) => Record<string, number | boolean>;
  /** It only meets an effect of another spell that has the same subject. */
  bySubject?: true;
  /** The id in `system.bonus` that its amount is added to while it runs. */
  bonus?: (subject: string) => string;
  /** The condition that it gives while it runs. */
  condition?: (subject: string) => string;
  /** Which of its sentences fits, where it has more than `does`. */
  wording?: (effect: EffectFigures) => string;
}
