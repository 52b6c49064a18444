import type { Note } from "../core/note.ts";

/** The most characters that an importer reads. */
export const PASTE_LIMIT = 2 * 1024 * 1024;

/** Something that was left out, or read only in part, and why. */
export interface Skipped extends Note {
  code:
    | "tooLarge"
    | "mailHeader"
    | "notASpell"
    | "notAStatBlock"
    | "cutOff"
    | "collapsed"
    | "collapsedTable"
    | "runTogether"
    | "duplicate"
    | "unknownTemple"
    | "noTemple"
    | "badNumber"
    | "noName"
    | "tooFewStats"
    | "missingStats"
    | "badWeapon";
  line: number;
  /** The start of the text in question. */
  text: string;
}

export interface Line {
  /** Where it was in the paste, from 1. */
  number: number;
  indent: number;
  /** Without the space around it. A tab within it is two spaces. */
  text: string;
}

const EXCERPT_LENGTH = 100;
const TAB_WIDTH = 8;

export function skip(code: Skipped["code"], line: number, text: string, detail = ""): Skipped {
  const excerpt = oneLine(text.slice(0, EXCERPT_LENGTH)) + (text.length > EXCERPT_LENGTH ? "…" : "");
  return { code, line, text: excerpt, ...(detail && { detail }) };
}

export function oneLine(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}

export function inLineOrder(skipped: Skipped[]): Skipped[] {
  return skipped.sort((a, b) => a.line - b.line);
}

/** Undoes what mail programs, web pages and word processors do to plain text. */
export function readLines(pasted: string): Line[] {
  const rows = pasted
    .normalize("NFC")
    .replace(/[\0\u00ad\u200b\u200e\u200f\u2060\ufeff]/g, "")
    .replace(/\p{Zs}/gu, " ")
    .replace(/[‘’ʼ´`′]/g, "'")
    .replace(/[“”„]/g, '"')
    .replace(/[\p{Pd}−]/gu, "-")
    .split(/\r\n|[\n\r\f\v\u0085\u2028\u2029]/);
  const filled = rows.filter((row) => row.trim());
  const quoted = filled.filter((row) => row.startsWith(">")).length > filled.length / 2;
  const lines = rows.map((row, index) => toLine(quoted ? row.replace(/^(?:> ?){1,9}/, "") : row, index + 1));
  const margin = lines.reduce((least, { text, indent }) => (text ? Math.min(least, indent) : least), Infinity);
  for (const line of lines) line.indent = line.text ? line.indent - margin : 0;
  return lines;
}

function toLine(row: string, number: number): Line {
  let indent = 0;
  for (const space of row.slice(0, row.length - row.trimStart().length)) {
    indent += space === "\t" ? TAB_WIDTH - (indent % TAB_WIDTH) : 1;
  }
  return { number, indent, text: row.trim().replaceAll("\t", "  ") };
}

const MAIL_HEADER =
  /^(?:From \S+@|(?:From|To|Cc|Date|Sent|Subject|Sender|Received|Reply-To|Return-Path|Message-Id|In-Reply-To|References|Precedence|Organization|Newsgroups|MIME-Version|(?:Content|X)-[\w-]{1,40}): )/i;

/** A longer line has had its message run into it. */
const MAIL_HEADER_LENGTH = 160;

export function isMailHeader({ text, indent }: Line): boolean {
  return indent === 0 && text.length <= MAIL_HEADER_LENGTH && MAIL_HEADER.test(text);
}

/** A row of dashes or the like, as between the messages of a digest and above a signature. */
export function isDivider({ text }: Line): boolean {
  return /^[-=_*~]{2,}$/.test(text);
}

const SMALL_WORDS = new Set(["a", "an", "and", "at", "by", "for", "from", "in", "into", "of", "on", "or", "the", "to"]);

/** `EMBER TALLY OF THE GATE` as `Ember Tally of the Gate`. A name that isn't in capitals is left as it is. */
export function titleCase(name: string): string {
  if (/\p{Ll}/u.test(name)) return oneLine(name);
  return oneLine(name).replace(/[\p{L}']+/gu, (word, at: number) => {
    const lower = word.toLowerCase();
    if (at > 0 && /^[IVX]+$/.test(word)) return word;
    return at > 0 && SMALL_WORDS.has(lower) ? lower : word.slice(0, 1) + word.slice(1).toLowerCase();
  });
}

const GAME_TERM =
  /^(?:STR|CON|SIZ|INT|POW|DEX|APP|MAG|POT|ENC|[MHAF]PS?|SR|GM|N?PC|RQ|NOTES?|EXAMPLE|A|I|X|VS|OR|AND)$/;

/** Capitals that prose uses too, such as `POW` or `NOTE`, which begin no entry. */
export function isGameTerms(capitals: string): boolean {
  return (capitals.match(/\p{L}+/gu) ?? []).every((word) => GAME_TERM.test(word));
}

/** Pasted text as HTML in which it is still only text. */
export function escapeText(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}
