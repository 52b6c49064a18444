import { SYSTEM_ID } from "../../foundry/system.ts";
import type { CardKind } from "../cards/card.ts";
import { postOperations } from "../cards/message-data.ts";
import { write } from "../writer.ts";
import { worldIsNewer } from "../../data/format-version.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "temples-and-runes.greeted": boolean;
  }
}

export const greetingCard: CardKind<object> = { type: "greeting", steps: () => [] };

export function registerGreeting(): void {
  game.settings.register(SYSTEM_ID, "greeted", { scope: "world", config: false, type: Boolean, default: false });
}

/** Whispers the greeting to the GMs, once in a world's life. */
export async function greet(): Promise<void> {
  if (!game.user.isActiveGM || worldIsNewer() || game.settings.get(SYSTEM_ID, "greeted")) return;
  const whisper = game.users.filter((user) => user.isGM).map(({ id }) => id);
  await write(() =>
    postOperations(
      { type: "greeting", facts: {} },
      { occasion: "greeting", audience: { whisper, blind: false } },
      true,
    ),
  );
  await game.settings.set(SYSTEM_ID, "greeted", true);
}
