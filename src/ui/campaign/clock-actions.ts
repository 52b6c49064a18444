import { t } from "../../foundry/words.ts";
import { advanceClock, secondsToDawn } from "../../play/campaign/move-clock.ts";
import { resumeFromNow } from "../../play/campaign/resume-regaining.ts";
import { HOUR, MINUTE, DAY } from "../../rules/core/calendar.ts";
import { mayTimePass } from "../conditions/clock-warning.ts";
import { ask } from "../kit/ask.ts";
import { openSetClock } from "./set-clock.ts";

export const CLOCK_ACTIONS: Record<string, () => Promise<unknown>> = {
  minutes: async () => (await mayTimePass(10 * MINUTE)) && advanceClock(10 * MINUTE),
  hour: async () => (await mayTimePass(HOUR)) && advanceClock(HOUR),
  dawn: async () => (await mayTimePass(secondsToDawn())) && advanceClock(secondsToDawn()),
  downtime: async () => (await mayTimePass(DAY)) && (await import("./planner.ts")).openPlanner(),
  set: openSetClock,
  async resume() {
    const answer = await ask(t("Clock.resume"), [t("Clock.resumeQuestion")], {
      resume: t("Clock.resume"),
      leave: t("Clock.leave"),
    });
    if (answer === "resume") await resumeFromNow();
  },
};
