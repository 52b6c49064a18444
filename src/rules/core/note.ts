/**
 * Something the rules have to say: a refusal, a warning or one line of arithmetic.
 * The UI words it from `TR.Note.<code>`, filling each `{name}` from the other fields. Fields named `rune`, `skill`,
 * `stat`, `zone`, `grade`, `location`, `condition` or `field` hold ids, which the UI translates too.
 */
export interface Note {
  code: string;
  [name: string]: string | number;
}

/** A number with the arithmetic behind it. */
export interface Worked {
  value: number;
  working: Note[];
}
