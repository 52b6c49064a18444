import { isOneOf } from "../core/records.ts";
import { slug } from "../core/slug.ts";
import { TEMPLES, type Temple } from "../temple/temples.ts";

export interface TempleNames {
  temples: Temple[];
  /** Words in the list that name no temple. */
  unknown: string[];
}

export function templeNamed(word: string): Temple | undefined {
  const id = slug(word);
  return isOneOf(TEMPLES, id) ? id : undefined;
}

/** Reads `A, B & C`, `All` or `All but A and B`. Null where the text names no temple at all. */
export function readTemples(list: string): TempleNames | null {
  const allBut = /^all(?: temples)?(?:$| +(?:but|except|save)\b)/i.exec(list);
  const words = list
    .slice(allBut?.[0].length)
    .split(/[\s,;&/.]+/)
    .filter((word) => word && !/^(?:and|or)$/i.test(word));
  const named = words.flatMap((word) => templeNamed(word) ?? []);
  if (!allBut && named.length === 0) return null;
  return {
    temples: allBut ? TEMPLES.filter((temple) => !named.includes(temple)) : [...new Set(named)],
    unknown: words.filter((word) => !templeNamed(word)),
  };
}

export function isTempleList(text: string): boolean {
  return readTemples(text)?.unknown.length === 0;
}

/** The temples of a heading such as `AVANTHE`, `SPELLS OF THE TEMPLE OF DRA` or `SARKU, LORD OF WORMS`. */
export function templeHeading(text: string): Temple[] | null {
  if (text.length > 80 || text.endsWith(".")) return null;
  const capitals = !/\p{Ll}/u.test(text.replace(/\(.*/, ""));
  const [title = ""] = capitals ? text.split(/[,:(]| - /) : [text];
  const bare = title.replace(/'s\b|\b(?:temples?|spells?|of|the)\b|[-=*:]/gi, " ").trim();
  const names = /^all\b/i.test(bare) || /\(\d/.test(text) ? null : readTemples(bare);
  return names?.unknown.length === 0 ? names.temples : null;
}
