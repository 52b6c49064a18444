import { SYSTEM_ID } from "../../foundry/system.ts";
import { t } from "../../foundry/words.ts";
import { advanceClock, isPaidAhead, resumeFromNow, toNextDawn } from "../../play/campaign/clock.ts";
import { HOUR, MINUTE } from "../../rules/campaign/calendar.ts";
import { onAction } from "../kit/actions.ts";
import { ask } from "../kit/ask.ts";
import { morph } from "../kit/morph.ts";
import { renderView } from "../kit/templates.ts";
import { dateText, timeText } from "./calendar.ts";

const ACTIONS: Record<string, () => Promise<unknown>> = {
  minutes: () => advanceClock(10 * MINUTE),
  hour: () => advanceClock(HOUR),
  dawn: toNextDawn,
  downtime: async () => (await import("./planner.ts")).openPlanner(),
  set: async () => (await import("./set-clock.ts")).openSetClock(),
  async resume() {
    const answer = await ask(t("Clock.resume"), [t("Clock.resumeQuestion")], {
      resume: t("Clock.resume"),
      leave: t("Clock.leave"),
    });
    if (answer === "resume") await resumeFromNow();
  },
};

/** The date and time above the map, with the GM's controls. */
export class ClockBar {
  readonly #element = Object.assign(document.createElement("section"), {
    className: "tr tr-clock",
    ariaLabel: t("Clock.title"),
  });

  constructor() {
    onAction(this.#element, async (name) => {
      await ACTIONS[name]?.();
      await this.draw();
    });
    document.getElementById("ui-top")?.prepend(this.#element);
  }

  async draw(): Promise<void> {
    const now = game.time.worldTime;
    const { isGM } = game.user;
    const view = { date: dateText(now), time: timeText(now), isGM, paidAhead: isGM && isPaidAhead() };
    this.#element.hidden = !game.settings.get(SYSTEM_ID, "showClock");
    morph(this.#element, await renderView("campaign/clock", view));
  }
}
