import { WEEK } from "../core/calendar.ts";
import type { RollDie } from "../core/dice.ts";
import { birthdaysBy, fatalLoss, LAST_YEAR_OF_PRIME, rollAgeing, type AgeingStat } from "./ageing.ts";
import type { Character } from "./character.ts";
import { type GainRoll, rollExperience, rollPowGain } from "./experience.ts";
import { healNaturally } from "./natural-healing.ts";
import { study, studyHours, type Progress } from "./study.ts";

export interface Span {
  from: number;
  to: number;
  resting: boolean;
}

export interface Experience extends GainRoll {
  ability: string;
  name: string;
  from: number;
}

/** What a span of downtime does to one character. */
export interface Downtime {
  experience: Experience[];
  powGain: GainRoll | null;
  study: Progress[];
  /** Points healed, by where they were. */
  healing: Record<string, number>;
  /** Seconds left over from the last whole week, which count towards the next. */
  spare: number;
  birthdays: number;
  losses: AgeingStat[];
}

/** The middle face, by which a preview estimates training and healing. */
export const middleDie: RollDie = (faces) => Math.ceil((faces + 1) / 2);

function growOlder(
  { age, nextBirthday, stats }: Character,
  to: number,
  rollDie: RollDie,
): Pick<Downtime, "birthdays" | "losses"> {
  const due = birthdaysBy(nextBirthday, to);
  const losses: AgeingStat[] = [];
  let birthdays = 0;
  while (birthdays < due && !fatalLoss(stats, losses)) {
    birthdays++;
    if (age + birthdays > LAST_YEAR_OF_PRIME) losses.push(...rollAgeing(rollDie));
  }
  return { birthdays, losses };
}

/** Experience and POW gain come first, after one week; study builds on them. */
export function settleDowntime(character: Character, { from, to, resting }: Span, rollDie: RollDie): Downtime {
  const { stats, tradition } = character;
  const seconds = to - from + (character.spareDowntime ?? 0);
  const weeks = Math.floor(seconds / WEEK);
  const abilities = { ...character.abilities };
  const experience: Experience[] = [];
  for (const [id, ability] of Object.entries(abilities)) {
    if (!ability.ticked || weeks < 1) continue;
    const result = rollExperience(ability.value, ability.modifier, rollDie);
    experience.push({ ...result, ability: id, name: ability.name, from: ability.value });
    abilities[id] = { ...ability, value: ability.value + result.gain };
  }
  const powGain = character.powTicked && weeks >= 1 ? rollPowGain(stats.pow, tradition, rollDie) : null;
  const student = {
    projects: character.projects,
    abilities,
    stats: { ...stats, pow: stats.pow + (powGain?.gain ?? 0) },
  };
  const healing = Object.entries(character.damage).map(([place, damage]): [string, number] => [
    place,
    healNaturally(damage, weeks, resting, rollDie),
  ]);
  return {
    experience,
    powGain,
    study: study(student, studyHours(from, to), rollDie),
    healing: Object.fromEntries(healing),
    spare: seconds % WEEK,
    ...growOlder(character, to, rollDie),
  };
}
