import type { SkipCode } from "../core/note-codes.ts";
import { oneLine } from "./lines.ts";

/** Something that was left out, read only in part or guessed, and why. */
export interface Skipped {
  code: SkipCode;
  line: number;
  /** The start of the text in question. */
  text: string;
  detail?: string;
}

const EXCERPT_LENGTH = 100;

export function skip(code: Skipped["code"], line: number, text: string, detail = ""): Skipped {
  const excerpt = oneLine(text.slice(0, EXCERPT_LENGTH)) + (text.length > EXCERPT_LENGTH ? "…" : "");
  return { code, line, text: excerpt, ...(detail && { detail }) };
}

export function inLineOrder(skipped: Skipped[]): Skipped[] {
  return skipped.sort((a, b) => a.line - b.line);
}

/** Where in the paste one spell or creature begins, and the entries of `skipped` that concern it. */
export interface Reading {
  line: number;
  skipped: Skipped[];
}

/** Reports a guess about the words in `text`. */
export type ReportGuess = (code: Skipped["code"], text: string, detail?: string) => void;
