import type { TempleSpell } from "../temple/temple-spell.ts";

type Traits = Pick<TempleSpell, "instant" | "reach" | "qualifiers">;

const INSTANT = "instant(?:aneous)?";
const TOUCH = "touch(?: only)?";
const SELF = "self(?:[ -]only)?";
const METERS = "range (?:is )?(?:measured )?in (?:met(?:er|re)s|1 ?(?:m|met(?:er|re)) increments)";
const DURATION = "duration (?:is )?(?:measured )?in(?: \\d+)?(?: [a-z]+(?: increments)?)?";

/** The source of a pattern for any qualifier that has been seen in the lists, in either case. */
export const KNOWN_QUALIFIER = `(?:${[INSTANT, TOUCH, SELF, METERS, DURATION].map(eitherCase).join("|")})\\b`;

function eitherCase(pattern: string): string {
  const first = pattern.slice(0, 1);
  return `[${first}${first.toUpperCase()}]${pattern.slice(1)}`;
}

const whole = (pattern: string): RegExp => new RegExp(`^${pattern}$`, "i");
const KNOWN = whole(KNOWN_QUALIFIER);
const MEANINGS: [RegExp, Partial<Traits>][] = [
  [whole(INSTANT), { instant: true }],
  [whole(TOUCH), { reach: "touch" }],
  [whole(SELF), { reach: "self" }],
  [whole(METERS), { reach: "meters" }],
];

export function splitQualifiers(text: string): string[] {
  return text.split(/[;,]/).flatMap((piece) => piece.trim().replace(/\.$/, "") || []);
}

export function isKnownQualifier(qualifier: string): boolean {
  return KNOWN.test(qualifier);
}

/** What the qualifiers mean to the rules. Those that mean nothing to them are kept as words. */
export function traitsOf(qualifiers: string[]): Traits {
  const traits: Traits = { instant: false, reach: "ranged", qualifiers: [] };
  for (const qualifier of qualifiers) {
    const meaning = MEANINGS.find(([pattern]) => pattern.test(qualifier));
    if (meaning) Object.assign(traits, meaning[1]);
    else traits.qualifiers.push(qualifier);
  }
  return traits;
}
