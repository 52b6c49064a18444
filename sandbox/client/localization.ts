import { type Data, getProperty } from "../shared/utils.ts";
import type { DataModel } from "./data/data-model.ts";

const LOOKS_LIKE_A_KEY = /^[A-Z][A-Z_-]+(\.[\w-]*)+$/;

export class Localization {
  readonly lang = "en";
  readonly translations: Data = {};

  has(key: string): boolean {
    return typeof getProperty(this.translations, key) === "string";
  }

  /** Foundry shows a missing key as it is; the sandbox throws. Other text passes through. */
  localize(key: string, data?: Data): string {
    const found = getProperty(this.translations, key);
    if (typeof found !== "string" && LOOKS_LIKE_A_KEY.test(key))
      throw new Error(`There is no translation for "${key}".`);
    const text = typeof found === "string" ? found : key;
    return data ? text.replace(/{([^}]+)}/g, (_match, name: string) => String(data[name])) : text;
  }

  format(key: string, data: Data = {}): string {
    return this.localize(key, data);
  }

  getListFormatter({ style = "long", type = "conjunction" }: Intl.ListFormatOptions = {}): Intl.ListFormat {
    return new Intl.ListFormat(this.lang, { style, type });
  }

  /** Labels a model's fields from `<prefix>.FIELDS.<path>.label` and `.hint`. A later prefix wins. */
  _labelFields(Model: typeof DataModel): void {
    for (const [path, field] of Model.schema._walk()) {
      for (const prefix of Model.LOCALIZATION_PREFIXES) {
        const key = [prefix, "FIELDS", ...path].join(".").replaceAll("*", "element");
        if (this.has(`${key}.label`)) field.label = this.localize(`${key}.label`);
        if (this.has(`${key}.hint`)) field.hint = this.localize(`${key}.hint`);
      }
    }
  }
}
