import { healingChanges } from "../../data/actor/hit-points.ts";
import { afterAgeing, AGEING_STATS, fatalLoss } from "../../rules/campaign/ageing.ts";
import type { Character, Project } from "../../rules/campaign/character.ts";
import type { Downtime } from "../../rules/campaign/downtime.ts";
import type { Progress } from "../../rules/campaign/study.ts";
import { YEAR } from "../../rules/core/calendar.ts";
import { logChange, type Change } from "../../rules/core/change.ts";
import type { Note } from "../../rules/core/note.ts";
import { sum } from "../../rules/core/numbers.ts";
import { spellLesson } from "../../rules/temple/magic-bonus.ts";
import { afflict } from "../actor/conditions.ts";
import { locationLabel } from "../actor/harm.ts";
import { abilityChanges } from "./character-of.ts";
import { heldCopy, isKnown } from "./projects.ts";

/** One thing that came of downtime. A `lasting` one also goes into the character's log. */
interface Result {
  note?: Note;
  lasting?: boolean;
  changes?: Change[];
}

export function stalledNote({ kind, name }: Project): Note {
  return { code: `downtime.stalled.${kind === "training" ? kind : "spell"}`, skill: name };
}

/** Turns what the rules say of one character's downtime into changes, and notes for the card and the log. */
class Results {
  readonly all: Result[] = [];
  readonly #actor: Actor;
  readonly #character: Character;
  /** Gathered by ability, since experience and training may both reach one that isn't stored yet. */
  readonly #growth = new Map<string, { add: number; ticked?: boolean }>();

  constructor(actor: Actor, character: Character, downtime: Downtime) {
    this.#actor = actor;
    this.#character = character;
    this.#experience(downtime);
    for (const progress of downtime.study) this.#study(progress);
    this.#healing(downtime);
    this.#age(downtime);
    this.all.push({ changes: [{ path: "spareDowntime", set: downtime.spare }] });
    this.all.push({ changes: [...this.#growth].flatMap(([id, growth]) => abilityChanges(actor, id, growth)) });
  }

  #grow(id: string, gain: number, ticked?: boolean): { from: number; to: number } {
    const before = this.#growth.get(id) ?? { add: 0 };
    const from = (this.#character.abilities[id]?.value ?? 0) + before.add;
    this.#growth.set(id, { add: before.add + gain, ticked: ticked ?? before.ticked });
    return { from: Math.max(0, from), to: Math.max(0, from + gain) };
  }

  #experience({ experience, powGain }: Downtime): void {
    for (const { ability, name: skill, gain, roll, chance } of experience) {
      const values = { skill, roll, needed: 101 - chance, ...this.#grow(ability, gain, false) };
      this.all.push({
        note: { code: gain ? "downtime.improved" : "downtime.unimproved", ...values },
        lasting: gain > 0,
      });
    }
    if (!powGain) return;
    const { pow } = this.#character.stats;
    const { roll, chance, gain } = powGain;
    this.all.push({
      note: { code: gain ? "downtime.powGained" : "downtime.noPowGain", roll, chance, from: pow, to: pow + gain },
      lasting: gain > 0,
      changes: [
        { path: "powTicked", set: false },
        { path: "characteristics.pow", add: gain },
      ],
    });
  }

  #study({ project, spent, hours, gain, state }: Progress): void {
    const { id, kind, name, goal } = project;
    const path = `projects.${id}`;
    this.all.push({
      changes: [state === "finished" ? { path, set: null } : { path: `${path}.hours`, add: hours - project.hours }],
    });
    if (state === "stalled") this.all.push({ note: stalledNote(project) });
    else if (kind === "training") {
      const values = { skill: name, hours: spent, ...this.#grow(project.subject, gain) };
      if (spent > 0)
        this.all.push({
          note: { code: gain ? "downtime.trained" : "downtime.practised", ...values },
          lasting: gain > 0,
        });
    } else if (state === "finished") this.#learn(project);
    else if (spent > 0) this.all.push({ note: { code: "downtime.studied", name, hours, goal } });
  }

  #learn({ id, kind, name, subject, ticks }: Progress["project"]): void {
    const item = this.#actor.system.projects[id]?.item ?? null;
    const held = heldCopy(this.#actor, { subject, item });
    if (!item || isKnown(held)) {
      this.all.push({ note: { code: "downtime.knownAlready", name } });
      return;
    }
    for (const rune of ticks) this.#grow(rune, 0, true);
    const { pow, skill } = spellLesson(0, this.#character.stats.int);
    const changes: Change[] = [];
    if (held?.id) changes.push({ item: held.id, path: "researched", set: true });
    else if (kind !== "spell") changes.push({ gain: item });
    else
      changes.push(
        { gain: item },
        { item: item._id, path: "skill", set: skill },
        { path: "characteristics.pow", add: -pow },
      );
    if (kind !== "training")
      this.all.push({ note: { code: `downtime.finished.${kind}`, name, pow, value: skill }, lasting: true, changes });
  }

  #healing({ healing }: Downtime): void {
    const points = sum(Object.values(healing));
    const changes = Object.entries(healing).flatMap(([location, amount]) =>
      healingChanges(this.#actor, foundry.utils.randomID(), { amount, healed: amount, location }),
    );
    for (const { id } of this.#actor.system.body.locations.filter(({ maimed }) => maimed))
      this.all.push({ note: { code: "downtime.maimed", location: locationLabel(this.#actor, id) } });
    if (points > 0) this.all.push({ note: { code: "downtime.healed", points }, changes });
  }

  #age({ birthdays, losses }: Downtime): void {
    const { age, nextBirthday, stats } = this.#character;
    this.all.push({ changes: [{ path: "nextBirthday", set: nextBirthday + birthdays * YEAR }] });
    if (birthdays === 0) return;
    this.all.push({
      note: { code: "downtime.turned", age: age + birthdays },
      lasting: true,
      changes: [{ path: "age", add: birthdays }],
    });
    const aged = afterAgeing(stats, losses);
    for (const stat of AGEING_STATS.filter((each) => aged[each] < stats[each])) {
      const changes = [{ path: `characteristics.${stat}`, add: aged[stat] - stats[stat] }];
      this.all.push({
        note: { code: "downtime.aged", stat, from: stats[stat], to: aged[stat] },
        lasting: true,
        changes,
      });
    }
    if (fatalLoss(stats, losses))
      this.all.push({ note: { code: "downtime.died" }, lasting: true, changes: [afflict("age", "dead")] });
  }
}

export function downtimeChanges(
  actor: Actor,
  character: Character,
  downtime: Downtime,
  at: number,
): { notes: Note[]; changes: Change[] } {
  const { all } = new Results(actor, character, downtime);
  const log = all.flatMap(({ note, lasting }) =>
    note && lasting ? [logChange(foundry.utils.randomID(), at, note)] : [],
  );
  return {
    notes: all.flatMap(({ note }) => note ?? []),
    changes: [...all.flatMap(({ changes = [] }) => changes), ...log],
  };
}
