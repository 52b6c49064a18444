import { picture } from "../../rules/core/picture.ts";
import type { ReadyActor } from "./ready-actor.ts";

/** The creatures that spells bring. They are our own, and each is named under `TR.Summoned` too. */
export const SUMMONED: ReadyActor[] = [
  {
    name: "Threshold Demon",
    icon: picture("demon", "rust"),
    text: "Comes through sideways, does as it is told, and remembers who told it.",
    howItFights: "Goes for whoever it is pointed at, and stops when the spell does.",
    bodyPlan: "sixLimbed",
    stats: [20, 18, 18, 9, 16, 15, 3],
    naturalArmor: 4,
    move: 40,
    skills: { dodge: 35, scan: 50 },
    attacks: { Hooks: [65, "1d8"] },
  },
  {
    name: "Spectre",
    icon: picture("spectre", "teal"),
    text: "A cold place in the air, with an errand.",
    howItFights: "No weapon touches it, and it carries none. It fights in spirit combat.",
    bodyPlan: "none",
    creature: { kind: "spirit" },
    stats: [0, 8, 0, 9, 8, 10, 0],
    skills: { scan: 40, sneak: 90 },
  },
  {
    name: "Walking Corpse",
    icon: picture("corpse", "olive"),
    text: "Slow, tireless, and not much put out by being stabbed.",
    howItFights: "Walks at the nearest foe and clutches. Weapons do it half their harm.",
    creature: { kind: "undead", mindless: true, weaponHarm: "half" },
    stats: [16, 16, 13, 0, 8, 7, 0],
    move: 20,
    skills: {},
    attacks: { Clutch: [35, "1d6"] },
  },
  {
    name: "Bone Servant",
    icon: picture("skeleton", "night"),
    text: "Quick and brittle, and better at carrying than at thinking.",
    howItFights: "Darts in, scratches, and falls apart at the first good blow.",
    creature: { kind: "undead", mindless: true },
    stats: [10, 6, 11, 0, 5, 14, 0],
    skills: { dodge: 30 },
    attacks: { Fingers: [40, "1d4"] },
  },
  {
    name: "Phantom",
    icon: picture("phantom", "violet"),
    text: "It looks like whatever its caster pleases, and is not there. Give its token a name and a picture.",
    howItFights: "It can't fight. It draws blows and eyes away from its caster.",
    bodyPlan: "none",
    creature: { kind: "spirit", mindless: true },
    stats: [0, 1, 20, 0, 1, 10, 0],
    skills: {},
  },
];
