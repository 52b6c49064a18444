import { GIVEN_CONDITIONS } from "../conditions/conditions.ts";
import { DISEASE_TARGETS } from "../conditions/disease.ts";
import { DORMANT } from "../conditions/poison.ts";
import { CHARACTERISTICS, BODY_AND_MIND } from "../core/characteristics.ts";
import { formatDice } from "../core/dice.ts";
import { isOneOf, keysOf } from "../core/records.ts";
import { CATEGORIES, SKILLS } from "../core/skills.ts";
import type { EffectFigures, EffectTraits } from "./traits.ts";

const NATURES = { Nature: ["", "heat", "cold"] };
const WEAPONS = { WeaponReach: ["", "melee", "missile"] };

const bySubject = ({ subject }: EffectFigures): string => (subject ? "withSubject" : "does");
const byAmount = ({ dice }: EffectFigures): string => (formatDice(dice) === "0" ? "does" : "withAmount");

const HARM = {
  intent: "hostile",
  subjects: NATURES,
  fields: ["spread", "ignoresArmor"],
  wording: bySubject,
} as const satisfies EffectTraits;

const ON_WEAPONS = {
  lasts: true,
  intent: "unlessNegative",
  subjects: WEAPONS,
  wording: bySubject,
} as const satisfies EffectTraits;

const NO_AMOUNT = { noAmount: true, first: { amount: "", per: 0 } } as const;

const TRANSFER = {
  lands: true,
  lastsWith: BODY_AND_MIND,
  subjects: { Transfers: ["mp"], Stat: BODY_AND_MIND },
  first: { subject: "mp" },
} as const;

/** Each is a creature of the foes compendium, by its key there. */
const SUMMONING = {
  lasts: true,
  lands: true,
  subjects: { Summoned: ["thresholddemon", "spectre", "walkingcorpse", "boneservant"] },
} as const;

