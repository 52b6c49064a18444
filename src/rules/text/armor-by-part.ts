import type { PartKind } from "../combat/body-plans.ts";
import { BlockText } from "./block-text.ts";

/** The armour that a stat block gives some parts of the body in words, such as `left arm 4`. */
export interface PartArmor {
  kinds: PartKind[];
  side: "right" | "left" | "";
  points: number;
}

export interface ArmorByPart {
  /** On every part that isn't named; null where none is printed. */
  elsewhere: number | null;
  parts: PartArmor[];
}

const KINDS: Readonly<Record<string, PartKind[]>> = {
  head: ["head"],
  helm: ["head"],
  helmet: ["head"],
  chest: ["chest"],
  abd: ["abdomen"],
  abdomen: ["abdomen"],
  belly: ["abdomen"],
  body: ["chest", "abdomen"],
  torso: ["chest", "abdomen"],
  arm: ["arm"],
  leg: ["leg"],
  limb: ["arm", "leg"],
  wing: ["wing"],
  tail: ["tail"],
};
const PART = `\\b(?:(right|left|[RL])\\.? )?(${Object.keys(KINDS).join("|")})s?\\b`;
/** The first number may stand before the label, as in `4 AP` and `5-point armor`. */
const LIST =
  /(?:\b\d{1,2}(?: ?(?=AP\b(?![:=]? ?\d))|[- ]?(?:points?|pts?) (?:of )?))?\b(?:[Aa]rmou?r|ARMOU?R|AP|ARM(?![:=]? ?\d+\/))\b[:=.]?(?=(?<list>[^.]{1,240}))/g;
/** A larger number is a skill, as in `Tail 35`. */
const MOST_POINTS = 24;
/** A clause with any of these is about something else, or about a whole suit. */
const NOT_ARMOR =
  /[%=+]|\d ?[-d/] ?\d|\b(?:[HMF]Ps?|hits?|damage|move|fatigue|magic|SR|bonus|but|except|not?|has|have|with)\b|and (?:a )?helm|body armo|.{61}/i;

/** Each clause with its end. One that runs several together, as `head 4 chest 5` does, is split at its numbers. */
function clausesOf(list: string): { clause: string; end: number }[] {
  const parted = list.replace(/\b(?:except|but)\b(?=[^,;\n]*\d)/gi, (word) => ",".repeat(word.length));
  return [...parted.matchAll(/(?:[^,;(\n]|\((?!\p{L}))+/gu)].flatMap(({ 0: whole, index }) => {
    const several = /\d\D+\d/.test(whole) && !NOT_ARMOR.test(whole);
    const pieces = several ? whole.split(beginsWithPart(whole) ? /(?<=\d)(?=\D+\d)/ : /(?<=\d\D+)(?=\d)/) : [whole];
    let end = index;
    return pieces.flatMap((clause) => {
      end += clause.length;
      return /\w/.test(clause) ? { clause, end } : [];
    });
  });
}

const beginsWithPart = (clause: string): boolean => new RegExp(`^\\D*${PART}`, "i").test(clause);

function partsIn(clause: string): Omit<PartArmor, "points">[] {
  return [...clause.toLowerCase().matchAll(new RegExp(PART, "gi"))].map(([, side = "", part = ""]) => ({
    kinds: KINDS[part] ?? [],
    side: side.startsWith("r") ? "right" : side ? "left" : "",
  }));
}

/** Reads clauses for as long as each gives armour. `length` is how much of the list that was. */
function readList(list: string): ArmorByPart & { length: number } {
  const read: ReturnType<typeof readList> = { elsewhere: null, parts: [], length: 0 };
  // Parts with no number share that of the clause before, as in `3 on chest, arms`, or else of the one after.
  let waiting: ReturnType<typeof partsIn> = [];
  let leading: number | undefined;
  for (const { clause, end } of clausesOf(list)) {
    const [number, parts] = [/\d+/.exec(clause)?.[0], partsIn(clause)];
    const points = number ? Number(number) : leading;
    if (NOT_ARMOR.test(clause) || Number(number) > MOST_POINTS) break;
    if (parts.length === 0) {
      if (!number && read.length === 0) continue;
      if (!number || (read.length > 0 && !/\b(?:elsewhere|others?|rest)\b/i.test(clause))) break;
      read.elsewhere = Number(number);
    } else if (points === undefined) {
      waiting.push(...parts);
      continue;
    } else read.parts.push(...[...waiting, ...parts].map((part) => ({ ...part, points })));
    if (number) leading = parts.length === 0 || beginsWithPart(clause) ? undefined : points;
    [waiting, read.length] = [[], end];
  }
  return read;
}

/** Reads `Armor: head 5, torso 4, limbs 2`, `ARM 2 (5 on the head)` and the like. */
export function readArmorByPart(block: BlockText): ArmorByPart {
  for (const { 0: label, groups, index } of block.rest.matchAll(LIST)) {
    const lead = /^\d+/.exec(label)?.[0] ?? "";
    const list = groups?.list ?? "";
    const { length, ...armor } = readList(lead + list);
    if (armor.parts.length === 0 || /^ *[,;]/.test(list)) continue;
    block.use([[index, index + label.length + length - lead.length]]);
    return armor;
  }
  return { elsewhere: null, parts: [] };
}
