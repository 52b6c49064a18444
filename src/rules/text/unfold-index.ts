import { LONGEST_NAME } from "./index-row.ts";
import { nameKey } from "./names.ts";
import { templeNamed } from "./temple-names.ts";

/**
 * Splits an index whose rows were run together. A row ends after its brackets or its temples; where it has neither,
 * only an entry of the same name shows where it ends. What stays in doubt goes to `unreadable`.
 */
export function unfoldIndex(text: string, entries: Set<string>, unreadable: (run: string) => void): string[] {
  const words = text.match(/\([^()]{0,80}\)|\S+/g) ?? [];
  const rows: string[] = [];
  for (let start = 0; start < words.length;) {
    let nameEnd = start + 1;
    while (nameEnd < words.length && !words[nameEnd]?.startsWith("(") && !opensTemples(words, nameEnd)) nameEnd++;
    let bracketsEnd = nameEnd;
    while (words[bracketsEnd]?.startsWith("(")) bracketsEnd++;
    const end = endOfTemples(words, bracketsEnd);
    const marks = words.slice(nameEnd, end).join(" ");
    const run = words.slice(start, nameEnd);
    const names = end > bracketsEnd ? [{ words: run, sure: true }] : splitNames(run, entries);
    for (const [at, name] of names.entries()) {
      const row = `${name.words.join(" ")}  ${at === names.length - 1 ? marks : ""}`.trim();
      if (name.sure || name.words.length === 1) rows.push(row);
      else unreadable(row);
    }
    start = end;
  }
  return rows;
}

function opensTemples(words: string[], at: number): boolean {
  const [word = "", next = ""] = words.slice(at, at + 2);
  return (templeNamed(word) !== undefined && words[at - 1] !== "of") || /^all but$/i.test(`${word} ${next}`);
}

function endOfTemples(words: string[], start: number): number {
  if (!opensTemples(words, start)) return start;
  const joins = (word = ""): boolean => /,$|^(?:all|but|and|&)$/i.test(word);
  let end = start + 1;
  while (end < words.length && (joins(words[end - 1]) || /^(?:and|&)$/.test(words[end] ?? ""))) end++;
  return end;
}

function splitNames(run: string[], entries: Set<string>): { words: string[]; sure: boolean }[] {
  const names: ReturnType<typeof splitNames> = [];
  const keys = run.map(nameKey);
  for (let at = 0; at < run.length;) {
    const length = entryLength(keys, at, entries);
    const words = run.slice(at, (at += length || 1));
    const last = names.at(-1);
    if (!length && last && !last.sure) last.words.push(...words);
    else names.push({ words, sure: length > 0 });
  }
  return names;
}

/** The most words from here on that name an entry; 0 if none do. */
function entryLength(keys: string[], start: number, entries: Set<string>): number {
  let longest = 0;
  let key = "";
  for (const [at, word] of keys.slice(start, start + LONGEST_NAME).entries()) {
    key += at === 0 && word === "the" ? "" : word;
    if (key && entries.has(key)) longest = at + 1;
  }
  return longest;
}
