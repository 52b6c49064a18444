import { isOneOf } from "../core/records.ts";
import { type TempleSpell, SPELL_LISTS } from "../temple/temple-spell.ts";
import type { Temple } from "../temple/temples.ts";
import { hasOpenBracket, readHeader, wrapsOnto, type EntryHeader } from "./entry-header.ts";
import { INDEX_HEADING, isUnfinishedRow, readIndexRow, type IndexRow } from "./index-row.ts";
import { isDivider, isMailHeader, type Line } from "./lines.ts";
import { nameKey } from "./names.ts";
import { skip, type Skipped } from "./skipped.ts";
import { isTempleList, templeHeading } from "./temple-names.ts";

/** One index and the entries under it, or whatever stands under one heading. */
export interface Section {
  /** What the part's title says it lists. */
  list: TempleSpell["list"] | null;
  /** The temples of its heading. */
  temples: Temple[];
  rows: (IndexRow & { line: number; cutOff: boolean })[];
  entries: (EntryHeader & { line: number; body: Line[] })[];
}

const PART = /^part (\d+)\s*[:.-]/i;
const LIST_HEADING = /^(universal|common|temple) spells?:?$/i;
const TITLE = /\b(?:SPELLS|COPYRIGHT|RUNEQUEST|T[EÉ]KUMEL|DIGEST|PART|END OF|CONTENTS)\b/;
const NOTICE = /^(?:A # indicates|Copyright\b|End of\b.*\b(?:part|digest)\b)/i;
/** In lines, blank ones included. */
const LONGEST_ROW = 18;

/** Walks a spell list line by line, and sorts each into an index, an entry or what is skipped. */
export class SpellListLayout {
  readonly sections: Section[] = [];
  #section = this.#openSection(null, []);
  #index: { hasColumn: boolean } | null = null;
  #body: Line[] | null = null;
  #listed = new Set<string>();
  /** The last line of the passage that is being skipped. */
  #skippedUpTo = -2;
  /** The last line of a mail header. */
  #mailUpTo = -2;
  #at = 0;

  constructor(
    private readonly lines: Line[],
    private readonly skipped: Skipped[],
  ) {
    for (let line = lines[0]; line; line = lines[++this.#at]) this.#read(line);
  }

  #read(line: Line): void {
    if (!line.text) this.#body?.push(line);
    else if (isMailHeader(line) && (!this.#body || this.#afterBlank())) this.#leave("mailHeader", line);
    else if (isDivider(line)) this.#body = this.#afterBlank() || line.text === "--" ? null : this.#body;
    else if (this.#readHeading(line) || this.#readHeader(line)) return;
    else if (this.#afterBlank() && NOTICE.test(line.text.slice(0, 80))) this.#leave("notASpell", line);
    else if (this.#body) this.#body.push(line);
    else if (!this.#readRow(line)) this.#skip(this.#continuesMail(line) ? "mailHeader" : "notASpell", line);
  }

  #readHeading(line: Line): boolean {
    const { list } = this.#section;
    if (INDEX_HEADING.test(line.text) && !line.text.endsWith(".")) {
      if (this.#section.entries.length + this.#section.rows.length > 0) this.#section = this.#openSection(list, []);
      this.#index = { hasColumn: /temple/i.test(line.text) || list === "common" };
      this.#body = null;
      return true;
    }
    if (this.#body && !this.#afterBlank()) return false;
    const named = listNamedBy(line.text);
    const temples =
      named || (this.#skippedUpTo === this.#at - 1 && /\p{Ll}/u.test(line.text)) ? null : templeHeading(line.text);
    if (!named && !temples) return false;
    this.#section = this.#openSection(named ?? "temple", temples ?? []);
    this.#index = this.#body = null;
    if (PART.test(line.text)) this.#skip("notASpell", line);
    return true;
  }

  #readHeader(line: Line): boolean {
    const firstLine = readHeader(line.text);
    if (!firstLine) return false;
    let { text } = line;
    let last = this.#at;
    while (wrapsOnto(text, this.#textAt(last + 1))) text += ` ${this.#textAt(++last)}`;
    const header = last === this.#at ? firstLine : readHeader(text);
    if (!header || !this.#beginsEntry(header, line, last)) return false;
    this.#at = last;
    this.#index = null;
    this.#body = [];
    if (hasOpenBracket(text) && !this.#textAt(last + 1)) this.skipped.push(skip("cutOff", line.number, text));
    else this.#section.entries.push({ ...header, line: line.number, body: this.#body });
    return true;
  }

  #beginsEntry({ marked, name, qualifiers }: EntryHeader, line: Line, last: number): boolean {
    if (marked) return this.#afterBlank() || !line.text.endsWith(".");
    if (this.#listed.has(nameKey(name)) && (this.#afterBlank() || qualifiers.length === 0)) return true;
    const next = this.#textAt(last + 1);
    const hasBody = /\p{Ll}/u.test(next) && !INDEX_HEADING.test(next);
    return this.#afterBlank() && line.indent === 0 && !TITLE.test(name) && (hasBody || hasOpenBracket(line.text));
  }

  #readRow(line: Line): boolean {
    let { text } = line;
    let last = this.#at;
    while (isUnfinishedRow(text) && last - this.#at < LONGEST_ROW) {
      // Mail and web pages often put a blank line after every line.
      const next = this.#textAt(last + 1) ? last + 1 : last + 2;
      if (!isTempleList(this.#textAt(next))) break;
      text += ` ${this.#textAt((last = next))}`;
    }
    const row = readIndexRow(text, this.#index?.hasColumn ?? false);
    if (!row || !/\p{Ll}/u.test(row.name)) return false;
    // Outside an index, only a row that could be nothing else counts.
    const unmistakable = (row.cost !== null && row.cost < 100) || row.sharedWith || row.taughtBy?.unknown.length === 0;
    if (!this.#index && (!unmistakable || isTempleList(text))) return false;
    const cutOff = isUnfinishedRow(text) || (last === this.lines.length - 1 && this.#stopsShort(row));
    this.#at = last;
    this.#listed.add(nameKey(row.name));
    this.#section.rows.push({ ...row, line: line.number, cutOff });
    return true;
  }

  /** Of a row that ends the paste with no line break after it. */
  #stopsShort({ cost, taughtBy, sharedWith }: IndexRow): boolean {
    if (taughtBy) return taughtBy.unknown.length > 0;
    return !!this.#index?.hasColumn || (cost === null && !sharedWith);
  }

  #continuesMail({ indent }: Line): boolean {
    return indent > 0 && this.#mailUpTo === this.#at - 1;
  }

  #leave(code: Skipped["code"], line: Line): void {
    this.#index = this.#body = null;
    this.#skip(code, line);
  }

  #skip(code: Skipped["code"], line: Line): void {
    this.skipped.push(skip(code, line.number, line.text));
    this.#skippedUpTo = this.#at;
    if (code === "mailHeader") this.#mailUpTo = this.#at;
  }

  #openSection(list: Section["list"], temples: Temple[]): Section {
    const section = { list, temples, rows: [], entries: [] };
    this.sections.push(section);
    return section;
  }

  #textAt(at: number): string {
    return this.lines[at]?.text ?? "";
  }

  #afterBlank(): boolean {
    return !this.#textAt(this.#at - 1);
  }
}

/** Part 2 of the rules lists the universal spells, part 3 the common ones, and the later parts each temple's own. */
function listNamedBy(text: string): Section["list"] {
  const part = PART.exec(text)?.[1];
  const word = (part ? /\b(universal|common|temple)\b/i.exec(text.slice(0, 60)) : LIST_HEADING.exec(text))?.[1];
  const named = word?.toLowerCase();
  if (isOneOf(SPELL_LISTS, named)) return named;
  if (!part) return null;
  return Number(part) <= 2 ? "universal" : Number(part) === 3 ? "common" : "temple";
}
