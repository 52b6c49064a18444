// Fighters for the practice table, whose figures the combat tests work from.
import equipment from "../../src/content/packs/equipment.ts";
import { iconPath } from "../../src/foundry/system.ts";

export const SOLDIER = "Actor.actorSoldier0000";
export const bandit = (number: number) => `Scene.scenePracticeYrd.Token.tokenBandit${number}0000`;

const kit = (...names: string[]) =>
  names.map((name) => ({ ...equipment.find((each) => each.name === name), folder: null }));
const points = (skills: Record<string, number>) =>
  Object.fromEntries(Object.entries(skills).map(([id, points]) => [id, { points }]));

/** 14 HP, +1d4, strike rank 6; modifiers: attack +9, parry and agility +5. Sword 70%, shield parry 60%, Dodge 40%. */
export const HEKKEL = {
  _id: "actorSoldier0000",
  name: "Hekkel",
  type: "character",
  img: iconPath("soldier"),
  ownership: { default: 0, userPlayer100000: 3 },
  system: {
    characteristics: { str: 15, con: 14, siz: 14, int: 10, pow: 10, dex: 16, app: 10 },
    skills: points({ "attack-broadsword": 51, "parry-targetshield": 40, dodge: 30, firstAid: 50 }),
  },
  items: kit("Broadsword", "Target shield", "Cuirbouilli suit"),
};

/** 13 HP (chest 6, arms 4, the rest 5), +1d4, strike rank 4, 2 AP all over. Spear 50%, parry 40%. */
export const BANDIT = {
  _id: "actorBandit00000",
  name: "Bandit",
  type: "npc",
  img: iconPath("npc"),
  system: {
    characteristics: { str: 13, con: 13, siz: 13, int: 10, pow: 10, dex: 11, app: 9 },
    skills: points({ "attack-shortspear": 42, "parry-shortspear": 35 }),
  },
  items: kit("Short spear", "Stiff leather suit"),
};

/** Hekkel stands beside Bandits 1 and 2, and Bandit 3 is some way off. Each token still needs its actor's prototype. */
export const FIGHTERS_TOKENS = [
  { _id: "tokenSoldier0000", actorId: HEKKEL._id, name: "Hekkel", x: 300, y: 400 },
  { _id: "tokenBandit10000", actorId: BANDIT._id, name: "Bandit 1", x: 400, y: 400 },
  { _id: "tokenBandit20000", actorId: BANDIT._id, name: "Bandit 2", x: 300, y: 500 },
  { _id: "tokenBandit30000", actorId: BANDIT._id, name: "Bandit 3", x: 600, y: 700 },
];
