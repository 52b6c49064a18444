import { type SpellDetails, effect, note, condition } from "./written-spell.ts";

/** What could be confirmed beyond the index. The figures are Sandy Petersen's, and the words are ours. */
export const PETERSEN_FACTS: SpellDetails = {
  Alleviation: {
    reach: "touch",
    instant: true,
    effects: [effect("curePoison", "1d6")],
    description: "Takes 1d6 POT for each Intensity off the poison in the patient.",
  },
  "Breath of the Goddess": {
    reach: "touch",
    areaPerIntensity: 1,
    effects: [
      note("Either air or a vacuum around the caster. For air, target nobody; a vacuum harms the caster too"),
      effect("damage", "1dN", { per: 0 }),
    ],
    description:
      "Makes good air, or a vacuum, for 1 m around the caster for each Intensity. A vacuum does one die of damage, with as many sides as the Intensity, to all within it and to the caster. For a vacuum, target the caster.",
  },
  "Bulwark of Amber": {
    reach: "self",
    effects: [effect("absorb", "1")],
    description:
      "A spell of less Intensity than the Bulwark gives the caster 1 MP for each of its own Intensity. We rule that it then does nothing else.",
  },
  Climatisation: {
    reach: "self",
    effects: [note("Metres of the globe that shelters from weather between −40 and 60 °C", "1")],
    description: "A globe of 1 m for each Intensity shelters the caster from weather between −40 and 60 °C.",
  },
  Depuration: {
    reach: "touch",
    instant: true,
    effects: [effect("corrode", "1")],
    description:
      "Halves for good the armour points of up to 1 kg of steel for each Intensity. It takes the target's steel armour and weapons whole, the heaviest that it can first.",
  },
  Doomkill: { reach: "ranged", instant: true, resistedBy: "pow" },
  Envenomisation: {
    reach: "touch",
    resistedBy: "pow",
    effects: [effect("poison", "", { subject: "dormant", per: 0 })],
    description:
      "Puts a poison in the victim, with a POT of the caster's POW. While the spell lasts the caster may set it off, and the victim dies 2 rounds later. Alleviation cures it, and Disenchantment does not.",
  },
  "Eradicator of Veracity": {
    reach: "touch",
    instant: true,
    effects: [
      note("Deceives about an object's history. What false past does it show?", "", { from: 3, upTo: 4 }),
      note("Deceives about a spell on an object. What does the spell seem to be?", "", { from: 5, upTo: 6 }),
      note("Deceives about a being's magic. What does its magic seem to be?", "", { from: 7 }),
    ],
    description:
      "Deceives about an object's history at Intensity 3, about a spell on an object at 5, and about a being's magic at 7. The GM judges who is taken in.",
  },
  Fructification: {
    reach: "touch",
    instant: true,
    effects: [note("Is it enough to make this fertile? A plant takes 1. Its Intensity", "1")],
    description:
      "Makes a living thing fertile. Intensity 1 is enough for a plant; the GM judges what more is needed for anything else.",
  },
  "Glorious Call": {
    reach: "meters",
    effects: [note("Morale gained", "1", { affects: "friends" })],
    description: "Those around the caster gain 1 morale for each Intensity.",
  },
  "Higher Mastery": {
    reach: "touch",
    effects: [effect("mastery", "", { per: 0 })],
    description:
      "Doubles attack and parry with one type of weapon: the one that is in the target's hand as the spell lands.",
  },
  "Hymnal of the Lord of Light": {
    reach: "self",
    areaPerIntensity: 1,
    effects: [
      effect("light", "1", { affects: "caster" }),
      effect("ongoingDamage", "1d3", { per: 0, spread: "body", ignoresArmor: true, affects: "undead" }),
      condition("dazzling", { affects: "caster" }),
    ],
    description:
      "The caster stands in a light 2 m across for each Intensity. The undead who are in it as it is cast take 1d3 each round. Those of Change are blind against the caster: we rule that whoever follows a god of Change attacks the caster, and defends against the caster, at −75%.",
  },
  "Perfected Gem of Obliteration": {
    reach: "touch",
    qualifiers: ["duration in a unit of its own"],
    effects: [
      note("Who sets the trap off? Damage to them", "8d6", { per: 0 }),
      note("Who else is within 3 m? Damage to each", "4d6", { per: 0 }),
    ],
    description:
      "Sets a trap that does 8d6 to whoever sets it off, and 4d6 to others within 3 m. The GM says when it goes off.",
  },
  "Replication of Heroes": {
    reach: "touch",
    effects: [effect("double", "", { per: 0 })],
    description:
      "Makes a double of somebody other than the caster, with half their hit points and half their POW. It needs 5 kg of metal or more.",
  },
  Risibility: {
    reach: "meters",
    resistedBy: "pow",
    description: "Acts on the minds of the intelligent beings around the caster.",
  },
};
