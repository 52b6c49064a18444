import { magicPointsAt } from "../../data/actor/magic-points.ts";
import { yearsPastPrime } from "../../rules/campaign/ageing.ts";
import type { Character } from "../../rules/campaign/character.ts";
import { middleDie, settleDowntime, type Span } from "../../rules/campaign/downtime.ts";
import { powLossEffects } from "../../rules/campaign/pow-loss.ts";
import { powSpent, studyHours, type Progress } from "../../rules/campaign/study.ts";
import { present } from "../../rules/core/change.ts";
import type { Note } from "../../rules/core/note.ts";
import { sum } from "../../rules/core/numbers.ts";
import { magicPointStorage } from "../../rules/magic/magic-points.ts";
import { hasExpired } from "../../rules/running/running-spell.ts";
import { characterOf } from "./character-of.ts";
import { stalledNote } from "./downtime-changes.ts";

export const TOPICS = ["study", "experience", "pow", "healing", "magicPoints", "spells", "age"] as const;

function studyNote({ project, state, spent, hours, gain }: Progress, { abilities }: Character): Note {
  const { kind, name, goal, subject } = project;
  const from = abilities[subject]?.value ?? 0;
  if (state === "stalled") return stalledNote(project);
  if (kind === "training")
    return { code: "preview.trains", skill: name, hours: spent, from: Math.max(0, from), to: Math.max(0, from + gain) };
  return { code: state === "finished" ? "preview.finishes" : "downtime.studied", name, hours, goal };
}

/** What a span is likely to bring. It is the real settlement, with middling dice. */
export function previewDowntime(actor: Actor, span: Span): Record<(typeof TOPICS)[number], Note[]> {
  const character = characterOf(actor);
  const { study, experience, powGain, healing, birthdays } = settleDowntime(character, span, middleDie);
  const idle = studyHours(span.from, span.to) - sum(study.map(({ spent }) => spent));
  const [hurt, points] = [sum(Object.values(character.damage)), sum(Object.values(healing))];
  const from = actor.system.magicPoints.value;
  const { stats, tradition, highestTempleSkill } = character;
  const storage = magicPointStorage(tradition, stats.pow - powSpent(study), highestTempleSkill);
  const to = Math.min(magicPointsAt(actor, span.to), powSpent(study) ? storage : Infinity);
  const age = character.age + birthdays;
  const rolls = yearsPastPrime(age) - yearsPastPrime(character.age);
  return {
    study: [
      ...study.map((progress) => studyNote(progress, character)),
      ...(idle > 0 ? [{ code: "preview.idle" as const, hours: idle }] : []),
    ],
    experience: experience.map(({ name, chance }) => ({ code: "preview.experience", skill: name, chance })),
    pow: [
      ...(powGain ? [{ code: "preview.powGain" as const, chance: powGain.chance }] : []),
      ...(powSpent(study) ? powLossEffects(character, powSpent(study)) : []),
    ],
    healing: hurt > 0 ? [{ code: "preview.heals", points, hurt }] : [],
    magicPoints: to !== from ? [{ code: "downtime.regained", from, to }] : [],
    spells: present(actor.system.running).flatMap(([, spell]) =>
      hasExpired(spell, span.to) ? [{ code: "preview.expires", name: spell.name }] : [],
    ),
    age: birthdays > 0 ? [{ code: rolls ? "preview.ages" : "preview.turns", age, rolls }] : [],
  };
}
