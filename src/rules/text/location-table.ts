import { BlockText, spanOf } from "./block-text.ts";
import { oneLine } from "./lines.ts";
import { WEAPON_HEADING } from "./weapon-table.ts";

/** One row of a table of hit locations, such as `R Arm 13-15 16-17 3/4`. */
export interface ParsedLocation {
  name: string;
  /** The faces of the d20 that strike it; null where none are printed. */
  melee: Faces | null;
  missile: Faces | null;
  armorPoints: number;
  hitPoints: number;
}

export interface Faces {
  from: number;
  to: number;
}

export const LOCATION_HEADING =
  /\b(?:D20 {1,20})?(?:hit )?locations?(?:[ /]{1,40}(?:melee|missile|\(?D20\)?|points|pts|armou?r|AP|HP)(?![a-z])){1,8}/gi;

const SIDE = "(?:(?:right|left|[RL][HFCM]?)\\.? ?)?(?:(?:hind|fore|front|rear|middle|cent(?:re|er))[ -]?)?";
const PART =
  "(?:leg|arm|wing|claw|tail|head|neck|chest|abd(?:omen)?|body|thorax|tentacle|(?:hind|fore) ?(?:quarters?|q|body))s?";
const ROLLS = "(?:[01]?\\d|20)(?: ?- ?(?:[01]?\\d|20))?";
const GAP = "[ :()]{1,30}";
const ROW = new RegExp(
  `(?<![\\w/-])(?:(?<=^ {0,10})(?<first>${ROLLS})${GAP})?(?<name>${SIDE}${PART}(?: \\d(?= +\\d\\d?-))?)\\.?${GAP}` +
    `(?:(?<melee>${ROLLS})(?:${GAP}|/)(?:(?<missile>${ROLLS}|-+)${GAP})?)?(?<armor>\\d{1,2})(?: ?/ ?| {1,20})(?<points>\\d{1,3})(?![\\w%/+-])`,
  "gim",
);

/** The most characters between two rows, which may have other columns to their left. */
const LONGEST_GAP = 120;

function facesOf(rolls = ""): Faces | null {
  const [from, to = from] = rolls.match(/\d+/g)?.map(Number) ?? [];
  return from && to && to >= from ? { from, to } : null;
}

/** A weapon such as `Tail 8 50/30` looks like one row, so it takes several close together to make a table. */
export function readLocationTable(block: BlockText): ParsedLocation[] {
  const text = block.rest;
  const groups: RegExpExecArray[][] = [];
  for (const row of text.matchAll(ROW)) {
    const last = groups.at(-1)?.at(-1);
    const gap = last && text.slice(last.index + last[0].length, row.index);
    if (gap !== undefined && gap.length <= LONGEST_GAP && gap.search(WEAPON_HEADING) < 0) groups.at(-1)?.push(row);
    else groups.push([row]);
  }
  const rows =
    groups.find((group) => group.length > 1 && group.some((row) => /head|body|chest|abd/i.test(row[0]))) ?? [];
  if (rows.length === 0) return [];
  block.use([...rows, ...text.matchAll(LOCATION_HEADING)].map(spanOf));
  return rows.map(({ groups: { first, name = "", melee, missile, armor, points } = {} }) => ({
    name: oneLine(name),
    melee: facesOf(first ?? melee),
    missile: facesOf(first ? melee : missile),
    armorPoints: Number(armor),
    hitPoints: Number(points),
  }));
}

export function leastArmorOf(locations: readonly ParsedLocation[]): number {
  return locations.reduce((least, { armorPoints }) => Math.min(least, armorPoints), Infinity);
}
