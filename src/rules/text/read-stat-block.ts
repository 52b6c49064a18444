import { type Characteristic, damageModifier, CHARACTERISTIC_LIMIT, totalHitPoints } from "../core/characteristics.ts";
import { parseDice } from "../core/dice.ts";
import { type PartArmor, readArmorByPart } from "./armor-by-part.ts";
import { BlockText, spanOf } from "./block-text.ts";
import type { BlockTitle } from "./block-title.ts";
import { type ParsedSpellSkill, readSpellLists } from "./known-spells.ts";
import { type ParsedLocation, LOCATION_HEADING, readLocationTable, leastArmorOf } from "./location-table.ts";
import { type ParsedSkill, readSkills } from "./skill-list.ts";
import { type Skipped, skip } from "./skipped.ts";
import { type Figures, readFigures } from "./stat-figures.ts";
import { type StatRun, LEAST_STATS } from "./stat-runs.ts";
import { readStatValues } from "./stat-values.ts";
import { type ParsedVenom, readVenoms } from "./venom.ts";
import { type ParsedWeapon, readWeaponTables } from "./weapon-table.ts";

export interface ParsedActor extends Figures {
  name: string;
  epithet: string;
  /** Those that are printed: an animal has no INT or APP. */
  characteristics: Partial<Record<Characteristic, number>>;
  /** As printed, or else from CON and SIZ. */
  hitPoints: number;
  /** With a table of hit locations, the least that any of them has. With `armorByPart`, that of the other parts. */
  armorPoints: number;
  armorByPart: PartArmor[];
  locations: ParsedLocation[];
  weapons: ParsedWeapon[];
  skills: ParsedSkill[];
  spells: ParsedSpellSkill[];
  venoms: ParsedVenom[];
  /** The whole block as it was pasted, so that no remark is lost. */
  text: string;
}

const EXPECTED: Characteristic[] = ["str", "con", "siz", "pow", "dex"];

/** Stands in for a missing STR, CON, SIZ, POW or DEX, at 0 of which a creature would be dead or helpless. */
export const USUAL_STAT = 10;

/** RuneQuest gives a Move in metres for each of a round's ten strike ranks, and Petersen for the round. */
const STRIKE_RANKS = 10;
const FASTEST_PER_RANK = 15;

/** Reads one creature, or gives the reason why it is left out. */
export function readStatBlock(block: BlockText, run: StatRun, title: BlockTitle | null): ParsedActor | Skipped {
  const text = block.text.trim();
  if (!title) return skip(run.marks.length < LEAST_STATS ? "tooFewStats" : "noName", block.firstLine, text);
  const { name, epithet } = title;
  block.use([[0, title.length], ...[...block.text.slice(0, run.start).matchAll(LOCATION_HEADING)].map(spanOf)]);
  block.setAside("keptInNotes", [[0, run.start]]);
  const locations = readLocationTable(block);
  const characteristics = readStatValues(block, run);
  const { str = 0, con, siz, int, pow } = characteristics;
  const weapons = readWeaponTables(block);
  const spells = readSpellLists(block);
  const bonus = parseDice(damageModifier(str, siz ?? 0))?.groups.find(({ faces }) => faces === 6);
  const armor = locations.length > 0 ? undefined : readArmorByPart(block);
  const figures = readFigures(block, bonus?.count ?? 0);
  const skills = readSkills(block);
  const arms = [...weapons, ...skills.filter(({ id }) => !id)].map((each) => each.name);
  const venoms = readVenoms(block, run.end, arms, characteristics);
  block.setAside("keptInNotes", [[0, block.text.length]]);

  const playable = (int && pow) || skills.length > 0 || (figures.hitPoints !== null && !run.table);
  if (run.marks.length < LEAST_STATS && !playable) return skip("tooFewStats", block.firstLine, text);
  const numbers = Object.values({ ...characteristics, ...figures });
  if (numbers.some((number) => typeof number === "number" && number > CHARACTERISTIC_LIMIT)) {
    return skip("badNumber", block.firstLine, name, String(CHARACTERISTIC_LIMIT));
  }
  const missing = EXPECTED.filter((stat) => characteristics[stat] === undefined);
  if (missing.length > 0) block.report("missingStats", 0, name, missing.join(", ").toUpperCase());
  if (figures.move && figures.move <= FASTEST_PER_RANK && (locations.length > 0 || !run.table)) {
    const printed = `Move ${figures.move}`;
    figures.move *= STRIKE_RANKS;
    block.report("movePerRank", block.text.search(/\bmov/i), printed, String(figures.move));
  }

  const hitPoints = figures.hitPoints ?? totalHitPoints(con ?? siz ?? USUAL_STAT, siz ?? con ?? USUAL_STAT);
  const armorPoints = armor ? (armor.elsewhere ?? figures.armorPoints ?? 0) : leastArmorOf(locations);
  return {
    name,
    epithet,
    characteristics,
    ...figures,
    hitPoints,
    armorPoints,
    armorByPart: armor?.parts ?? [],
    locations,
    weapons,
    skills,
    spells,
    venoms,
    text,
  };
}
