/* The Polyglot module scrambles chat and journals for those who don't know their language. */

import { understands, languageKey } from "../../data/actor/languages.ts";
import { languageName } from "../../data/actor/skills.ts";
import { forModule } from "../../foundry/hooks.ts";
import { moduleOnGame } from "../../foundry/modules.ts";
import { LANGUAGES } from "../../rules/core/languages.ts";
import { recordOf } from "../../rules/core/records.ts";

interface LanguageProvider {
  languages: Record<string, { label: string; font: string }>;
  getLanguages(): Promise<void>;
}

type ProviderClass = new (id: string) => LanguageProvider;

/** Among the module's own fonts, in the order of `LANGUAGES`. */
const FONTS = [
  "Thorass",
  "Dethek",
  "Qijomi",
  "Kargi",
  "Semphari",
  "Olde Thorass",
  "Meroitic Demotic",
  "Reanaarian",
  "Iokharic",
  "Barazhad",
];

function providerFrom(Base: ProviderClass): ProviderClass {
  return class extends Base {
    /** The module then lays a GM's choice of fonts over these. */
    override getLanguages(): Promise<void> {
      this.languages = recordOf(LANGUAGES, (key) => ({
        label: languageName(key),
        font: FONTS[LANGUAGES.indexOf(key)] ?? "Thorass",
      }));
      return super.getLanguages();
    }

    /** Spoken, then read. A language that a GM has added to the module has a key of the module's making. */
    getUserLanguages(actor: Actor): Set<string>[] {
      return (["speak", "read"] as const).map((use) => {
        const known = Object.entries(this.languages).filter(([, { label }]) =>
          understands(actor, use, languageKey(label)),
        );
        return new Set(known.map(([key]) => key));
      });
    }
  };
}

export function registerPolyglot(): void {
  forModule("polyglot.init", (Base: ProviderClass) => {
    const polyglot = moduleOnGame<{ api: { registerSystem(provider: ProviderClass): void } }>("polyglot");
    polyglot?.api.registerSystem(providerFrom(Base));
  });
}
