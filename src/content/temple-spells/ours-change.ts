import { type WrittenSpell, effect, boost, cure, condition } from "./written-spell.ts";

/** Our own spells for the temples of Change. */
export const OUR_CHANGE_SPELLS: WrittenSpell[] = [
  {
    name: "Stair into the Dark",
    temples: ["hruu"],
    basicCost: 2,
    resistedBy: "pow",
    effects: [
      boost("perception", "-20", { per: 0, from: 2, upTo: 3 }),
      effect("condition", "", { subject: "afraid", from: 4, upTo: 5 }),
      effect("condition", "", { subject: "blind", from: 6, upTo: 8 }),
      effect("condition", "", { subject: "paralysed", from: 9 }),
    ],
    description:
      "The victim's mind is led down, a step at a time. At Intensity 2 it loses 20% of its Perception skills; at 4 it is afraid instead, at 6 blind, and at 9 paralysed.",
  },
  {
    name: "Many-Legged Whisper",
    temples: ["wuru", "hruu"],
    basicCost: 2,
    resistedBy: "int",
    effects: [condition("befuddled", { recovery: "3" })],
    description:
      "Something scuttles behind every thought. The victim resists with INT, and is befuddled until it rolls INT × 3 at the end of a round.",
  },
  {
    name: "Blossom of the Pyre",
    temples: ["vimuhla"],
    basicCost: 4,
    instant: true,
    areaPerIntensity: 0.5,
    effects: [effect("damage", "1d6", { subject: "heat", per: 2 }), effect("ignite", "5")],
    description:
      "Flame opens like a flower, half a metre out for each Intensity. All within take 1d6 for each 2 Intensity, and have a 5% chance for each Intensity of catching fire.",
  },
  {
    name: "Patient Ember",
    temples: ["chiteng", "vimuhla"],
    basicCost: 3,
    resistedBy: "pow",
    effects: [effect("ongoingDamage", "1", { subject: "heat", per: 3, ignoresArmor: true })],
    description:
      "A coal lodges under the armour and will not be shaken out. Each round it burns one location for 1 point for each 3 Intensity.",
  },
  {
    name: "Azure Fetter",
    temples: ["ksarul"],
    basicCost: 5,
    resistedBy: "str",
    effects: [effect("condition", "", { subject: "paralysed" })],
    description:
      "Blue cords hold the victim as still as the sleeping god. The victim resists with STR, or is paralysed.",
  },
  {
    name: "Theft of the Sigil",
    temples: ["gruganu", "ksarul"],
    basicCost: 3,
    instant: true,
    resistedBy: "pow",
    effects: [effect("dispel", "2")],
    description:
      "The caster knows the hidden name of the foe's magic. The newest spell on a target that is overcome meets 2 points of dispelling for each Intensity.",
  },
  {
    name: "Tithe of the Worm",
    temples: ["sarku"],
    basicCost: 4,
    reach: "touch",
    resistedBy: "con",
    effects: [effect("ongoingDamage", "1", { per: 4, spread: "body", ignoresArmor: true })],
    description:
      "The grave collects a little in advance. The victim resists with CON, or takes 1 point of general damage each round for each 4 Intensity.",
  },
  {
    name: "Softening of the Sinews",
    temples: ["durritlamish", "sarku"],
    basicCost: 2,
    resistedBy: "con",
    effects: [boost("str", "-1")],
    description:
      "Muscle sags like old fruit. The victim resists with CON, or loses 1 STR for each Intensity while the spell lasts.",
  },
  {
    name: "Emerald Allure",
    temples: ["dlamelish"],
    reach: "touch",
    effects: [boost("app", "1"), boost("fastTalk", "5")],
    description: "Every lamp in the room becomes flattering. Adds 1 APP and 5% to Fast Talk for each Intensity.",
  },
  {
    name: "Reel of the Thirty-Two Steps",
    temples: ["hrihayal", "dlamelish"],
    basicCost: 2,
    instant: true,
    resistedBy: "dex",
    effects: [effect("disarm", "15"), effect("knockDown", "10")],
    description:
      "The victim, who resists with DEX, is spun through a dance too quick to follow. Each Intensity gives a 15% chance of dropping a weapon, and takes 10 off the DEX × 5 roll to stay up.",
  },
  {
    name: "Gloom's Own Cloak",
    temples: ["wuru"],
    basicCost: 3,
    reach: "self",
    effects: [
      effect("darkness", "1"),
      effect("sight", "3", { subject: "dark" }),
      boost("dodge", "5"),
      boost("hide", "10"),
    ],
    description:
      "For each Intensity the caster wears 1 m of darkness, sees 3 m without light, and gains 5% to Dodge and 10% to Hide.",
  },
  {
    name: "Beckoning from Below",
    temples: ["wuru"],
    instant: true,
    resistedBy: "siz",
    effects: [effect("pull", "2")],
    description:
      "Something takes the victim by the ankles. It resists with SIZ, or is dragged 2 m towards the caster for each Intensity.",
  },
  {
    name: "Courtesy of the Coals",
    temples: ["chiteng"],
    reach: "touch",
    effects: [cure("burning"), effect("armor", "3", { subject: "heat" })],
    description:
      "Fire knows its own. Puts the target out if it is burning, and stops 3 points of heat damage for each Intensity.",
  },
  {
    name: "Opening of the Furnace",
    temples: ["chiteng"],
    basicCost: 2,
    instant: true,
    resistedBy: "siz",
    effects: [effect("push", "2"), effect("ignite", "10")],
    description:
      "A blast of kiln air strikes a victim, who resists with SIZ. Each Intensity drives it back 2 m, and gives a 10% chance that it catches fire.",
  },
  {
    name: "Siphon of the Black Blade",
    temples: ["gruganu"],
    basicCost: 2,
    instant: true,
    resistedBy: "pow",
    effects: [effect("drain", "1d3", { subject: "mp" })],
    description:
      "The victim's reserves run down the edge of a sword that isn't there. Moves 1d3 MP for each Intensity from the victim to the caster.",
  },
  {
    name: "Knock at the Far Door",
    temples: ["gruganu"],
    basicCost: 4,
    instant: true,
    resistedBy: "pow",
    effects: [effect("teleport", "5", { subject: "toCaster" })],
    description:
      "The target opens a door that wasn't there, and steps out beside the caster from up to 5 m away for each Intensity.",
  },
  {
    name: "Invitation Not to Be Refused",
    temples: ["hrihayal"],
    basicCost: 5,
    resistedBy: "pow",
    effects: [
      condition("controlled", { recovery: "2", affects: "reasoning" }),
      boost("int", "-1", { per: 2, affects: "reasoning" }),
    ],
    description:
      "A reasoning victim obeys the caster until it rolls INT × 2 at the end of a round. Meanwhile it loses 1 INT for each 2 Intensity.",
  },
  {
    name: "Borrowed Grace",
    temples: ["hrihayal"],
    basicCost: 2,
    reach: "touch",
    resistedBy: "pow",
    effects: [effect("drain", "1", { subject: "dex" })],
    description:
      "One partner leaves the dance lighter, and the other lame. Moves 1 DEX for each Intensity from the victim to the caster, until the spell ends.",
  },
];
