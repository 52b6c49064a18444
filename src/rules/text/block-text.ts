import { lineFinder } from "./lines.ts";
import { type Skipped, skip } from "./skipped.ts";

export type TextSpan = readonly [start: number, end: number];

/** The text of one stat block. Each reader takes its part out, and whatever none has taken is reported. */
export class BlockText {
  /** The text with a comma and spaces in place of each part that was used. Every position stays the same. */
  rest: string;
  readonly skipped: Skipped[] = [];
  readonly #used: Uint8Array;
  readonly #lineAt: (position: number) => number;

  constructor(
    readonly text: string,
    readonly firstLine: number,
  ) {
    this.rest = text;
    this.#used = new Uint8Array(text.length);
    this.#lineAt = lineFinder(text, firstLine);
  }

  use(spans: readonly TextSpan[]): void {
    const pieces: string[] = [];
    let done = 0;
    for (const [from, end] of spans.toSorted(([a], [b]) => a - b)) {
      const start = Math.max(from, done);
      if (end <= start) continue;
      pieces.push(this.rest.slice(done, start), this.rest.slice(start, end).replace(/./g, " ").replace(" ", ","));
      this.#used.fill(1, start, end);
      done = end;
    }
    this.rest = pieces.join("") + this.rest.slice(done);
  }

  report(code: Skipped["code"], position: number, text: string, detail?: string): void {
    this.skipped.push(skip(code, this.#lineAt(position), text, detail));
  }

  /** Reports each line or part of a line in these spans that is still unused, and takes it out. */
  setAside(code: Skipped["code"], spans: readonly TextSpan[]): void {
    for (const [from, end] of spans) {
      for (let at = from, start = from; at <= end; at++) {
        if (at < end && !this.#used[at] && this.text[at] !== "\n") continue;
        const piece = at > start ? this.text.slice(start, at).replace(/^[\s,;.:)/]+/, "") : "";
        if (/[\p{L}\p{N}]/u.test(piece)) this.report(code, start, piece);
        start = at + 1;
      }
    }
    this.use(spans);
  }
}

export function spanOf({ 0: found, index }: RegExpExecArray): TextSpan {
  return [index, index + found.length];
}
