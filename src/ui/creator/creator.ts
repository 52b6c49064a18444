import { onHook } from "../../foundry/hooks.ts";
import { Refusal } from "../../foundry/refusal.ts";
import { t } from "../../foundry/words.ts";
import { finishCharacter } from "../../play/campaign/finish-character.ts";
import { loadLibrary } from "../../play/campaign/library.ts";
import { isUnmade, MADE } from "../../play/campaign/unmade.ts";
import { STEPS } from "../../rules/campaign/creation/draft.ts";
import { isOneOf } from "../../rules/core/records.ts";
import { dataOf } from "../kit/actions.ts";
import { PanelWindow } from "../kit/panel-window.ts";
import { registerPartials } from "../kit/templates.ts";
import { ageingStep } from "./ageing-step.ts";
import { attributesStep } from "./attributes-step.ts";
import { bonusesStep } from "./bonuses-step.ts";
import { characteristicsStep } from "./characteristics-step.ts";
import { CreationSession } from "./creation-session.ts";
import type { CreatorPanel } from "./entries.ts";
import { kitStep } from "./kit-step.ts";
import { runesStep, spellsStep } from "./magic-step.ts";
import { skillsStep } from "./skills-step.ts";

/** Takes the view and the keyboard to the step's first faulty field, or else to its top. */
function showStep(root: Element | null): void {
  const step = ".tr-panel:not([hidden], :first-child, :last-child)";
  const faulty = root?.querySelector<HTMLElement>(`${step} [aria-invalid]`);
  root?.scrollTo(0, 0);
  faulty?.closest("details")?.setAttribute("open", "");
  (faulty ?? root?.querySelector<HTMLElement>(`${step} :is(input, select, button)`))?.focus({ preventScroll: !faulty });
}

async function goTo(session: CreationSession, target: HTMLElement): Promise<void> {
  const [step, root] = [dataOf(target, "step"), target.closest(".tr-panels")];
  if (isOneOf(STEPS, step)) await session.edit({ step });
  showStep(root);
}

const stepBar: CreatorPanel = {
  template: "creator/steps",
  view: ({ draft, problems }) => ({
    steps: STEPS.map((id, index) => ({
      id,
      number: index + 1,
      label: t(`Creator.step.${id}`),
      current: id === draft.step,
      faulty: problems.some(({ step }) => step === id),
    })),
  }),
  actions: { goTo },
};

const footer: CreatorPanel = {
  template: "creator/footer",
  view: ({ draft }) => ({ back: STEPS[STEPS.indexOf(draft.step) - 1], next: STEPS[STEPS.indexOf(draft.step) + 1] }),
  actions: {
    goTo,
    async finish(session, control) {
      const root = control.closest(".tr-panels");
      const [first] = session.review.findings.problems.toSorted(
        (a, b) => STEPS.indexOf(a.step) - STEPS.indexOf(b.step),
      );
      if (first) {
        session.strict = true;
        await session.edit({ step: first.step });
        showStep(root);
        throw new Refusal({ code: "creation.unfinished" });
      }
      await session.save();
      await finishCharacter(session.actor, session.draft, session.library);
      await session.close();
    },
  },
};

export async function openCreator(actor: Actor): Promise<void> {
  if (!isUnmade(actor)) throw new Refusal({ code: "creation.alreadyMade" });
  registerPartials(["entry", "choice", "remarks", "tiles"].map((name) => `creator/${name}`));
  const session = new CreationSession(actor, await loadLibrary());
  const stopFollowing = onHook("updateActor", ({ uuid }: Actor) => {
    if (uuid === actor.uuid) void (actor.system.log[MADE] ? session.close() : session.catchUp());
  });
  const app = new PanelWindow({
    id: "creator",
    title: t("Creator.title", { name: actor.name }),
    width: 760,
    height: 660,
    subject: session,
    panels: [
      stepBar,
      characteristicsStep,
      attributesStep,
      bonusesStep,
      spellsStep,
      runesStep,
      skillsStep,
      ageingStep,
      kitStep,
      footer,
    ],
    onClose() {
      stopFollowing();
      void session.save();
    },
  });
  session.redraw = () => app.redraw();
  session.close = () => app.close();
  await app.open();
}
