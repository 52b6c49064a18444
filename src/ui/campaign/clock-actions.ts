import { t } from "../../foundry/words.ts";
import { advanceClock, resumeFromNow, toNextDawn } from "../../play/campaign/move-clock.ts";
import { HOUR, MINUTE } from "../../rules/campaign/calendar.ts";
import { ask } from "../kit/ask.ts";
import { openSetClock } from "./set-clock.ts";

export const CLOCK_ACTIONS: Record<string, () => Promise<unknown>> = {
  minutes: () => advanceClock(10 * MINUTE),
  hour: () => advanceClock(HOUR),
  dawn: toNextDawn,
  downtime: async () => (await import("./planner.ts")).openPlanner(),
  set: openSetClock,
  async resume() {
    const answer = await ask(t("Clock.resume"), [t("Clock.resumeQuestion")], {
      resume: t("Clock.resume"),
      leave: t("Clock.leave"),
    });
    if (answer === "resume") await resumeFromNow();
  },
};
