import { type SpellDetails, effect, cure, boost, note, condition } from "./written-spell.ts";

/** Our own effects for Sandy Petersen's universal spells, where his aren't known. */
export const UNIVERSAL_STAND_INS: SpellDetails = {
  "Control of Self": {
    reach: "self",
    effects: [effect("resistance", "1"), cure("afraid")],
    description:
      "The caster masters breath and pulse. Ends fear, and adds 1 for each Intensity to whatever the caster resists a spell with.",
  },
  Demonology: {
    reach: "self",
    effects: [effect("summon", "1", { subject: "thresholddemon", per: 8 })],
    description: "Calls a Threshold Demon for each 8 Intensity. It obeys the caster, and leaves when the spell ends.",
  },
  Disenchantment: {
    instant: true,
    effects: [effect("dispel", "1", { subject: "all" })],
    description: "Every spell on the target, good or bad, meets 1 point of dispelling for each Intensity.",
  },
  Execration: {
    resistedBy: "pow",
    effects: [
      boost("attack", "-4"),
      boost("parry", "-4"),
      boost("agility", "-4"),
      effect("resistance", "-1", { per: 3 }),
    ],
    description:
      "A formal curse, by name and lineage. For each Intensity the victim loses 4% of every attack, parry and Agility skill, and for each 3 it resists spells at 1 less.",
  },
  Favouring: {
    reach: "touch",
    effects: ["agility", "communication", "manipulation", "perception", "stealth"].map((skills) => boost(skills, "4")),
    description:
      "Small things go right. Adds 4% for each Intensity to Agility, Communication, Manipulation, Perception and Stealth skills.",
  },
  Inscription: {
    reach: "touch",
    instant: true,
    effects: [note("Which of the caster's spells is written down, to be read out once? Its most MP", "1", { per: 2 })],
    description:
      "Writes down a spell that the caster knows, of up to 1 MP for each 2 Intensity, to be read out once. The GM makes the scroll as a device with one charge.",
  },
  Invisibility: {
    reach: "touch",
    effects: [condition("invisible"), boost("sneak", "3")],
    description:
      "The target can't be seen, and is attacked as an unseen target. It also gains 3% to Sneak for each Intensity.",
  },
  "Light and Darkness": {
    resistedBy: "pow",
    effects: [
      effect("light", "3", { affects: "friends" }),
      effect("darkness", "1", { affects: "foes" }),
      effect("weaponChance", "-10", { subject: "missile", affects: "foes" }),
    ],
    description:
      "On the caster or a friend, it sheds light for 3 m for each Intensity. A foe who is overcome is wrapped in 1 m of darkness, and loses 10% with missiles, for each Intensity.",
  },
  "Muniments of Excellence": {
    reach: "touch",
    effects: [effect("wornArmor", "1"), effect("shield", "1", { per: 2 })],
    description:
      "Seals of the god appear on every plate and strap. Worn armour gains 1 point for each Intensity, and its wearer 1 point of Countermagic for each 2, which is never knocked down.",
  },
  Nutrification: {
    reach: "touch",
    instant: true,
    effects: [effect("conjure", "1", { text: "Temple bread (a day's food)" })],
    description: "Puts a day's plain food in the target's pack for each Intensity.",
  },
  "Perception of the Energies": {
    reach: "self",
    effects: [
      effect("sight", "5", { subject: "invisible" }),
      note("What is enchanted here? The caster sees it glow within this many metres", "5"),
    ],
    description: "The caster sees the invisible, and the glow of anything enchanted, within 5 m for each Intensity.",
  },
  Revivication: {
    reach: "touch",
    instant: true,
    effects: [effect("revive", "2", { affects: "dead" })],
    description: "Heals a corpse by 2 points for each Intensity. If that brings it above 0 hit points, it lives.",
  },
  "Seal Upon the Powers": {
    resistedBy: "pow",
    effects: [effect("dispel", "1", { subject: "all", per: 2 }), condition("silenced")],
    description:
      "The victim can cast nothing while the seal lasts, and every spell on it meets 1 point of dispelling for each 2 Intensity.",
  },
  Soporiferousness: {
    resistedBy: "pow",
    areaPerIntensity: 0.5,
    effects: [condition("asleep", { recovery: "1", affects: "living" })],
    description:
      "The living within half a metre for each Intensity fall asleep if they are overcome. Each wakes when it is wounded, or on a roll of INT × 1 at the end of a round.",
  },
  "Sphere of Impermeable Quiescence": {
    reach: "self",
    effects: [
      effect("armor", "2"),
      effect("shield", "2"),
      condition("bound"),
      condition("silenced"),
      boost("attack", "-20"),
    ],
    description:
      "Nothing gets in, and little gets out. For each Intensity the caster gains 2 points of armour and 2 of lasting Countermagic and loses 20% of every attack, and can neither move nor cast.",
  },
  Terrorization: {
    resistedBy: "pow",
    areaPerIntensity: 1,
    effects: [condition("afraid", { affects: "foes" }), effect("push", "1", { per: 2, affects: "foes" })],
    description:
      "Foes within 1 m for each Intensity are afraid if they are overcome, and recoil from the caster by 1 m for each 2 Intensity.",
  },
  Transportation: {
    instant: true,
    effects: [effect("teleport", "10", { subject: "toTarget" })],
    description:
      "The caster vanishes and appears beside the target, or with no target at a chosen place, up to 10 m away for each Intensity. Walls stop it.",
  },
  Vallation: {
    reach: "self",
    areaPerIntensity: 0.5,
    effects: [effect("armor", "1", { per: 2, affects: "friends" }), effect("push", "1", { per: 2, affects: "foes" })],
    description:
      "A rampart of force swells to half a metre for each Intensity. For each 2 Intensity, the caster and friends within it gain 1 point of armour, and foes are thrust out by 1 m.",
  },
  "Zoic Domination": {
    resistedBy: "pow",
    effects: [condition("controlled", { affects: "beast" }), effect("weaponChance", "3", { affects: "beast" })],
    description: "A beast that is overcome obeys the caster, and attacks at 3% more for each Intensity.",
  },
};
