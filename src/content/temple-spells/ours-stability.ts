import { type WrittenSpell, effect, condition, boost } from "./written-spell.ts";

/** Our own spells for the temples of Stability. */
export const OUR_STABILITY_SPELLS: WrittenSpell[] = [
  {
    name: "Noon Without Shadow",
    temples: ["hnalla"],
    basicCost: 3,
    areaPerIntensity: 1,
    resistedBy: "pow",
    effects: [effect("condition", "", { subject: "blind" })],
    description:
      "White light stands on every side at once. Blinds all whom it overcomes within 1 m for each Intensity.",
  },
  {
    name: "Serene Indifference",
    temples: ["dra"],
    basicCost: 2,
    reach: "self",
    effects: [effect("shield", "1"), boost("perception", "-10", { per: 0 })],
    description:
      "The caster stops caring, and magic finds nothing to hold. Gives 1 point of Countermagic for each Intensity, which is never knocked down, and −10% to Perception skills.",
  },
  {
    name: "Thunder of the Vanguard",
    temples: ["karakan"],
    basicCost: 2,
    instant: true,
    resistedBy: "siz",
    effects: [effect("damage", "1d6", { per: 2 }), effect("knockDown", "5")],
    description:
      "The shock of a charging legion falls on one foe, who resists with SIZ. Does 1d6 for each 2 Intensity; the victim then rolls DEX × 5, less 5 for each Intensity, or falls.",
  },
  {
    name: "Veteran's Wrist",
    temples: ["chegarra", "karakan"],
    reach: "touch",
    effects: [boost("attack", "5"), boost("parry", "5")],
    description:
      "The arm remembers campaigns that it never fought. Adds 5% for each Intensity to every attack and parry.",
  },
  {
    name: "Lamp of the Archive",
    temples: ["thumis"],
    basicCost: 2,
    reach: "touch",
    effects: [boost("int", "1", { per: 2 }), boost("knowledge", "5")],
    description:
      "Everything once read comes back to hand. Adds 1 INT for each 2 Intensity, and 5% for each Intensity to Knowledge skills.",
  },
  {
    name: "Vigil of the Grey Physician",
    temples: ["ketengku", "thumis"],
    basicCost: 4,
    instant: true,
    reach: "touch",
    ritualMinutes: 120,
    effects: [effect("healing", "1d6", { spread: "body" })],
    description:
      "A ritual of two hours, with washing, splints and recitation. Heals 1d6 for each Intensity, over the whole body.",
  },
  {
    name: "Ferryman's Lullaby",
    temples: ["belkhanu"],
    basicCost: 3,
    resistedBy: "pow",
    effects: [effect("condition", "", { subject: "asleep" })],
    description:
      "The hearer drifts a little way towards the farther shore, and sleeps until the spell ends or it is wounded.",
  },
  {
    name: "Barring of the Threshold",
    temples: ["qon", "belkhanu"],
    basicCost: 3,
    reach: "touch",
    effects: [effect("armor", "1", { per: 2 }), effect("shield", "1", { per: 2 })],
    description:
      "The guardian of the dead stands briefly over the living. Each 2 Intensity give 1 point of armour and 1 of Countermagic that is never knocked down.",
  },
  {
    name: "First Rain",
    temples: ["avanthe"],
    basicCost: 3,
    instant: true,
    reach: "meters",
    effects: [effect("healing", "1d3", { per: 3, spread: "body" })],
    description:
      "A warm shower falls on friend and foe around the caster. Heals each of them 1d3 for each 3 Intensity.",
  },
  {
    name: "Step of the Lone Dancer",
    temples: ["dilinala"],
    reach: "self",
    effects: [boost("dodge", "10")],
    description: "No hand can quite reach her. Adds 10% for each Intensity to the caster's Dodge.",
  },
  {
    name: "Draught of Bitter Bark",
    temples: ["ketengku"],
    basicCost: 2,
    instant: true,
    reach: "touch",
    effects: [effect("cureDisease", "", { per: 0 }), effect("healing", "1", { per: 2, spread: "body" })],
    description: "It tastes as if it must be doing good. Ends every disease, and heals 1 point for each 2 Intensity.",
  },
  {
    name: "Physician's Sleep",
    temples: ["ketengku"],
    basicCost: 2,
    reach: "touch",
    resistedBy: "pow",
    effects: [condition("asleep"), effect("regeneration", "1", { per: 2 })],
    description:
      "The patient sleeps, and heals 1 point each round for each 2 Intensity. A wound wakes it, and ends the spell.",
  },
  {
    name: "Lantern of the Last Road",
    temples: ["qon"],
    basicCost: 2,
    reach: "touch",
    effects: [effect("light", "2"), effect("sight", "2", { subject: "invisible" })],
    description:
      "A yellow flame walks ahead of the target. It lights 2 m for each Intensity, and shows the target whatever is invisible there.",
  },
  {
    name: "Writ of Return",
    temples: ["qon"],
    basicCost: 3,
    instant: true,
    effects: [
      effect("damage", "1d6", { spread: "body", ignoresArmor: true, affects: "undead" }),
      effect("drain", "1d3", { subject: "mp", affects: "spirit" }),
    ],
    description:
      "The dead are reminded where they belong. For each Intensity, one of the undead takes 1d6 past armour, or a spirit gives up 1d3 MP to the caster.",
  },
];
