/* What stands between the brackets of a roll link, such as `check scan -20`. */

import { CHARACTERISTICS, type Characteristic, MOST_TIMES } from "./characteristics.ts";
import { MODIFIER_LIMIT } from "./d100.ts";
import { isWholeBetween } from "./numbers.ts";
import { isOneOf } from "./records.ts";
import { RESISTANCE_LIMIT } from "./resistance.ts";
import { SKILLS } from "./skills.ts";
import { slug } from "./slug.ts";

export type RollLink =
  | { kind: "check"; check: string; modifier: number; times?: number }
  | { kind: "resist"; check: Characteristic; modifier: number; against: number }
  | { kind: "opposed"; check: string; modifier: number; opposedBy: string; opponents: string[] }
  | { kind: "poison"; amount: number; option: "fast" | "slow" }
  | { kind: "fall"; amount: number };

const MOST_IN_HAZARD = 999;

/** Removes the first word that fits, and gives the number in it. */
function takeNumber(words: string[], pattern: RegExp): number | undefined {
  const at = words.findIndex((word) => pattern.test(word));
  return at < 0 ? undefined : Number(pattern.exec(words.splice(at, 1).join())?.[1]);
}

const takeModifier = (words: string[]): number => takeNumber(words, /^([+-]\d+)%?$/) ?? 0;
const takeFigure = (words: string[]): number | undefined => takeNumber(words, /^(\d+)$/);

/** Each removes the words that it understands. */
const READERS: Record<RollLink["kind"], (words: string[]) => RollLink | null> = {
  check(words) {
    const [modifier, times] = [takeModifier(words), takeNumber(words, /^[x×*](\d+)$/i)];
    const check = checkIdOf(words.splice(0).join(" "));
    if (!check) return null;
    if (times === undefined) return { kind: "check", check, modifier };
    const fits = isOneOf(CHARACTERISTICS, check) && isWholeBetween(times, 1, MOST_TIMES);
    return fits ? { kind: "check", check, modifier, times } : null;
  },
  resist(words) {
    const [check, against, modifier] = [words.shift()?.toLowerCase(), takeFigure(words), takeModifier(words)];
    const fits = isOneOf(CHARACTERISTICS, check) && isWholeBetween(against, 0, RESISTANCE_LIMIT);
    return fits ? { kind: "resist", check, modifier, against } : null;
  },
  opposed(words) {
    const modifier = takeModifier(words);
    const [check, opposedBy] = words.splice(0, 2).map(checkIdOf);
    const opponents = words.splice(0);
    const fits = opponents.every((uuid) => /^(Actor|Scene\.\w+\.Token)\.\w+$/.test(uuid));
    return check && opposedBy && fits ? { kind: "opposed", check, modifier, opposedBy, opponents } : null;
  },
  poison(words) {
    const [amount, option = "fast"] = [takeFigure(words), words.shift()?.toLowerCase()];
    const fits = isWholeBetween(amount, 1, MOST_IN_HAZARD) && (option === "fast" || option === "slow");
    return fits ? { kind: "poison", amount, option } : null;
  },
  fall(words) {
    const amount = takeFigure(words);
    return isWholeBetween(amount, 1, MOST_IN_HAZARD) ? { kind: "fall", amount } : null;
  },
};

/** Null unless every word is understood, and every figure is within its limits. */
export function readRollLink(text: string): RollLink | null {
  const [kind = "", ...words] = text.replaceAll("−", "-").trim().split(/\s+/);
  const link = Object.entries(READERS).find(([name]) => name === kind.toLowerCase())?.[1](words);
  if (!link || words.length > 0) return null;
  return "modifier" in link && Math.abs(link.modifier) > MODIFIER_LIMIT ? null : link;
}

/** The id that some words stand for, as `fast talk`, `CON` and `read Llyáni` do; null if they name no kind of roll. */
export function checkIdOf(words: string): string | null {
  const listed = [...CHARACTERISTICS, ...Object.keys(SKILLS)].find((id) => slug(id) === slug(words));
  if (listed) return listed;
  const [, kind = "", name = ""] = /^(speak|read|custom|attack|parry)[- ]([\p{L}\p{M}\d' ’-]+)$/iu.exec(words) ?? [];
  return slug(name) ? `${kind.toLowerCase()}-${slug(name)}` : null;
}
