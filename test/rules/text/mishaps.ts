import { readFileSync } from "node:fs";

export const sample = (name) => readFileSync(new URL(`samples/${name}.txt`, import.meta.url), "utf8");

export const MAIL = `From digest@example.org Mon Mar  7 09:00:00 1994
Received: from relay.example.org
\tby mail.example.org
Subject: Digest, part 3
Date: Mon, 7 Mar 1994

`;

export const collapse = (text) => text.replace(/\s+/g, " ");

/** What happens to a text on its way to the clipboard, none of which changes its meaning. */
export const MISHAPS = {
  "Windows line ends": (text) => text.replaceAll("\n", "\r\n"),
  "old Mac line ends": (text) => text.replaceAll("\n", "\r"),
  "a byte order mark": (text) => `\ufeff${text}`,
  "non-breaking spaces": (text) => text.replaceAll(" ", "\u00a0"),
  "curly quotes": (text) => text.replaceAll("'", "’"),
  "long dashes": (text) => text.replaceAll("-", "–"),
  "tabs as spaces": (text) => text.replaceAll("\t", "    "),
  "spaces as tabs": (text) => text.replace(/ {2,}/g, (spaces) => "\t".repeat(Math.ceil(spaces.length / 8))),
  "trailing spaces": (text) => text.replaceAll("\n", "  \n"),
  "a margin": (text) => text.replace(/^/gm, "   "),
  "a reply's quote marks": (text) => text.replace(/^/gm, "> "),
  "a terminal's colour codes": (text) => text.replace(/\d+/g, "\u001b[1;31m$&\u001b[0m"),
  "mail headers": (text) => MAIL + text,
};
