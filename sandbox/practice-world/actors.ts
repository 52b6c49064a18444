import equipment from "../../src/content/packs/equipment.ts";
import runeSpells from "../../src/content/packs/rune-spells.ts";
import runes from "../../src/content/packs/runes.ts";
import templeSpells from "../../src/content/packs/temple-spells.ts";
import { fitted } from "../../src/rules/core/picture.ts";

const OWNER = 3;

/** A compendium's entry, with its owner's own figures. */
function owned(pack: readonly { name: string; system?: unknown }[], name: string, own: object = {}): object {
  const entry = pack.find((each) => each.name === name);
  if (!entry) throw new Error(`No compendium has ${name}.`);
  return { ...entry, folder: null, system: { ...(entry.system as object), ...own } };
}

function skills(points: Record<string, number>): object {
  return Object.fromEntries(Object.entries(points).map(([id, each]) => [id, { points: each }]));
}

const STAFF = { "attack-quarterstaff": 20, "parry-quarterstaff": 30 };

/** The priest of the Tékumel text's example. His characteristics are ours. */
export const CHRISTENG = {
  _id: "actorChristeng00",
  name: "Christeng",
  type: "character",
  img: fitted("temple-priest", "karakan", "karakan"),
  ownership: { default: 0, userPlayer100000: OWNER },
  system: {
    characteristics: { str: 10, con: 12, siz: 12, int: 16, pow: 16, dex: 13, app: 11, mag: 3 },
    tradition: "temple",
    temple: "karakan",
    magicBonus: 10,
    magicPoints: { value: 24, regainedAt: 0 },
    skills: skills({ intensity: 55, range: 20, duration: 40, multispell: 40, ...STAFF }),
  },
  items: [owned(templeSpells, "Doomkill", { skill: 30 }), owned(equipment, "Quarterstaff")],
};

/** The sorcerer of the rune text's examples. His characteristics are ours. */
export const BOB = {
  _id: "actorBob00000000",
  name: "Bob",
  type: "character",
  img: fitted("hooded", "fire", "fire"),
  ownership: { default: 0, userPlayer200000: OWNER },
  system: {
    characteristics: { str: 11, con: 13, siz: 13, int: 15, pow: 16, dex: 14, app: 10, mag: 0 },
    tradition: "rune",
    element: "fire",
    magicPoints: { value: 16, regainedAt: 0 },
    skills: skills({ missileControl: 28, ...STAFF }),
  },
  items: [
    owned(runes, "Fire", { level: 2, skill: 60 }),
    owned(runes, "Movement", { level: 2, skill: 40 }),
    owned(runes, "Mastery", { level: 2, skill: 80 }),
    owned(runeSpells, "Bolt of Fire"),
    owned(equipment, "Quarterstaff"),
  ],
};

export const RAIDER = {
  _id: "actorRaider00000",
  name: "Raider",
  type: "npc",
  img: fitted("warrior", "olive", "spear"),
  system: {
    characteristics: { str: 13, con: 13, siz: 13, int: 10, pow: 10, dex: 11, app: 9, mag: 0 },
    skills: skills({ "attack-shortspear": 37, "parry-shortspear": 30 }),
  },
  items: [
    owned(equipment, "Short spear"),
    {
      name: "Stiff leather",
      type: "armor",
      img: "systems/temples-and-runes/assets/icons/armor.svg",
      system: { points: 2, covers: ["chest", "abdomen", "arm", "leg"], weight: 4.5 },
    },
  ],
};
