import { type SpellDetails, effect, boost, note, condition, cure } from "./written-spell.ts";

const MELEE = { subject: "melee" };
const MISSILE = { subject: "missile" };

/** Our own effects for Sandy Petersen's common spells, where his aren't known. */
export const COMMON_STAND_INS: SpellDetails = {
  Acceleration: {
    reach: "touch",
    effects: [effect("speed", "6"), boost("dex", "1", { per: 2, from: 2 })],
    description: "Adds 6 m a round to Move for each Intensity, and 1 DEX for each 2.",
  },
  Adornment: {
    reach: "touch",
    effects: [boost("orate", "10"), boost("sing", "10")],
    description:
      "Plumes, paint and a golden voice, fit for any festival. Adds 10% for each Intensity to Orate and Sing.",
  },
  Artfulness: {
    reach: "touch",
    effects: [boost("manipulation", "10"), boost("craft", "10")],
    description: "The fingers know the work. Adds 10% for each Intensity to Craft and to Manipulation skills.",
  },
  Benefaction: {
    reach: "touch",
    effects: [
      effect("regeneration", "1", { per: 3 }),
      effect("curePoison", "1"),
      effect("cureDisease", "", { per: 0 }),
    ],
    description:
      "Ends every disease, takes 1 POT of poison off for each Intensity, and heals 1 point each round for each 3.",
  },
  "Blade of Inexorable Disjection": {
    reach: "touch",
    effects: [effect("weaponPiercing", "1", MELEE), effect("weaponDamage", "1", { ...MELEE, per: 2 })],
    description:
      "The target's melee weapons part armour like cloth. They pass 1 point of it for each Intensity, and do 1 more damage for each 2.",
  },
  "Blessing of the Planes": {
    reach: "touch",
    instant: true,
    effects: [effect("lend", "4", { subject: "mp" })],
    description: "The caster pours up to 4 of their own MP for each Intensity into another magician.",
  },
  Comprehension: {
    reach: "self",
    effects: [note("What does the speech or writing say? The caster follows it as with a skill of", "10")],
    description:
      "The caster follows any speech or writing as if with a skill of 10% for each Intensity. The GM says what is understood.",
  },
  Derangement: {
    resistedBy: "pow",
    effects: [condition("befuddled", { affects: "reasoning" }), effect("disarm", "5", { affects: "reasoning" })],
    description:
      "A reasoning victim is befuddled until the spell ends or it is attacked, and has a 5% chance for each Intensity of throwing its weapon away.",
  },
  Dessication: {
    resistedBy: "con",
    effects: [boost("con", "-1", { affects: "living" })],
    description:
      "Draws the water out of living flesh. The victim resists with CON, or loses 1 CON for each Intensity, and the hit points that go with it.",
  },
  Doomkill: {
    effects: [effect("damage", "1d4", { spread: "body", ignoresArmor: true })],
    description:
      "A victim who is overcome takes 1d4 for each Intensity off its total hit points, at once and whatever its armour.",
  },
  "Empowering and Enervation": {
    resistedBy: "pow",
    effects: [boost("str", "2", { affects: "friends" }), effect("weaponDamage", "-1", { ...MELEE, affects: "foes" })],
    description:
      "The caster or a friend gains 2 STR for each Intensity. A foe who is overcome does 1 less damage in melee for each.",
  },
  "Enhancement and Debilitation": {
    resistedBy: "pow",
    effects: [boost("con", "1", { affects: "friends" }), boost("dex", "-1", { affects: "foes" })],
    description: "The caster or a friend gains 1 CON for each Intensity. A foe who is overcome loses 1 DEX for each.",
  },
  Excellence: {
    reach: "touch",
    effects: [effect("weaponChance", "10", MISSILE)],
    description: "The eye and the arrow agree. Adds 10% for each Intensity to attacks with missiles.",
  },
  "Far-Seeing": {
    reach: "self",
    effects: [effect("sight", "10", { subject: "dark" }), boost("scan", "10")],
    description: "For each Intensity, the caster sees 10 m in the dark and gains 10% to Scan.",
  },
  Guarding: {
    reach: "touch",
    effects: [boost("parry", "5"), boost("dodge", "5"), effect("resistance", "1", { per: 2 })],
    description:
      "An unseen sentry gives warning. Adds 5% for each Intensity to Dodge and every parry, and 1 for each 2 to resisting spells.",
  },
  "Hands of Kra the Mighty": {
    resistedBy: "str",
    effects: [condition("bound"), effect("ongoingDamage", "1d4", { per: 4 })],
    description:
      "Great hands close on a victim, who resists with STR. It can't move, and each round is squeezed in one location for 1d4 for each 4 Intensity. Armour counts.",
  },
  Intrepidity: {
    reach: "touch",
    effects: [cure("afraid"), effect("weaponChance", "10", MELEE), boost("parry", "-5")],
    description:
      "Ends fear, and caution with it. For each Intensity, adds 10% to melee attacks and takes 5% off parries.",
  },
  "Missile of Mettalja": {
    reach: "touch",
    effects: [
      effect("weaponDamage", "1d3", { ...MISSILE, per: 2 }),
      effect("weaponPiercing", "1", { ...MISSILE, per: 2 }),
    ],
    description:
      "The target's missiles fly white-hot. For each 2 Intensity they do 1d3 more damage and pass 1 point of armour.",
  },
  "Necromantic Domination": {
    resistedBy: "pow",
    effects: [condition("controlled", { affects: "undead" }), effect("weaponChance", "5", { affects: "undead" })],
    description: "One of the undead that is overcome obeys the caster, and attacks at 5% more for each Intensity.",
  },
  Pestilence: {
    instant: true,
    resistedBy: "con",
    effects: [effect("disease", "1", { subject: "con", per: 3, affects: "living" })],
    description:
      "A living victim resists with CON, or catches a disease that eats CON: a point a week at Intensity 3, a day at 6, an hour at 9 and a minute at 12.",
  },
  Prorogation: {
    resistedBy: "pow",
    effects: [effect("speed", "-6"), boost("dodge", "-10")],
    description:
      "Everything that the victim does is put off a little. For each Intensity it loses 6 m a round of Move and 10% of Dodge.",
  },
  Reanimation: {
    reach: "touch",
    effects: [effect("raise", "2", { subject: "walkingcorpse", affects: "dead" })],
    description:
      "A corpse rises as a Walking Corpse with 2 hit points for each Intensity. It obeys the caster until the spell ends.",
  },
  Sagacity: {
    reach: "self",
    effects: [boost("evaluate", "15"), boost("search", "15"), boost("humanLore", "15")],
    description:
      "The caster sees what things and people are worth. Adds 15% for each Intensity to Evaluate, Search and Human Lore.",
  },
  "Silver Halo of Soul-Stealing": {
    resistedBy: "pow",
    effects: [effect("drain", "1", { subject: "pow" })],
    description:
      "A ring of light lifts from the victim's head and settles on the caster's. It moves 1 POW for each Intensity, until the spell ends.",
  },
  "Speculum of Retribution": {
    reach: "self",
    effects: [effect("reflect", "1")],
    description:
      "A harmful spell that would land on the caster lands on its own caster, if it has no more MP than the mirror has Intensity. The mirror then breaks.",
  },
  Stealth: {
    reach: "touch",
    effects: [boost("stealth", "10")],
    description: "Footfalls and shadows keep to themselves. Adds 10% for each Intensity to Hide and Sneak.",
  },
  "The Radiant Gaze": {
    resistedBy: "pow",
    effects: [effect("weaponChance", "-5"), condition("blind", { from: 6 })],
    description:
      "The caster's eyes blaze. A victim who is overcome attacks at 5% less for each Intensity, and from Intensity 6 is blind as well.",
  },
  Tranquilization: {
    resistedBy: "pow",
    areaPerIntensity: 0.5,
    effects: [cure("afraid"), effect("weaponChance", "-10")],
    description:
      "Nobody within half a metre for each Intensity can quite remember the quarrel. Those who are overcome lose their fear, and attack at 10% less for each Intensity.",
  },
  "Vapor of Death": {
    instant: true,
    areaPerIntensity: 0.5,
    effects: [effect("poison", "2", { subject: "fast", affects: "living" })],
    description:
      "A yellow fume spreads half a metre for each Intensity. The living in it breathe a fast poison of 2 POT for each Intensity.",
  },
};
