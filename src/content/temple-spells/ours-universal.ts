import { type WrittenSpell, effect } from "./written-spell.ts";

/** Our own spells that every temple teaches. */
export const OUR_UNIVERSAL_SPELLS: WrittenSpell[] = [
  {
    name: "Stinging Rebuke",
    instant: true,
    resistedBy: "pow",
    effects: [effect("damage", "1d3", { ignoresArmor: true })],
    description: "One sharp word, and a weal rises under the armour. Does 1d3 for each Intensity to one location.",
  },
  {
    name: "Hurled Shard",
    instant: true,
    effects: [effect("damage", "1d4")],
    description:
      "A sliver of black glass flies from the caster's sleeve. Does 1d4 for each Intensity; nobody can resist it, but armour counts.",
  },
  {
    name: "Closing of Wounds",
    instant: true,
    reach: "touch",
    effects: [effect("healing", "1d3")],
    description:
      "The first thing that a novice is trusted with. Heals 1d3 for each Intensity in the worst-hurt location.",
  },
  {
    name: "Distant Balm",
    basicCost: 2,
    instant: true,
    effects: [effect("healing", "1", { spread: "body" })],
    description:
      "A breath of cool resin reaches a friend across the field. Heals 1 point for each Intensity, over the whole body.",
  },
  {
    name: "Lacquered Skin",
    reach: "touch",
    effects: [effect("armor", "1")],
    description: "The skin takes on a hard red gloss. Gives 1 point of armour everywhere for each Intensity.",
  },
  {
    name: "Unpicking the Knot",
    instant: true,
    effects: [effect("dispel", "1")],
    description:
      "The caster finds the loose end of a spell and pulls. The newest spell on the target meets 1 point of dispelling for each Intensity.",
  },
  {
    name: "Circle of Chalk",
    basicCost: 2,
    reach: "touch",
    effects: [effect("countermagic", "1")],
    description:
      "A ring drawn on the brow turns lesser spells aside. Gives Countermagic of 1 point for each Intensity.",
  },
];
