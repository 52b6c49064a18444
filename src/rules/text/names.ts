import { slug } from "../core/slug.ts";
import { oneLine } from "./lines.ts";

const SMALL_WORDS = new Set(["a", "an", "and", "at", "by", "for", "from", "in", "into", "of", "on", "or", "the", "to"]);

/** `EMBER TALLY OF THE GATE` as `Ember Tally of the Gate`. A name that isn't in capitals is left as it is. */
export function titleCase(name: string): string {
  if (/\p{Ll}/u.test(name)) return oneLine(name);
  return oneLine(name).replace(/[\p{L}']+/gu, (word, at: number) => {
    const lower = word.toLowerCase();
    if (at > 0 && /^[IVX]+$/.test(word)) return word;
    return at > 0 && SMALL_WORDS.has(lower) ? lower : word.slice(0, 1) + word.slice(1).toLowerCase();
  });
}

const GAME_TERM =
  /^(?:STR|CON|SIZ|INT|POW|DEX|APP|MAG|POT|ENC|[MHAF]PS?|SR|GM|N?PC|RQ|NOTES?|EXAMPLE|A|I|X|VS|OR|AND)$/;

/** Capitals that prose uses too, such as `POW` or `NOTE`, which begin no entry. */
export function isGameTerms(capitals: string): boolean {
  return (capitals.match(/\p{L}+/gu) ?? []).every((word) => GAME_TERM.test(word));
}

/** What makes two names the same spell's, whatever their case, accents or leading `The`. */
export function nameKey(name: string): string {
  return slug(name.replace(/^the\s/i, ""));
}
