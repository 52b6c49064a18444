/* Every roll takes its modifiers from here: those of whoever rolls, of their opponent, and of the moment. */

import type { Note, Worked } from "../core/note.ts";
import { sum } from "../core/numbers.ts";
import type { Category } from "../core/skills.ts";
import { readModifier } from "../core/typed-modifier.ts";
import { type RollKind, type Condition, CONDITION_IDS, CONDITION_RULES, type Act } from "./conditions.ts";

export interface Modifier {
  add?: number;
  times?: number;
  /** A condition of this group adds nothing more. */
  group?: string;
  /** Its line in the working. */
  note: Note;
}

export interface RollCircumstances {
  roll: RollKind;
  own: ReadonlySet<Condition>;
  /** Those of an attack's target, or of the attacker that a defence meets. */
  opponent?: ReadonlySet<Condition>;
  /** The situational modifier, as it was typed. */
  modifier?: unknown;
  /** From tactics, range, walls and the like. */
  others?: readonly Modifier[];
}

export interface ModifiedChance extends Worked {
  refusals: Note[];
}

function conditionModifiers({ roll, own, opponent, others = [] }: RollCircumstances): Modifier[] {
  const groups = new Set(others.map(({ group }) => group));
  const from = (side: "own" | "against", conditions?: ReadonlySet<Condition>): Modifier[] =>
    CONDITION_IDS.filter((id) => conditions?.has(id)).flatMap((condition) =>
      (CONDITION_RULES[condition][side] ?? []).flatMap(({ rolls, add = 0, times, group }): Modifier[] => {
        if (!rolls.includes(roll) || (group && groups.has(group))) return [];
        if (group) groups.add(group);
        if (times !== undefined) return [{ times, note: { code: `condition.${side}Times`, condition, times } }];
        return [
          { add, note: { code: `condition.${side}${add < 0 ? "Less" : "More"}`, condition, value: Math.abs(add) } },
        ];
      }),
    );
  return [...from("own", own), ...from("against", opponent)];
}

/** A skill is multiplied first, rounding down, and then added to. The working has a line for each modifier. */
export function modifiedChance(skill: number, circumstances: RollCircumstances): ModifiedChance {
  const refusals: Note[] = [];
  const typed = readModifier(circumstances.modifier, refusals);
  const all: Modifier[] = [
    ...(circumstances.others ?? []),
    ...conditionModifiers(circumstances),
    ...(typed ? [{ add: typed, note: { code: "modifier", value: typed } } as const] : []),
  ];
  const factors = all.filter(({ times }) => times !== undefined);
  const terms = all.filter(({ times }) => times === undefined);
  const scaled = factors.reduce((chance, { times = 1 }) => Math.floor(chance * times), skill);
  const value = Math.max(0, scaled + sum(all.map(({ add = 0 }) => add)));
  return { value, working: [...factors, ...terms].map(({ note }) => note), refusals };
}

const BY_SIGHT = ["scan", "search", "track", "readWrite"];

/** What a check of this skill or characteristic is to the conditions. A characteristic has no category. */
export function natureOfCheck(id: string, category?: Category): { act: Act; roll: RollKind } {
  if (id === "dodge" || category === "parry") {
    const kind = id === "dodge" ? "dodge" : "parry";
    return { act: kind, roll: kind };
  }
  if (category === "attack") return { act: "attack", roll: "melee" };
  const roll = BY_SIGHT.includes(id) ? "sight" : "check";
  if (id === "con" || id === "pow") return { act: "endure", roll };
  const byWits = category ? category === "perception" || category === "knowledge" : id !== "str" && id !== "dex";
  return { act: byWits ? "think" : "work", roll };
}
