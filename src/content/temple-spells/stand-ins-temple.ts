import { type SpellDetails, effect, cure, boost, condition } from "./written-spell.ts";

const MELEE = { subject: "melee" };
const REASONING = { affects: "reasoning" } as const;

/** Our own effects for Sandy Petersen's temple spells, where his aren't known or are only for a GM to judge. */
export const TEMPLE_STAND_INS: SpellDetails = {
  Climatisation: {
    effects: [effect("armor", "1", { subject: "heat" }), effect("armor", "1", { subject: "cold" })],
    description: "It also stops 1 point of heat or cold damage for each Intensity.",
  },
  "Fulguration of Immanent Grandeur": {
    reach: "meters",
    instant: true,
    effects: [effect("damage", "1d3", { subject: "heat", affects: "foes" })],
    description:
      "Lightning leaps from the caster to every foe in range, and spares friends. It does 1d3 for each Intensity to one location. Armour counts.",
  },
  "Glorious Call": {
    effects: [cure("afraid", { affects: "friends" }), effect("weaponChance", "3", { affects: "friends" })],
    description: "The caster and friends in range lose their fear, and attack at 3% more for each Intensity.",
  },
  "Hebetation of the Intellect": {
    resistedBy: "pow",
    effects: [boost("int", "-1", REASONING)],
    description:
      "Thought thickens like cold fat. A reasoning victim loses 1 INT for each Intensity, and the skill and Magic Bonus that rest on it.",
  },
  Metastasis: {
    instant: true,
    resistedBy: "pow",
    effects: [effect("teleport", "10", { subject: "swap" })],
    description: "The caster changes places with a target up to 10 m away for each Intensity.",
  },
  Necrofacture: {
    reach: "touch",
    effects: [effect("raise", "2", { subject: "boneservant", affects: "dead" })],
    description:
      "The bones climb out of a corpse as a Bone Servant with 2 hit points for each Intensity. It obeys the caster until the spell ends.",
  },
  "Negation of Unstability": {
    reach: "touch",
    instant: true,
    effects: [
      cure("befuddled"),
      cure("blind", { from: 2 }),
      cure("paralysed", { from: 3 }),
      cure("controlled", { from: 4 }),
    ],
    description:
      "Puts the target back as it should be. Ends befuddlement; from Intensity 2 blindness too, from 3 paralysis, and from 4 another's control.",
  },
  Risibility: {
    effects: [effect("weaponChance", "-5", REASONING), effect("knockDown", "5", REASONING)],
    description:
      "Those who are overcome can't stop laughing. For each Intensity they attack at 5% less, and take 5 off a DEX × 5 roll to stay on their feet.",
  },
  "Summoning of the Spectral Hosts": {
    reach: "self",
    effects: [effect("summon", "1", { subject: "spectre", per: 4, plus: "1" })],
    description:
      "Calls one Spectre, and one more for each 4 Intensity. They obey the caster, and fade when the spell ends.",
  },
  "Swift Thrust of Death": {
    reach: "touch",
    effects: [effect("weaponDamage", "1d6", { ...MELEE, per: 3 }), boost("dex", "1", { per: 3 })],
    description: "For each 3 Intensity, the target's melee weapons do 1d6 more damage and it gains 1 DEX.",
  },
  Tremulation: {
    instant: true,
    areaPerIntensity: 1,
    effects: [effect("knockDown", "10")],
    description:
      "The ground bucks for 1 m around for each Intensity. All on it roll DEX × 5, less 10 for each Intensity, or fall.",
  },
  Vermiculation: {
    resistedBy: "con",
    effects: [condition("prone", { affects: "living" }), boost("dex", "-1", { affects: "living" })],
    description:
      "The bones of a living victim, who resists with CON, go soft as a worm. It lies prone while the spell lasts, and loses 1 DEX for each Intensity.",
  },
  "Weapon of the Prince of Valor": {
    reach: "touch",
    effects: [effect("weaponChance", "5", MELEE), effect("weaponDamage", "1", MELEE), effect("light", "1")],
    description: "The target's melee weapons shine scarlet. Each Intensity adds 5% to hit, 1 damage and 1 m of light.",
  },
  "Well That Waters the World": {
    areaPerIntensity: 0.5,
    effects: [cure("burning"), effect("regeneration", "1", { per: 6, affects: "living" })],
    description:
      "A spring wells up, half a metre out for each Intensity. It puts out whoever is burning, and the living whom it wets heal 1 point each round for each 6 Intensity.",
  },
  "Winged Disk of the Lord of the Sun": {
    reach: "touch",
    effects: [condition("flying"), effect("speed", "6")],
    description:
      "A disk of gold bears the target into the air. It flies, at 6 m a round more than its Move for each Intensity.",
  },
  Zoification: {
    reach: "touch",
    resistedBy: "pow",
    effects: [boost("str", "2"), effect("armor", "1", { per: 2 }), boost("track", "10"), condition("silenced")],
    description:
      "The target grows a beast's thews, hide and muzzle. It gains 2 STR and 10% to Track for each Intensity and 1 point of armour for each 2, but can't cast.",
  },
};
