import type { Note } from "../core/note.ts";
import { isOneOf } from "../core/records.ts";
import type { Stroke } from "./plan-attack.ts";
import type { AttackSituation } from "./situation.ts";
import { type TacticId, type Tactic, TACTIC_IDS, TACTICS } from "./tactics.ts";

/** The id of each tactic's choice. */
export type Tactics = Partial<Record<TacticId, string>>;

/** As a user or a macro asks for them: `true` is a tactic's first choice, and `false` turns down one that is shown. */
export type AskedTactics = Readonly<Record<string, string | boolean | undefined>>;

export function tacticsIn(tactics: Stroke["tactics"] = {}): { id: TacticId; tactic: Tactic; choice: string }[] {
  return TACTIC_IDS.flatMap((id) => (tactics[id] ? [{ id, tactic: TACTICS[id], choice: tactics[id] }] : []));
}

/** The tactics that are asked for, and those that the situation shows by itself. */
export function chooseTactics(
  situation: AttackSituation,
  asked: AskedTactics = {},
): { tactics: Tactics; refusals: Note[] } {
  const tactics: Tactics = {};
  const refusals = Object.keys(asked).flatMap((name): Note[] =>
    isOneOf(TACTIC_IDS, name) ? [] : [{ code: "unknownTactic", name, known: TACTIC_IDS.join(", ") }],
  );
  const shown = TACTIC_IDS.filter((id) => asked[id] === undefined && TACTICS[id].shown?.(situation));
  for (const id of [...TACTIC_IDS.filter((id) => asked[id]), ...shown]) {
    const { group } = TACTICS[id];
    const choice = TACTICS[id]
      .choices(situation)
      .find((each) => typeof asked[id] !== "string" || each.id === asked[id]);
    const rival = tacticsIn(tactics).find(({ tactic }) => group && tactic.group === group);
    if (choice && !rival) tactics[id] = choice.id;
    else if (asked[id] && rival) refusals.push({ code: "tacticsClash", tactic: rival.id, tactic2: id });
    else if (asked[id]) refusals.push({ code: "tacticImpossible", tactic: id });
  }
  refusals.push(...tacticsIn(tactics).flatMap(({ tactic }) => tactic.refusals?.(situation) ?? []));
  return { tactics, refusals };
}
