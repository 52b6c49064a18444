import { SYSTEM_ID } from "../foundry/system.ts";
import { t } from "../foundry/words.ts";

/** The shape of stored data that this release writes. */
const FORMAT_VERSION = 1;

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "temples-and-runes.formatVersion": number;
  }
}

export function registerFormatVersion(): void {
  game.settings.register(SYSTEM_ID, "formatVersion", { scope: "world", config: false, type: Number, default: 0 });
}

export function worldIsNewer(): boolean {
  return game.settings.get(SYSTEM_ID, "formatVersion") > FORMAT_VERSION;
}

/** Stamps a new world with its format, and guards a world from a newer release against every write. */
export async function openWorld(): Promise<void> {
  if (worldIsNewer()) return guardNewerWorld();
  if (game.user.isActiveGM && game.settings.get(SYSTEM_ID, "formatVersion") === 0) {
    await game.settings.set(SYSTEM_ID, "formatVersion", FORMAT_VERSION);
  }
}

function guardNewerWorld(): void {
  const warning = t("World.newer", { found: game.settings.get(SYSTEM_ID, "formatVersion"), known: FORMAT_VERSION });
  ui.notifications?.warn(warning, { permanent: true });
  const refuse = (): false => {
    ui.notifications?.warn(warning);
    return false;
  };
  for (const name of [
    "Actor",
    "Item",
    "ActiveEffect",
    "ChatMessage",
    "Combat",
    "Combatant",
    "Scene",
    "Token",
    "Region",
    "RegionBehavior",
  ] as const) {
    for (const action of ["preCreate", "preUpdate", "preDelete"] as const) Hooks.on(`${action}${name}`, refuse);
  }
}
