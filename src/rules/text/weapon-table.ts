import { formatDice, parseDice } from "../core/dice.ts";
import { oneLine } from "./lines.ts";

export interface ParsedWeapon {
  name: string;
  /** 100 for an attack printed as `Auto`; null where the weapon only parries. */
  attack: number | null;
  /** As printed, with the damage modifier in it. Empty where the damage is prose. */
  damage: string;
  parry: number | null;
  armorPoints: number | null;
  /** As printed. These ranks count the other way from ours, so it is only a note. */
  strikeRank: string;
  /** Whatever of the row isn't one of the above. */
  note: string;
}

export interface WeaponTable {
  weapons: ParsedWeapon[];
  /** Rows that could not be read. */
  unread: string[];
  /** Its rows had no line breaks between them. */
  collapsed: boolean;
  /** The text above the table and below it. */
  above: string;
  below: string;
}

const COLUMN = "(?:SR|att(?:ac)?k?|atk|dam(?:age)?|dmg|parr?y?|pts|points|AP|HP|ENC|range)\\b(?: ?%)?";
const HEADING = new RegExp(`\\b(?:weapons?|attacks?)(?:[ /]{1,40}${COLUMN}){2,8}`, "i");
const BLANK = "-+|n/a";
const RANK = `(?<rank>\\d{1,2}(?:[/,+&-]\\d{1,2}){0,3}|\\d/\\w{1,5}|${BLANK}|var\\w*|spec\\w*) `;
const ATTACK = `(?<attack>\\d{1,3}(?:\\+\\d{1,2})? ?%?|auto\\w*\\.?|${BLANK})(?: (?<rest>.*))?$`;
const RANKED_ROW = new RegExp(`^(?<name>\\p{L}.{0,40}?) ${RANK}${ATTACK}`, "iu");
const PLAIN_ROW = new RegExp(`^(?<name>\\p{L}.{0,40}?) ${ATTACK}`, "iu");
const DEFENCE = new RegExp(`(?:^| )(\\d{1,3}|${BLANK})%?[ /](\\d{1,3}|${BLANK})$`, "i");
const DAMAGE = /^\d{0,3}d\d+(?: ?[+-] ?(?:\d{0,3}d)?\d+\b)*|^\d+$/i;
const LONGEST_ROW = 160;

/** Where the next row or the notes begin, in a table that has lost its line breaks. */
const NEXT_ROW = / (?=(?:\p{Lu}[\p{Ll}'-]{1,20} (?:& |and )?){1,4}(?:\d{1,2}|-+) (?:\d{1,3}%?|[Aa]uto|-+)(?: |$))/gu;
const WITHIN_NAME = /(?:^| )(?!Auto$)\p{Lu}[\p{Ll}'-]+(?: &| and)?$/u;
const NOTES = / (?=(?:\p{Lu}[\p{L}]{1,20} )?\p{Lu}\p{L}{1,20}:)/u;

export function readWeaponTable(text: string): WeaponTable {
  const heading = HEADING.exec(text);
  const table: WeaponTable = { weapons: [], unread: [], collapsed: false, above: "", below: text };
  if (!heading) return table;
  const rest = text.slice(heading.index + heading[0].length);
  table.collapsed = !/^.{0,20}(?:\n|$)/.test(rest);
  const lines = (table.collapsed ? unfold(rest) : rest).split("\n");
  const pattern = /\bSR\b/i.test(heading[0]) ? RANKED_ROW : PLAIN_ROW;
  const parries = /\bpar/i.test(heading[0]);
  const notes: string[] = [];
  let ended = false;
  for (const [at, line] of lines.entries()) {
    const apart = table.weapons.length > 0 && !lines[at - 1];
    const row =
      ended || line.length > LONGEST_ROW || line.includes(":") ? undefined : pattern.exec(oneLine(line))?.groups;
    if (row) table.weapons.push(toWeapon(row, parries));
    else if (!ended && !apart && /^\p{L}[^:.]{0,60}(?:\d[^:.]{0,60})?$/u.test(line)) table.unread.push(line);
    else {
      ended ||= line !== "" && (apart || /[:.]/.test(line));
      notes.push(line);
    }
  }
  return { ...table, above: text.slice(0, heading.index), below: notes.join("\n") };
}

function unfold(text: string): string {
  const end = text.search(NOTES);
  const rows = end < 0 ? text : text.slice(0, end);
  const split = rows.replace(NEXT_ROW, (space, at: number) =>
    WITHIN_NAME.test(rows.slice(Math.max(0, at - 28), at)) ? space : "\n",
  );
  return `${split}\n\n${text.slice(rows.length).trimStart()}`;
}

function toWeapon(
  { name = "", rank = "", attack = "", rest = "" }: Record<string, string>,
  parries: boolean,
): ParsedWeapon {
  const defence = parries ? (DEFENCE.exec(rest) ?? /(?<=^\S*d\d\S*) (\d{1,3})%?$/i.exec(rest)) : null;
  const printed = rest.slice(0, defence?.index).trim().replace(/^-+$/, "");
  const formula = DAMAGE.exec(printed)?.[0] ?? "";
  const dice = formula ? parseDice(formula) : null;
  const automatic = /^auto/i.test(attack);
  return {
    name,
    attack: automatic ? 100 : numberIn(attack),
    damage: dice ? formatDice(dice) : "",
    parry: numberIn(defence?.[1]),
    armorPoints: numberIn(defence?.[2]),
    strikeRank: rank,
    note: [automatic ? attack : "", dice && formula === printed ? "" : printed].filter(Boolean).join("; "),
  };
}

function numberIn(cell = ""): number | null {
  return /^\d/.test(cell) ? parseInt(cell) : null;
}
