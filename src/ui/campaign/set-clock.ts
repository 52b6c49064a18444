import { word } from "../../foundry/note-words.ts";
import { t } from "../../foundry/words.ts";
import { advanceClock } from "../../play/campaign/move-clock.ts";
import { outOfRange } from "../../rules/core/note.ts";
import { mayTimePass } from "../conditions/clock-warning.ts";
import { dataOf } from "../kit/actions.ts";
import { typedNumber } from "../kit/field-values.ts";
import type { FieldView } from "../kit/fields.ts";
import { PanelWindow } from "../kit/panel-window.ts";
import type { Panel } from "../kit/panel.ts";
import { dateText, timeText } from "./calendar.ts";

const PARTS = ["year", "day", "hour", "minute"] as const;
type Moment = Record<(typeof PARTS)[number], number>;

const LAST_YEAR = 99_999;

/** What the calendar counts from 0, people count from these. */
function origin(): Moment {
  return { year: game.time.calendar.years?.yearZero ?? 0, day: 1, hour: 0, minute: 0 };
}

function fields(moment: Moment): FieldView[] {
  const { daysPerYear, hoursPerDay, minutesPerHour } = game.time.calendar.days;
  const last = { year: LAST_YEAR, day: daysPerYear, hour: hoursPerDay - 1, minute: minutesPerHour - 1 };
  return PARTS.map((key) => {
    const [label, value, min, max] = [t(`Clock.${key}`), moment[key], origin()[key], last[key]];
    const problem = outOfRange(label, value, min, max).map(word).join();
    return {
      type: "number",
      input: "part",
      key,
      label,
      value: Number.isNaN(value) ? null : value,
      min,
      max,
      step: 1,
      problem,
    };
  });
}

function timeOf(moment: Moment): number | null {
  if (fields(moment).some(({ problem }) => problem)) return null;
  return game.time.calendar.componentsToTime({ ...moment, year: moment.year - origin().year, day: moment.day - 1 });
}

export async function openSetClock(): Promise<void> {
  const { year, day, hour, minute } = game.time.components;
  const panel: Panel<Moment> = {
    template: "campaign/set-clock",
    view(moment) {
      const time = timeOf(moment);
      return { fields: fields(moment), result: time === null ? "" : `${dateText(time)} ${timeText(time)}` };
    },
    inputs: {
      part: (moment, field) => Object.assign(moment, { [dataOf(field, "key")]: typedNumber(field, NaN) }),
    },
    actions: {
      async set(moment) {
        const time = timeOf(moment);
        if (time === null || !(await mayTimePass(time - game.time.worldTime))) return;
        await app.finish(() => advanceClock(time - game.time.worldTime));
      },
    },
  };
  const subject = { year: year + origin().year, day: day + 1, hour, minute };
  const app = new PanelWindow({ id: "set-clock", title: t("Clock.set"), width: 360, subject, panels: [panel] });
  await app.open();
}
