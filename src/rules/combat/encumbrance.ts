/** What a load takes off every skill that rests on STR or DEX: 1% for each whole kg above fatigue points. */
export function loadPenalty(kilograms: number, fatiguePoints: number): number {
  // Weights are tenths and hundredths, whose sum can fall a hair short of a whole number.
  return Math.max(0, Math.floor(Math.round(kilograms * 1000) / 1000 - Math.max(0, fatiguePoints)));
}
