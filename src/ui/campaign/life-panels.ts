import { word } from "../../foundry/note-words.ts";
import { nameIn, t } from "../../foundry/words.ts";
import { characterOf } from "../../play/campaign/character-of.ts";
import { dropProject, putFirst } from "../../play/campaign/projects.ts";
import type { Character, Project } from "../../rules/campaign/character.ts";
import { powLossEffects } from "../../rules/campaign/pow-loss.ts";
import { trainingHours } from "../../rules/campaign/study.ts";
import { present } from "../../rules/core/change.ts";
import { TEMPLES } from "../../rules/temple/temples.ts";
import { dataOf } from "../kit/actions.ts";
import { confirmRemoval } from "../kit/ask.ts";
import { fieldFor, namesIn } from "../kit/fields.ts";
import type { LatePanel } from "../kit/panel.ts";
import { dateText } from "./calendar.ts";
import { openProjectDialog } from "./project-dialog.ts";

function identityView(actor: Actor): object {
  const { nextBirthday } = actor.system;
  return {
    fields: [
      { ...fieldFor(actor, "clan"), placeholder: t("Creator.usualClan") },
      { ...fieldFor(actor, "lineage"), placeholder: t("Creator.usualLineage") },
      fieldFor(actor, "temple", namesIn("Temple", ["", ...TEMPLES])),
      fieldFor(actor, "rank"),
      {
        ...fieldFor(actor, "age"),
        hint: nextBirthday === null ? "" : t("Life.birthday", { date: dateText(nextBirthday) }),
      },
    ],
  };
}

function projectRow({ id, kind, name, subject, hours, goal }: Project, character: Character): object {
  const ability = kind === "training" ? character.abilities[subject] : undefined;
  const needed = ability ? trainingHours(ability.value, ability.hoursFactor) : goal;
  const title = t(`Study.title.${kind}`, { name: nameIn("Skill", name), goal });
  return {
    id,
    title,
    hours,
    needed,
    progress: t(ability ? "Study.towardsGain" : "Study.hours", {
      hours,
      needed,
      value: Math.max(0, ability?.value ?? 0),
    }),
    cost: kind === "spell" ? powLossEffects(character, 1).map(word).join(" · ") : "",
    first: t("Study.first", { title }),
    drop: t("Study.drop", { title }),
  };
}

function studyView(actor: Actor): object {
  const character = characterOf(actor);
  const ticked = Object.values(character.abilities).flatMap(({ name, ticked }) =>
    ticked ? nameIn("Skill", name) : [],
  );
  return {
    editable: actor.isOwner,
    projects: character.projects.map((project) => projectRow(project, character)),
    ticked: [...ticked, ...(character.powTicked ? [t("Stat.pow")] : [])].join(", "),
  };
}

function logView(actor: Actor): object {
  const days = new Map<string, string[]>();
  for (const [, { at, note }] of present(actor.system.log).sort(([, a], [, b]) => b.at - a.at)) {
    const date = dateText(at);
    days.set(date, [...(days.get(date) ?? []), word(note)]);
  }
  return { days: [...days].map(([date, lines]) => ({ date, lines })) };
}

/** Hours that have been put in aren't thrown away unasked. */
async function askToDrop(actor: Actor, id: string): Promise<void> {
  const { hours = 0, name = "" } = actor.system.projects[id] ?? {};
  if (hours === 0 || (await confirmRemoval(nameIn("Skill", name)))) await dropProject(actor, id);
}

export const identityPanel: LatePanel<Actor> = { view: identityView };

export const studyPanel: LatePanel<Actor> = {
  view: studyView,
  actions: {
    start: (actor) => openProjectDialog(actor),
    first: (actor, control) => putFirst(actor, dataOf(control, "project")),
    drop: (actor, control) => askToDrop(actor, dataOf(control, "project")),
  },
};

export const logPanel: LatePanel<Actor> = { view: logView };
