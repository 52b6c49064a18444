import { isOneOf, keysOf } from "./records.ts";
import { slug } from "./slug.ts";

const LIVING = ["tsolyani", "yankoryani", "livyani", "muugalavyani", "salarvyani"] as const;
const DEAD = ["classicaltsolyani", "engsvanyali", "bednalljan", "llyani", "sunuz"] as const;

/** The languages that a sheet offers. A table may add any other by its name. */
export const LANGUAGES = [...LIVING, ...DEAD] as const;

export const COMMON_LANGUAGE = "tsolyani";

/** A language is two skills. `own` is the skill that stands for it when it is the actor's own language. */
export const LANGUAGE_USES = {
  speak: { own: "speakOwn", skill: { category: "communication", base: 0 } },
  read: { own: "readWrite", skill: { category: "knowledge", base: 0, studied: true } },
} as const;
export type LanguageUse = keyof typeof LANGUAGE_USES;

export function languageSkillId(use: LanguageUse, language: string): string {
  return `${use}-${slug(language)}`;
}

export function languageOfSkill(id: string): { use: LanguageUse; language: string } | null {
  const [, use, language] = /^(speak|read)-(.+)$/.exec(id) ?? [];
  return language && isOneOf(keysOf(LANGUAGE_USES), use) ? { use, language } : null;
}

/** What a new character may learn besides its own tongue. A dead language is only read. */
export function foreignLanguageSkills(): { id: string; use: LanguageUse }[] {
  const learned = (use: LanguageUse, languages: readonly string[]): { id: string; use: LanguageUse }[] =>
    languages.flatMap((language) => (language === COMMON_LANGUAGE ? [] : { id: languageSkillId(use, language), use }));
  return [...learned("speak", LIVING), ...learned("read", LANGUAGES)];
}
