import { boost, condition, packedSpell } from "../temple-spells/written-spell.ts";

/** Spells of our own that no temple teaches, and so no compendium of spells holds. */
export const POWERS = [
  packedSpell(
    {
      name: "Ssú Hypnosis",
      list: "temple",
      basicCost: 2,
      reach: "ranged",
      resistedBy: "pow",
      description: "<p>The victim stands still, and rolls INT × 3 each round to look away. This spell is our own.</p>",
      effects: [condition("paralysed", { recovery: "3", affects: "reasoning", origin: "ours" })],
    },
    "ours",
  ),
  packedSpell(
    {
      name: "Breath of the Sealed City",
      list: "temple",
      basicCost: 2,
      reach: "ranged",
      resistedBy: "con",
      description: "<p>The victim retches, and loses 10% in attack for each Intensity. This spell is our own.</p>",
      effects: [boost("attack", "-10", { affects: "living", origin: "ours" })],
    },
    "ours",
  ),
];
