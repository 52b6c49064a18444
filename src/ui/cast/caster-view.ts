import { word } from "../../foundry/note-words.ts";
import { t } from "../../foundry/words.ts";
import { workedPlanOn } from "../../play/magic/card-plan.ts";
import type { CastFacts } from "../../play/magic/cast-facts.ts";
import type { Note } from "../../rules/core/note.ts";
import { figureOf, openFigureOf } from "../cards/secrets.ts";
import { stepView } from "../cards/step-view.ts";
import type { FigureView } from "../kit/figures.ts";
import { type Cast, CASTER_STEPS } from "./live-cast.ts";
import { planFigures } from "./plan-figures.ts";

/** With more than this, the card has no room for its warnings until they are asked for. */
const FEW_TARGETS = 6;

function figures(facts: CastFacts): FigureView[] | undefined {
  const [{ caster }, plan] = [facts, workedPlanOn(facts)];
  const played = planFigures({ ...plan, resistedBy: "" }).map((figure) => ({ ...figure, lines: [] }));
  return figureOf(caster.actor, planFigures(plan)) ?? openFigureOf(caster.actor, played);
}

function remarksOf({ stage, caster, plan, remarks = [] }: CastFacts): string[] {
  // Why a cast came to nothing may quote its caster's sheet.
  if (stage === "dropped") return figureOf(caster.actor, remarks.map(word)) ?? [t("Card.dropped")];
  const ritual: Note[] = plan.ritualMinutes ? [{ code: "ritualTakes", minutes: plan.ritualMinutes }] : [];
  return [...ritual, ...remarks].map(word);
}

/** What a cast's card says of its caster. The price is the heading of the fold that holds the plan's figures. */
export function casterView(card: Cast): object {
  const { caster, plan, targets } = card.facts;
  const steps = CASTER_STEPS.flatMap((key) => stepView(card, key) ?? []).filter(({ state }) => state !== "skipped");
  const paid = steps.find(({ key, state }) => key === "pay" && state === "done");
  const told = steps.filter(
    (step, at) => step !== paid && (at === 0 || !step.status || step.status !== steps[0]?.status),
  );
  return {
    price: paid?.lines.join(" ") || t("Card.figures"),
    figures: figures(card.facts),
    steps: told.map((step) => ({
      ...step,
      lines: step.key === "fumble" ? step.lines : openFigureOf(caster.actor, step.lines),
      canUndo: false,
    })),
    [targets.length > FEW_TARGETS ? "foldedWarnings" : "warnings"]: figureOf(caster.actor, plan.warnings.map(word)),
    remarks: remarksOf(card.facts),
  };
}
