import { DataModel } from "./data-model.ts";
import { ArrayField, NumberField, ObjectField, type Schema, SchemaField, StringField } from "./fields.ts";

export interface TimeComponents {
  year: number;
  /** Of the year, from 0. Month, day of the month and day of the week also count from 0. */
  day: number;
  hour: number;
  minute: number;
  second: number;
  month: number;
  dayOfMonth: number;
  dayOfWeek: number;
  leapYear: boolean;
}

interface Named {
  name: string;
  ordinal: number;
}

const named = (names: string): Named[] => names.split(" ").map((name, index) => ({ name, ordinal: index + 1 }));
const MONTH_LENGTHS = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];

export const SIMPLIFIED_GREGORIAN_CALENDAR_CONFIG = {
  name: "Simplified Gregorian",
  years: { yearZero: 0, firstWeekday: 0, leapYear: { leapStart: 8, leapInterval: 4 } },
  months: {
    values: named("January February March April May June July August September October November December").map(
      (month, index) => ({
        ...month,
        days: MONTH_LENGTHS[index],
        leapDays: index === 1 ? 29 : undefined,
      }),
    ),
  },
  days: {
    values: named("Monday Tuesday Wednesday Thursday Friday Saturday Sunday"),
    daysPerYear: 365,
    hoursPerDay: 24,
    minutesPerHour: 60,
    secondsPerMinute: 60,
  },
};

export class CalendarData extends DataModel {
  declare name: string;
  declare years: {
    yearZero: number;
    firstWeekday: number;
    leapYear: { leapStart: number; leapInterval: number } | null;
  } | null;
  declare months: { values: (Named & { days: number; leapDays?: number | null })[] } | null;
  declare days: {
    values: Named[];
    daysPerYear: number;
    hoursPerDay: number;
    minutesPerHour: number;
    secondsPerMinute: number;
  };

  static override defineSchema(): Schema {
    const number = (initial?: number): NumberField => new NumberField({ required: true, nullable: false, initial });
    const optional = (fields: Schema): SchemaField => new SchemaField(fields, { nullable: true, initial: null });
    const name = (): StringField => new StringField({ required: true, blank: false });
    const values = (extra: Schema): ArrayField =>
      new ArrayField(new SchemaField({ name: name(), abbreviation: new StringField(), ordinal: number(), ...extra }));
    return {
      name: name(),
      description: new StringField(),
      years: optional({
        yearZero: number(0),
        firstWeekday: number(0),
        leapYear: optional({ leapStart: number(), leapInterval: number() }),
      }),
      months: optional({ values: values({ days: number(), leapDays: new NumberField() }) }),
      days: new SchemaField({
        values: values({}),
        daysPerYear: number(),
        hoursPerDay: number(),
        minutesPerHour: number(),
        secondsPerMinute: number(),
      }),
      seasons: new ObjectField({ nullable: true }),
    };
  }

  isLeapYear(year: number): boolean {
    const leap = this.years?.leapYear;
    return !!leap && year >= leap.leapStart && (year - leap.leapStart) % leap.leapInterval === 0;
  }

  componentsToTime({ year = 0, day = 0, hour = 0, minute = 0, second = 0 }: Partial<TimeComponents>): number {
    const { hoursPerDay, minutesPerHour, secondsPerMinute } = this.days;
    return (
      (((this.#daysBefore(year) + day) * hoursPerDay + hour) * minutesPerHour + minute) * secondsPerMinute + second
    );
  }

  timeToComponents(time = 0): TimeComponents {
    const { daysPerYear, minutesPerHour, secondsPerMinute, values: weekdays } = this.days;
    const days = Math.floor(time / this.componentsToTime({ day: 1 }));
    const seconds = time - this.componentsToTime({ day: days });
    let year = Math.floor(days / daysPerYear);
    while (this.#daysBefore(year) > days) year--;
    const day = days - this.#daysBefore(year);
    const leapYear = this.isLeapYear(year);
    let [month, dayOfMonth] = [0, day];
    for (const each of this.months?.values ?? []) {
      const length = leapYear ? (each.leapDays ?? each.days) : each.days;
      if (dayOfMonth < length) break;
      [month, dayOfMonth] = [month + 1, dayOfMonth - length];
    }
    const minutes = Math.floor(seconds / secondsPerMinute);
    const weekday = (days + (this.years?.firstWeekday ?? 0)) % weekdays.length;
    const clock = {
      hour: Math.floor(minutes / minutesPerHour),
      minute: minutes % minutesPerHour,
      second: seconds % secondsPerMinute,
    };
    return {
      year,
      day,
      month,
      dayOfMonth,
      dayOfWeek: (weekday + weekdays.length) % weekdays.length,
      leapYear,
      ...clock,
    };
  }

  #daysBefore(year: number): number {
    const leap = this.years?.leapYear;
    const leapYears = leap ? Math.max(0, Math.ceil((year - leap.leapStart) / leap.leapInterval)) : 0;
    const extra = (this.months?.values ?? []).reduce((sum, { days, leapDays }) => sum + (leapDays ?? days) - days, 0);
    return year * this.days.daysPerYear + leapYears * extra;
  }
}
