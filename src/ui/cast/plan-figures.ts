import { t } from "../../foundry/words.ts";
import type { CardPlan } from "../../play/magic/card-plan.ts";
import type { Note } from "../../rules/core/note.ts";
import { distanceText, durationText, figure, percent, type FigureView } from "../kit/figures.ts";

function reachText({ rangeMeters, areaMeters, aim }: CardPlan): string {
  const range = rangeMeters > 0 ? distanceText(rangeMeters) : t(aim === "target" ? "Cast.touch" : "Cast.self");
  return areaMeters > 0 ? t("Cast.withArea", { range, radius: distanceText(areaMeters) }) : range;
}

function lastingText({ durationSeconds, permanent }: CardPlan): string {
  return durationSeconds > 0 ? durationText(durationSeconds) : t(permanent ? "Cast.permanent" : "Cast.instant");
}

/** A plan's numbers, each with its working: the same in the dialog and on the card. */
export function planFigures(plan: CardPlan): FigureView[] {
  if (plan.unidentified && !game.user.isGM) return [];
  const { working, hit } = plan;
  const delay = plan.ritualMinutes ? durationText(plan.ritualMinutes * 60) : t("Unit.ranks", { value: plan.delay });
  const outcomes: Note = { code: "outcomeCosts", ...plan.costs };
  return [
    ...(plan.cost > 0
      ? [figure(t("Cast.cost"), t("Unit.mp", { value: plan.cost }), [...(working.cost ?? []), outcomes])]
      : []),
    figure(t("Cast.delay"), delay, working.delay),
    figure(t("Cast.reach"), reachText(plan), working.range),
    figure(t("Cast.lasts"), lastingText(plan), working.duration),
    ...(plan.resistedBy
      ? [
          figure(
            t("Cast.attack"),
            t("Cast.attackValue", { value: plan.attack, stat: t(`Stat.${plan.resistedBy}`) }),
            working.attack,
          ),
        ]
      : []),
    ...(hit ? [figure(t("Cast.toHit"), percent(hit.chance), working.hit)] : []),
  ];
}
