import { WEEK } from "../core/calendar.ts";
import { dice, rollDice, type RollDie } from "../core/dice.ts";
import { type Ability, type Character, type Project, STUDY_HOURS_A_WEEK } from "./character.ts";

const TRAINING_LIMIT = 75;
const STUDIED_TRAINING_LIMIT = 100;

/** Counted against the clock, so that seven single days give the same hours as one week. */
export function studyHours(from: number, to: number): number {
  const hoursBy = (time: number): number => Math.floor((time * STUDY_HOURS_A_WEEK) / WEEK);
  return Math.max(0, hoursBy(to) - hoursBy(from));
}

export function trainingLimit({ studied }: Pick<Ability, "studied">): number {
  return studied ? STUDIED_TRAINING_LIMIT : TRAINING_LIMIT;
}

/** One gain takes as many hours as the percentage that it starts from. */
export function trainingHours(value: number, hoursFactor: number): number {
  return Math.max(1, Math.ceil(value * hoursFactor));
}

export interface Progress {
  project: Project;
  /** Hours given to it in this span. */
  spent: number;
  /** The project's hours afterwards. */
  hours: number;
  /** Percentage points gained by training. */
  gain: number;
  /** `stalled`: it lacks the POW to pay for the spell, or the ability to train. */
  state: "open" | "finished" | "stalled";
}

function train(project: Project, ability: Ability | undefined, available: number, rollDie: RollDie): Progress {
  if (!ability) return { project, spent: 0, hours: project.hours, gain: 0, state: "stalled" };
  const limit = trainingLimit(ability);
  const goal = Math.min(project.goal, limit);
  let { value } = ability;
  let hours = project.hours + available;
  while (value < goal && hours >= trainingHours(value, ability.hoursFactor)) {
    hours -= trainingHours(value, ability.hoursFactor);
    value = Math.min(limit, value + Math.max(0, rollDice(dice("1d6-2"), rollDie)));
  }
  const gain = value - ability.value;
  if (value < goal) return { project, spent: available, hours, gain, state: "open" };
  return { project, spent: Math.max(0, available - hours), hours: 0, gain, state: "finished" };
}

function learn(project: Project, available: number, affordable: boolean): Progress {
  const spent = Math.min(available, Math.max(0, project.goal - project.hours));
  const hours = project.hours + spent;
  const done = affordable ? "finished" : "stalled";
  return { project, spent, hours, gain: 0, state: hours < project.goal ? "open" : done };
}

export function powSpent(study: readonly Progress[]): number {
  return study.filter(({ project, state }) => project.kind === "spell" && state === "finished").length;
}

/** Gives the hours to each project in turn; what one doesn't need goes to the next. */
export function study(
  { projects, abilities, stats }: Pick<Character, "projects" | "abilities" | "stats">,
  hours: number,
  rollDie: RollDie,
): Progress[] {
  const done: Progress[] = [];
  let left = hours;
  for (const project of projects) {
    const progress =
      project.kind === "training"
        ? train(project, abilities[project.subject], left, rollDie)
        : learn(project, left, project.kind !== "spell" || stats.pow - powSpent(done) > 1);
    left -= progress.spent;
    done.push(progress);
  }
  return done;
}
