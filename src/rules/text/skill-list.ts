import { SKILLS } from "../core/skills.ts";
import { slug } from "../core/slug.ts";
import { oneLine } from "./lines.ts";
import { titleCase } from "./names.ts";

/** `Halberd 60%`, `Halberd 60%/45%` or `Halberd 60% (3d6)`. Only a list of weapons can tell that it is one. */
export interface ParsedSkill {
  name: string;
  /** The system's own skill of that name, if it has one. */
  id: string | null;
  value: number;
  parry: number | null;
  damage: string;
}

const SKILL_IDS = new Map<string, string>([
  ...Object.keys(SKILLS).map((id) => [slug(id), id] as const),
  ["speakownlanguage", "speakOwn"],
  ["speakotherlanguage", "speakOther"],
]);

const WORD = "[^\\s,;.:%]{1,30}";
const SKILL = new RegExp(
  `(?<=^|[,;.:%)] ?)(?<name>(?:[12]H |(?=[\\p{L}<]))${WORD}(?: ${WORD}){0,4}?):? ?(?<![\\d/])(?<value>\\d{1,3})` +
    "(?:%?/(?<parry>\\d{1,3}))? ?(?<percent>%)?(?: \\(?(?<damage>\\d{1,2}d\\d{1,3}(?:[+-]\\d{1,3}(?:d\\d{1,3})?){0,3})\\)?)?" +
    "(?= ?(?:[,;.(]|$)|(?<=%) (?!chance|of\\b|to\\b))",
  "giu",
);

/** A number with no percent sign counts only for a skill that the system knows, or in a list headed `Skills`. */
export function readSkills(paragraph: string): ParsedSkill[] {
  const headed = /^skills\b/i.test(paragraph);
  return [...oneLine(paragraph).matchAll(SKILL)].flatMap(({ groups = {} }) => {
    const { name = "", value, parry, percent, damage = "" } = groups;
    const bare = name.replace(/^and /i, "");
    const id = SKILL_IDS.get(slug(bare)) ?? null;
    if (!percent && !id && !headed) return [];
    const shown = titleCase(/\p{Lu}/u.test(bare) ? bare : bare.toUpperCase());
    return [
      { name: shown, id, value: Number(value), parry: parry ? Number(parry) : null, damage: damage.toLowerCase() },
    ];
  });
}
