import { LANGUAGE_USES, LANGUAGES, languageSkillId } from "../core/languages.ts";
import { keysOf } from "../core/records.ts";
import { SKILLS } from "../core/skills.ts";
import { slug } from "../core/slug.ts";
import { BlockText, type TextSpan } from "./block-text.ts";
import { oneLine } from "./lines.ts";
import { titleCase } from "./names.ts";

/** `Halberd 60%`, `Halberd 60%/45%` or `Halberd 60% (3d6)`. Only a list of weapons can tell that it is one. */
export interface ParsedSkill {
  name: string;
  /** The system's own skill of that name, if it has one. */
  id: string | null;
  /** Null where only a parry is printed. */
  value: number | null;
  parry: number | null;
  damage: string;
}

const SKILL_IDS = new Map<string, string>([
  ...Object.keys(SKILLS).map((id) => [slug(id), id] as const),
  ["speakownlanguage", "speakOwn"],
  ["speakotherlanguage", "speakOther"],
  ...keysOf(LANGUAGE_USES).flatMap((use) => LANGUAGES.map((key) => [use + key, languageSkillId(use, key)] as const)),
]);

export function skillIdOf(name: string): string | null {
  return SKILL_IDS.get(slug(name)) ?? null;
}

const WORD = "[^\\s,;.:%]{1,30}";
const DICE = "\\d{1,2}d\\d{1,3}(?:[+-]\\d{1,3}(?:d\\d{1,3})?){0,3}";
const SKILL = new RegExp(
  `(?<=^|[,;.:%)]\\s{0,80})(?<![\\p{L}\\d])(?<name>(?:[12]H |(?=[\\p{L}<]))${WORD}(?: {1,12}${WORD}){0,4}?)` +
    `(?: {0,12}\\((?<damageFirst>${DICE})\\))?(?: {1,12}SR ?\\d{1,2}(?= ))?:? {0,30}(?<![\\d/])(?<value>\\d{1,3})` +
    `(?:%?/(?<parry>\\d{1,3}))? ?(?<percent>%)?(?: {1,12}\\(?(?<damage>${DICE})\\)?)?` +
    "(?=\\s{0,80}(?:[,;.(]|$)|(?<=[%)]) |(?<=d\\d+(?:[+-]\\d+)?) ?(?:\\+|and\\b|plus\\b))",
  "giu",
);

/** A line that is full, or holds part of a list, runs on into the next. The result is as long as the text. */
export function unwrapped(text: string): string {
  return text.replace(/^(.*)\n(?=(.?))/gm, (_, line: string, next: string) => {
    const runsOn = next !== "" && line !== "" && (line.length > 55 || /[,%]/.test(line));
    return line + (runsOn ? " " : ";");
  });
}

/** A number with no percent sign counts only for a skill that the system knows, or in a list headed `Skills`. */
export function readSkills(block: BlockText): ParsedSkill[] {
  const lists = [...block.rest.matchAll(/\b(skills\b *[:\n])[^.]*?(?=\.|\n\n|\n *\p{L}[\p{L} ]{0,20}:|$)/giu)];
  const used = lists.map(({ 1: label = "", index }): TextSpan => [index, index + label.length]);
  const skills = new Map<string, ParsedSkill>();
  let previous = "";
  let list = 0;
  const text = unwrapped(block.rest);
  for (const { 0: found, groups = {}, index } of text.matchAll(SKILL)) {
    const { value, parry, percent, damageFirst = "", damage = damageFirst } = groups;
    const [, printed = "", use = ""] =
      /^(?:and )?(.*?) ?(\b(?:att(?:ack)?|parry))?$/i.exec(oneLine(groups.name ?? "")) ?? [];
    const name = titleCase(/\p{Lu}/u.test(printed) ? printed : printed.toUpperCase()) || previous;
    const id = skillIdOf(name);
    while ((lists[list]?.index ?? Infinity) + (lists[list]?.[0].length ?? 0) < index) list++;
    const listed = (lists[list]?.index ?? Infinity) <= index;
    const inSentence =
      !id && /^ (?!(?:and|plus) )\p{Ll}/u.test(text.slice(index + found.length, index + found.length + 7));
    if (!slug(name) || /[+-]$/.test(name) || inSentence || !(percent ?? id ?? (listed || use))) continue;

    const skill = skills.get(slug(name)) ?? { name, id, value: null, parry: null, damage: "" };
    const field = /^p/i.test(use) ? "parry" : "value";
    if (skill[field] !== null) continue;
    skill[field] = Number(value);
    if (parry) skill.parry ??= Number(parry);
    skill.damage ||= damage.toLowerCase();
    skills.set(slug(name), skill);
    used.push([index, index + found.length]);
    previous = name;
  }
  block.use(used);
  return [...skills.values()];
}
