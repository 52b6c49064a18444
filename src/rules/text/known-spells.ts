import { BlockText, type TextSpan } from "./block-text.ts";
import { oneLine } from "./lines.ts";
import { titleCase } from "./names.ts";
import { unwrapped, skillIdOf } from "./skill-list.ts";

/** A spell in a list headed `Spells`. Only a list of spells can tell which it is. */
export interface ParsedSpellSkill {
  name: string;
  value: number | null;
}

const LIST = new RegExp(
  "\\b(?:(?<other>(?:spirit|battle|divine|rune) (?:magic|spells)|sorcery(?: spells)?)|(?:temple )?spells(?: known)?)" +
    "(?: ?\\([^()\\n]{0,40}\\)| \\d{1,3}%)? {0,12}(?::|\\n)(?<list>[^]*?)" +
    "(?=\\.(?!\\d)|\\n\\n(?<!:\\n\\n)|(?<=[\\n,;] {0,12})\\p{L}[\\p{L} ]{0,24}(?:\\([^()\\n]{0,40}\\) ?)?:|$)",
  "giu",
);
const ENTRY =
  /^\s*(?:and )?(?<name>\p{L}[\p{L}' -]{0,60}?)(?: ?\(\d{1,2}\)| \d{1,2})?(?: +\(?(?<value>\d{1,3}) ?%\)?)?\s*$/u;

/** Reads the lists of spells. Those of another kind of magic stay in the notes, even where a name is one of ours. */
export function readSpellLists(block: BlockText): ParsedSpellSkill[] {
  const [spells, used, other]: [ParsedSpellSkill[], TextSpan[], TextSpan[]] = [[], [], []];
  for (const { 0: whole, groups = {}, index } of block.rest.matchAll(LIST)) {
    const { list = "" } = groups;
    const start = index + whole.length - list.length;
    if (groups.other) other.push([index, start + list.length]);
    else used.push([index, start]);
    for (const { 0: entry, index: offset } of groups.other ? [] : unwrapped(list).matchAll(/[^,;]+/g)) {
      const { name, value } = ENTRY.exec(oneLine(entry))?.groups ?? {};
      if (!name || skillIdOf(name)) continue;
      spells.push({ name: titleCase(name), value: value ? Number(value) : null });
      used.push([start + offset, start + offset + entry.length]);
    }
  }
  block.setAside("otherMagic", other);
  block.use(used);
  return spells;
}
