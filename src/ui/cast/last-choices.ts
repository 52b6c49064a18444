import { SYSTEM_ID } from "../../foundry/system.ts";
import { derivedId } from "../../rules/core/derived-id.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "temples-and-runes.lastChoices": Record<string, object>;
  }
}

const SPELLS_REMEMBERED = 200;

/** Kept in the browser, so that remembering costs a cast no write. */
export function registerLastChoices(): void {
  game.settings.register(SYSTEM_ID, "lastChoices", { scope: "client", config: false, type: Object, default: {} });
}

export function lastChoicesFor(spell: Item): object | undefined {
  return game.settings.get(SYSTEM_ID, "lastChoices")[derivedId(spell.uuid)];
}

export async function rememberChoices(spell: Item, choices: object): Promise<void> {
  const key = derivedId(spell.uuid);
  const others = Object.entries(game.settings.get(SYSTEM_ID, "lastChoices")).filter(([other]) => other !== key);
  await game.settings.set(
    SYSTEM_ID,
    "lastChoices",
    Object.fromEntries([...others.slice(-SPELLS_REMEMBERED), [key, choices]]),
  );
}
