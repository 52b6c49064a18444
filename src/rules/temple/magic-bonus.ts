/** The highest that a Magic Bonus can count for. At 0 or less, temple magic is out of reach. */
export function bonusCeiling(int: number, pow: number): number {
  return int + pow - 20;
}

/** A magician keeps the Bonus that they have earned, but it counts only up to the ceiling. */
export function effectiveMagicBonus(earned: number, int: number, pow: number): number {
  return Math.max(0, Math.min(earned, bonusCeiling(int, pow)));
}

export function isMagician(mag: number, int: number, pow: number): boolean {
  return mag >= 1 && bonusCeiling(int, pow) >= 1;
}

const HOURS_PER_SPELL_POINT = 50;

/** What it takes to learn a spell, and the skill that it starts at. */
export function spellLesson(basicCost: number, int: number): { hours: number; pow: number; skill: number } {
  return { hours: HOURS_PER_SPELL_POINT * Math.max(1, basicCost), pow: 1, skill: int };
}
