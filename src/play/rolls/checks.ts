import { causesOf } from "../../data/actor/causes.ts";
import { skillIdFor } from "../../data/actor/languages.ts";
import { skillChanges, skillName, skillWorking } from "../../data/actor/skills.ts";
import type { FactsOf } from "../../data/cards/card-types.ts";
import { Refusal, refuseIfAny } from "../../foundry/refusal.ts";
import { nameIn } from "../../foundry/words.ts";
import { natureOfCheck } from "../../rules/conditions/modifiers.ts";
import type { Change } from "../../rules/core/change.ts";
import { CHARACTERISTIC_ROLL, CHARACTERISTICS, MOST_TIMES } from "../../rules/core/characteristics.ts";
import { gradeRoll, succeeded, type Grade } from "../../rules/core/d100.ts";
import { languageOfSkill } from "../../rules/core/languages.ts";
import { type Note, outOfRange } from "../../rules/core/note.ts";
import { isOneOf } from "../../rules/core/records.ts";
import { RESISTANCE_LIMIT, resistanceChance } from "../../rules/core/resistance.ts";
import { SKILLS } from "../../rules/core/skills.ts";
import { readModifier } from "../../rules/core/typed-modifier.ts";
import { chanceOf, whyNot } from "../actor/conditions.ts";
import { partyOf } from "../actor/targets.ts";
import type { Card, CardKind } from "../engine/card.ts";
import { DiceCup } from "../engine/dice-cup.ts";
import { ownedActor } from "../engine/ownership.ts";
import { postCard } from "../engine/post.ts";
import { contestWorking } from "./resistance.ts";

export interface CheckPlan {
  name: string;
  chance: number;
  working: Note[];
  refusals: Note[];
}

export type CheckFacts = FactsOf<"check">;

/** What only a characteristic's roll may have. */
export interface CheckTerms {
  /** Its multiplier, in place of 5. */
  times?: number;
  /** The figure that it must overcome on the resistance table. */
  against?: number;
}

export function termRefusals(id: string, { times, against }: CheckTerms): Note[] {
  if (times === undefined && against === undefined) return [];
  if (!isOneOf(CHARACTERISTICS, id) || (times !== undefined && against !== undefined))
    return [{ code: "link.badTerms" }];
  return times === undefined
    ? outOfRange("passive", against, 0, RESISTANCE_LIMIT)
    : outOfRange("times", times, 1, MOST_TIMES);
}

/** A skill of the table's own goes by the name that the first of these actors has for it. */
export function checkName(id: string, actors: readonly (Actor | null)[] = []): string {
  if (isOneOf(CHARACTERISTICS, id)) return nameIn("StatName", id);
  const labels = id in SKILLS ? [] : actors.map((actor) => actor?.system.allSkills[id]?.label);
  return skillName({ id, label: labels.find(Boolean) ?? "" });
}

export function canCheck(actor: Actor, id: string): boolean {
  return isOneOf(CHARACTERISTICS, id) || Object.hasOwn(actor.system.allSkills, skillIdFor(actor, id));
}

/** The chance of a skill or characteristic roll, by its id. */
export function planCheck(actor: Actor, asked: string, modifier?: unknown, terms: CheckTerms = {}): CheckPlan {
  const id = skillIdFor(actor, asked);
  refuseIfAny(termRefusals(id, terms));
  const { name, chance, working } = unmodified(actor, id, terms.times);
  const category = actor.system.allSkills[id]?.category;
  const { act, roll } = natureOfCheck(languageOfSkill(id)?.use === "read" ? "readWrite" : id, category);
  const modified = chanceOf(actor, roll, chance, { modifier });
  const refusals = [...modified.refusals, ...whyNot(actor, act)];
  // One who holds a spell can still see and hear.
  const held = causesOf(actor).find(({ condition }) => condition === "held");
  if (held && category !== "perception") refusals.push({ code: "holding", name: held.name ?? "" });
  if (terms.against !== undefined && isOneOf(CHARACTERISTICS, id)) {
    const contest = { active: actor.system.stats[id], passive: terms.against, modifier: readModifier(modifier, []) };
    const { active, passive } = contest;
    return {
      name,
      chance: resistanceChance(active, passive, contest.modifier),
      working: contestWorking(contest),
      refusals,
    };
  }
  if (chance < 1) refusals.push({ code: "unlearned", skill: name });
  else if (modified.value < 1) refusals.push({ code: "noChance" });
  return { name, chance: modified.value, working: [...working, ...modified.working], refusals };
}

function unmodified({ system }: Actor, id: string, times = CHARACTERISTIC_ROLL): Omit<CheckPlan, "refusals"> {
  if (isOneOf(CHARACTERISTICS, id)) {
    const working: Note[] = [{ code: "statRoll", stat: id, value: system.stats[id], times }];
    return { name: checkName(id), chance: system.stats[id] * times, working };
  }
  const skill = Object.hasOwn(system.allSkills, id) && system.allSkills[id];
  if (!skill)
    throw new Refusal(
      languageOfSkill(id) ? { code: "unlearned", skill: checkName(id) } : { code: "unknownSkill", name: id },
    );
  return { name: skillName(skill), chance: skill.total, working: skillWorking(skill) };
}

/** Whether a success in this skill would give the actor an experience tick. NPCs don't improve. */
function earnsTick(actor: Actor, id: string): boolean {
  const skill = actor.system.allSkills[id];
  return actor.type === "character" && !!skill && !skill.studied;
}

/** The experience tick that a roll of this grade earns in a skill, if any. */
export function tickChanges(actor: Actor, id: string, grade: Grade | undefined): Change[] {
  return grade && succeeded(grade) && earnsTick(actor, id) ? skillChanges(actor, id, { ticked: true }) : [];
}

export const checkCard: CardKind<CheckFacts> = {
  type: "check",
  steps: ({ facts: { who, ticks } }) =>
    ticks
      ? [
          {
            key: "tick",
            actor: who.actor,
            own: true,
            resolve: (actor) => ({ changes: skillChanges(actor, ticks, { ticked: true }) }),
          },
        ]
      : [],
};

export async function rollCheck(
  uuid: string,
  asked: string,
  options: { modifier?: number; times?: number; mode?: string } = {},
): Promise<Card<CheckFacts>> {
  const actor = ownedActor(uuid);
  const id = skillIdFor(actor, asked);
  const { refusals, ...plan } = planCheck(actor, id, options.modifier, { times: options.times });
  refuseIfAny(refusals);
  const cup = new DiceCup();
  const roll = await cup.die(100);
  const grade = gradeRoll(plan.chance, roll);
  const ticks = succeeded(grade) && earnsTick(actor, id) ? id : "";
  return postCard(
    checkCard,
    { ...plan, name: actor.system.allSkills[id]?.label || id, who: partyOf(actor), roll, grade, ticks },
    { speaker: actor, mode: options.mode, cup, settled: !ticks },
  );
}
