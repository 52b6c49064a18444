export interface Line {
  /** Where it was in the paste, from 1. */
  number: number;
  indent: number;
  /** Without the space around it. A tab within it is two spaces. */
  text: string;
}

const TAB_WIDTH = 8;

export function oneLine(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}

// eslint-disable-next-line no-control-regex -- a colour code begins with the escape character
const TERMINAL_COLOUR = /\u001b\[[\d;]{0,20}m/g;

/** Undoes what mail programs, terminals, web pages and word processors do to plain text. */
export function readLines(pasted: string): Line[] {
  const rows = pasted
    .normalize("NFC")
    .replace(TERMINAL_COLOUR, "")
    .replace(/[\0\u00ad\u200b\u200e\u200f\u2060\ufeff]/g, "")
    // A PDF gives ligatures, and some keyboards give full-width digits.
    .replace(/[\ufb00-\ufb06\uff01-\uff5e]/g, (character) => character.normalize("NFKC"))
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

/** Gives the number of the line that a position in a text is on. */
export function lineFinder(text: string, firstLine = 1): (position: number) => number {
  const starts = [0, ...[...text.matchAll(/\n/g)].map(({ index }) => index + 1)];
  return (position) => {
    let [low, high] = [0, starts.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if ((starts[middle] ?? 0) <= position) low = middle;
      else high = middle;
    }
    return firstLine + low;
  };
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

/** Pasted text as HTML in which it is still only text. */
export function escapeText(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}
