/** The nine places where the texts can be read two ways. Each is off by default; on, it takes the other reading. */
export const HOUSE_RULES = [
  /** Fertile and barren land leave rune sorcery alone. */
  "sorceryIgnoresLand",
  /** The Magic Bonus caps the MP paid in this land, not the MP in the spell. */
  "capAfterLand",
  /** An attack spell matches the MP left after paying for it. */
  "resistAfterPaying",
  /** A rune spell gains 100 m for each point of range. */
  "longRuneRange",
  /** Stasis gives 10 minutes a point up to 6 points, then doubles. */
  "longStasis",
  /** Each spare point of Movement adds a d10 to hit, not a flat 10. */
  "rolledAccuracy",
  /** A sacrifice gives 1d10%, not 1d6%. */
  "largeSacrificeDie",
  /** A sacrifice costs skill in the opposed runes. */
  "opposedRuneLoss",
  /** An explosion does a d10 for each matched point, not one in all. */
  "scaledExplosion",
] as const;

export type HouseRules = Record<(typeof HOUSE_RULES)[number], boolean>;