/** Every kind of effect that a spell, a device or a creature's attack can have. */
const KINDS = {
  /** `amount` points of damage, placed by `spread`. */
  damage: { ...HARM, lands: true, strikes: true, hitPoints: "lost", first: { amount: "1d3" } },
  /** `amount` points of damage at the end of each round. */
  ongoingDamage: { ...HARM, lasts: true, eachRound: "damage", rollsEachTime: true },
  /** `amount` points healed, placed by `spread`. */
  healing: { lands: true, intent: "kindly", fields: ["spread"], hitPoints: "regained", first: { amount: "1d3" } },
  /** Knocks back as `amount` points of damage would. */
  knockback: { lands: true, intent: "hostile", byChance: true },
  /** The target rolls DEX × 5, less `amount`, or falls. */
  knockDown: { lands: true, intent: "hostile", byChance: true, first: { amount: "5" } },
  /** An `amount`% chance that the target drops its weapon. */
  disarm: { lands: true, intent: "hostile", byChance: true, first: { amount: "10" } },
  /** An `amount`% chance that the location hit catches fire, if it can burn. */
  ignite: { lands: true, intent: "hostile", byChance: true, strikes: true, first: { amount: "5" } },
  /** Adds `amount` to a characteristic, a skill or a skill category. */
  boost: {
    lasts: true,
    intent: "unlessNegative",
    subjects: { Stat: CHARACTERISTICS, SkillsOf: CATEGORIES, Skill: Object.keys(SKILLS) },
    first: { subject: "str" },
    bySubject: true,
    bonus: (subject) => subject,
    wording: ({ subject }) => (isOneOf(CHARACTERISTICS, subject) ? "does" : "toSkill"),
  },
  condition: {
    lasts: true,
    intent: "hostile",
    subjects: { Condition: GIVEN_CONDITIONS },
    first: { subject: "asleep", amount: "", per: 0 },
    lands: true,
    helps: ["invisible", "dazzling", "trueSight", "flying", "hasted"],
    shakenOff: true,
    bySubject: true,
    condition: (subject) => subject,
    wording: byAmount,
  },
  /** Adds `amount`% to the target's attacks with these weapons. */
  weaponChance: { ...ON_WEAPONS, first: { amount: "5" } },
  /** Adds `amount` to the damage of each hit with these weapons. */
  weaponDamage: { ...ON_WEAPONS, rollsEachTime: true },
  /** These weapons pass `amount` points of armour. */
  weaponPiercing: { ...ON_WEAPONS, intent: "kindly" },
  /** `amount` points of armour everywhere. With a nature, against that damage alone. */
  armor: { lasts: true, intent: "kindly", subjects: NATURES, wording: bySubject },
  countermagic: { lasts: true, intent: "kindly", ward: "falls" },
  shield: { lasts: true, intent: "kindly", ward: "stands" },
  /** Adds `amount` points to each piece of armour that the target wears. */
  wornArmor: { lasts: true, intent: "unlessNegative", bonus: () => "wornArmor" },
  /** Doubles attack and parry with the weapon in hand. */
  mastery: { ...NO_AMOUNT, lasts: true, lands: true, intent: "kindly" },
  /** Halves the armour points of `amount` kg of steel. */
  corrode: { lands: true, intent: "hostile" },
  /** Adds `amount` to whatever the target resists a spell with. */
  resistance: { lasts: true, intent: "unlessNegative", bonus: () => "resistance" },
  /** Turns a spell of less than `amount` Intensity into MP. */
  absorb: { lasts: true, intent: "kindly", turnsSpells: true },
  /** Sends one harmful spell of up to `amount` points back at its caster. */
  reflect: { lasts: true, intent: "kindly", turnsSpells: true },
  /** Takes `amount` points off the newest spell on the target, or off each. */
  dispel: {
    lands: true,
    intent: "neutral",
    passesWards: true,
    endsSpells: true,
    subjects: { Dispels: ["", "all"] },
    wording: bySubject,
  },
  /** Light, darkness and sight reach `amount` metres. */
  light: { lasts: true, intent: "kindly", token: (dim) => ({ "light.dim": dim, "light.bright": dim / 2 }) },
  darkness: {
    lasts: true,
    intent: "kindly",
    token: (dim) => ({ "light.dim": dim, "light.bright": dim, "light.negative": true }),
  },
  sight: {
    lasts: true,
    intent: "kindly",
    subjects: { Sees: ["dark", "invisible"] },
    first: { subject: "dark", amount: "5" },
    bySubject: true,
    condition: (subject) => (subject === "invisible" ? "trueSight" : ""),
    token: (range, subject): Record<string, number | boolean> =>
      subject === "invisible"
        ? { "detectionModes.seeInvisibility.enabled": true, "detectionModes.seeInvisibility.range": range }
        : { "sight.range": range },
  },
  /** Adds `amount` metres a round to Move. */
  speed: { lasts: true, intent: "unlessNegative", bonus: () => "move", first: { amount: "6" } },
  /** Moves the target `amount` metres away from the caster, or towards the caster. */
  push: { lands: true, intent: "hostile", first: { amount: "2" } },
  pull: { lands: true, intent: "hostile", first: { amount: "2" } },
  /** Works on a target up to `amount` metres from the caster. */
  teleport: {
    lands: true,
    intent: "neutral",
    subjects: { Teleports: ["toTarget", "toCaster", "swap"] },
    first: { subject: "toTarget", amount: "10" },
  },
  /** A dose of `amount` POT, or with no amount of the caster's POW. A dormant one runs until it is set off. */
  poison: {
    lands: true,
    intent: "hostile",
    lastsWith: [DORMANT],
    subjects: { PoisonOnset: ["fast", "slow", DORMANT] },
    condition: () => "poisoned",
    first: { subject: "fast", amount: "2" },
    wording: byAmount,
  },
  curePoison: { lands: true, intent: "kindly", first: { amount: "1d6" } },
  /** A disease of degree `amount`, which attacks this characteristic. */
  disease: { lands: true, intent: "hostile", subjects: { Stat: DISEASE_TARGETS }, first: { subject: "con", per: 3 } },
  cureDisease: { ...NO_AMOUNT, lands: true, intent: "kindly" },
  /** Ends a condition, and any spell that keeps it up. */
  cure: {
    ...NO_AMOUNT,
    lands: true,
    intent: "kindly",
    endsSpells: true,
    subjects: { Condition: GIVEN_CONDITIONS.filter((id) => id !== "dead") },
    first: { ...NO_AMOUNT.first, subject: "afraid" },
  },
  /** `amount` points healed at the end of each round. */
  regeneration: { lasts: true, intent: "kindly", rollsEachTime: true, eachRound: "healing" },
  /** Heals a corpse by `amount`, and brings it to life if that is enough. */
  revive: { lands: true, intent: "neutral", first: { amount: "2" } },
  /** Moves MP for good, or a characteristic while the spell runs: to the caster, or from the caster. */
  drain: { ...TRANSFER, intent: "hostile" },
  lend: { ...TRANSFER, intent: "neutral" },
  summon: { ...SUMMONING, summons: "creatures", intent: "kindly", first: { subject: "spectre", per: 0 } },
  raise: { ...SUMMONING, summons: "corpse", intent: "neutral", first: { subject: "walkingcorpse", amount: "2" } },
  double: { ...NO_AMOUNT, lasts: true, lands: true, summons: "double", intent: "neutral" },
  /** A bodiless shape of `amount` SIZ. */
  illusion: {
    ...SUMMONING,
    summons: "illusion",
    subjects: { Summoned: ["phantom"] },
    intent: "kindly",
    first: { subject: "phantom", amount: "20" },
  },
  /** Gives the target `amount` of the goods that `text` names. */
  conjure: { lands: true, intent: "kindly", fields: ["text"], wording: ({ text }) => (text ? "does" : "unnamed") },
  /** Only says its `text`, and its `amount` if it has one. */
  note: { intent: "neutral", forGm: true, fields: ["text"], first: { amount: "" }, wording: byAmount },
} as const satisfies Record<string, EffectTraits>;

export type EffectKind = keyof typeof KINDS;
export const EFFECT_KINDS = keysOf(KINDS);

/** The kinds that have a trait, for a table that must say something of each. */
export type KindsThat<Trait extends keyof EffectTraits> = {
  [Kind in EffectKind]: Trait extends keyof (typeof KINDS)[Kind] ? Kind : never;
}[EffectKind];

/** A kind from a newer version of the system is taken for a note. */
export function effectTraits({ kind }: { kind: EffectKind }): EffectTraits {
  return KINDS[kind] ?? KINDS.note;
}

export function hasTrait<Trait extends keyof EffectTraits>(kind: EffectKind, trait: Trait): kind is KindsThat<Trait> {
  return trait in effectTraits({ kind });
}
