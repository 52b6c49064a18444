import { word } from "../../foundry/note-words.ts";
import { nameIn, t } from "../../foundry/words.ts";
import { characterOf } from "../../play/campaign/character-of.ts";
import { loadLibrary } from "../../play/campaign/library.ts";
import { projectOffers, type ProjectOffer } from "../../play/campaign/project-offers.ts";
import { startProject } from "../../play/campaign/projects.ts";
import { PROJECT_KINDS, type ProjectKind, STUDY_HOURS_A_WEEK } from "../../rules/campaign/character.ts";
import { powLossEffects } from "../../rules/campaign/pow-loss.ts";
import { outOfRange } from "../../rules/core/note.ts";
import { isOneOf } from "../../rules/core/records.ts";
import { typedNumber } from "../kit/field-values.ts";
import { namesIn, type FieldView, selectField } from "../kit/fields.ts";
import { PanelWindow } from "../kit/panel-window.ts";
import type { Panel } from "../kit/panel.ts";

interface Choosing {
  actor: Actor;
  offers: ProjectOffer[];
  offer: ProjectOffer | undefined;
  /** The percentage to train up to, if one was typed. */
  goal: number | null;
}

function offerLabel({ kind, name, from, hours, foreign }: ProjectOffer): string {
  return t(kind === "training" ? "Study.offerTraining" : foreign ? "Study.offerForeign" : "Study.offer", {
    name: nameIn("Skill", name),
    from,
    hours,
  });
}

function goalField({ offer, goal }: Choosing): FieldView | null {
  if (offer?.kind !== "training") return null;
  const [label, min, max] = [t("Study.goal"), offer.from + 1, offer.goal];
  const problem = goal === null ? "" : outOfRange(label, goal, min, max).map(word).join();
  return {
    type: "number",
    input: "goal",
    label,
    value: goal || null,
    placeholder: String(max),
    min,
    max,
    step: 1,
    problem,
  };
}

function view(choosing: Choosing): object {
  const { actor, offers, offer } = choosing;
  if (!offer) return {};
  const { kind, hours } = offer;
  const kinds = PROJECT_KINDS.filter((each) => offers.some((other) => other.kind === each));
  const subjects = offers
    .filter((each) => each.kind === kind)
    .map((each): [string, string] => [each.subject, offerLabel(each)]);
  const fields: (FieldView | null)[] = [
    { ...selectField("kind", t("Study.kind"), namesIn("Study.kinds", kinds), kind), input: "kind" },
    { ...selectField("subject", t("Study.subject"), Object.fromEntries(subjects), offer.subject), input: "subject" },
    goalField(choosing),
  ];
  const terms = { hours, weeks: Math.ceil(hours / STUDY_HOURS_A_WEEK), int: actor.system.characteristics.int };
  return {
    fields: fields.filter((field) => field !== null),
    terms: t(`Study.terms.${kind}`, terms),
    effects: kind === "spell" ? powLossEffects(characterOf(actor), 1).map(word) : [],
    warnings: offer.warnings.map(word),
  };
}

export async function openProjectDialog(actor: Actor): Promise<void> {
  const offers = projectOffers(actor, await loadLibrary());
  const choose = (choosing: Choosing, kind: ProjectKind | undefined, subject?: string): void => {
    choosing.offer = offers.find((each) => each.kind === kind && each.subject === (subject ?? each.subject));
  };
  const panel: Panel<Choosing> = {
    template: "campaign/project",
    view,
    inputs: {
      kind: (choosing, { value }) => isOneOf(PROJECT_KINDS, value) && choose(choosing, value),
      subject: (choosing, { value }) => choose(choosing, choosing.offer?.kind, value),
      goal: (choosing, field) => (choosing.goal = field.value === "" ? null : typedNumber(field)),
    },
    actions: {
      async start(choosing) {
        const { offer, goal } = choosing;
        if (!offer || goalField(choosing)?.problem) return;
        await app.finish(() =>
          startProject(actor, offer.kind === "training" ? { ...offer, goal: goal ?? offer.goal } : offer),
        );
      },
    },
  };
  const subject = { actor, offers, offer: offers[0], goal: null };
  const app = new PanelWindow<Choosing>({
    id: "project",
    title: t("Study.dialog", { name: actor.name }),
    width: 420,
    subject,
    actor,
    panels: [panel],
  });
  await app.open();
}
