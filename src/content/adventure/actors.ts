import { iconPath } from "../../foundry/system.ts";
import { languageSkillId } from "../../rules/core/languages.ts";
import { picture } from "../../rules/core/picture.ts";
import { slug } from "../../rules/core/slug.ts";
import { CHARACTERS } from "../actors/characters.ts";
import { FOES } from "../actors/foes.ts";
import type { ReadyActor } from "../actors/ready-actor.ts";
import { infection } from "../actors/riders.ts";
import { type PackEntry, paragraphs } from "../pack-entry.ts";
import { readyActor } from "../packs/actor-entry.ts";
import { idOf } from "./names.ts";

/** A foe of the compendium, with whatever is different about it here. */
function foe(key: string, own: Partial<ReadyActor> = {}): PackEntry {
  const source = FOES.find(({ name }) => slug(name) === key);
  if (!source) throw new Error(`The compendium has no foe “${key}”.`);
  return readyActor("adventure", "npc", { ...source, ...own });
}

const MASK = {
  _id: idOf("mask"),
  name: "Silver funeral mask",
  type: "gear",
  img: iconPath("spirit"),
  system: {
    weight: 1,
    price: 800,
    description: paragraphs("The face of an old woman who is about to point out a mistake."),
  },
};

function dealer(): PackEntry {
  const entry = foe("pygmyrelicdealer");
  return { ...entry, items: [...(entry.items as object[]), MASK] };
}

/** The treasure is on a body, so that the players take it themselves. */
function keeper(): PackEntry {
  const entry = readyActor("adventure", "npc", {
    name: "Last Keeper",
    text: "Locked the vault from the inside, and sat down to wait for relief.",
    howItFights: "Has been dead for some three thousand years, and stays so.",
    neutral: true,
    icon: picture("skeleton", "gold", "mastery"),
    stats: [10, 10, 10, 10, 10, 10, 10],
    skills: {},
    kit: ["Splendid Eye of Krá the Mighty", "Power crystal"],
    life: { kaitars: 1200 },
  });
  return { ...entry, effects: [{ _id: idOf("dead"), name: "Dead", img: iconPath("dead"), statuses: ["dead"] }] };
}

export const NPCS = {
  dealer: dealer(),
  kurgha: foe("kurgha", {
    text: "A long-necked, many-legged eater of carrion. These have grown large on the temple's scraps.",
    howItFights: "The pack rings the wounded and snaps from all sides. It scatters when half have fallen.",
    stats: [11, 11, 10, 3, 6, 16, 0],
    attacks: { Bite: [45, "1d6", infection(6)] },
  }),
  robber: foe("tombrobber"),
  chief: foe("robberchief"),
  mrur: foe("mrur"),
  engineer: foe("restlessancestor"),
  magus: foe("maskedmagus"),
  guard: foe("templeguard", {
    name: "Masked Guard",
    icon: picture("guard", "ksarul", "scimitar"),
    howItFights: "Stays between the party and the magus, and yields when he does.",
  }),
  keeper: keeper(),
};

export type Role = keyof typeof NPCS;

const KIT = ["Food for a day", "Oil lamp", "Rope, 15 m"];

/**
 * What each ready character knows here besides, so that the first three can meet every roll. They are in the order in which
 * players get them: two have both traditions, and three have a soldier.
 */
const TALENTS: Record<string, { skills: Record<string, number>; engsvanyali?: number }> = {
  mirushahivessai: { skills: { orate: 50, animalLore: 40, worldLore: 30 }, engsvanyali: 25 },
  orrekashhand: { skills: { devise: 50, fastTalk: 45, evaluate: 35, search: 50 } },
  hargaihitukun: { skills: { track: 40, sneak: 35, jump: 45 } },
  dzurelhichaimu: { skills: {}, engsvanyali: 55 },
  tlaneshhikorodu: { skills: { humanLore: 35 } },
  sennetoftheweirs: { skills: { fastTalk: 50, evaluate: 45, craft: 40 } },
};

/** They keep the compendium's ids, so a world that has one of them already doesn't get a twin. */
export const PARTY: PackEntry[] = Object.entries(TALENTS).map(([key, { skills, engsvanyali: points }]) => {
  const source = CHARACTERS.find(({ name }) => slug(name) === key);
  if (!source) throw new Error(`The compendium has no character “${key}”.`);
  const kit = [...new Set([...(source.kit ?? []), ...KIT])];
  const entry = readyActor("characters", "character", { ...source, kit, skills: { ...skills, ...source.skills } });
  const system = entry.system as { skills: object };
  const reading = points && { [languageSkillId("read", "engsvanyali")]: { points } };
  return { ...entry, system: { ...system, skills: { ...system.skills, ...reading } } };
});
