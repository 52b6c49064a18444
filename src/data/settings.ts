import { SYSTEM_ID } from "../foundry/system.ts";
import { HOUSE_RULES, type HouseRules } from "../rules/core/house-rules.ts";
import { recordOf, isOneOf } from "../rules/core/records.ts";
import { ZONES, type Zone } from "../rules/magic/zones.ts";

type HouseSettings = Record<`temples-and-runes.${keyof HouseRules}`, boolean>;

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig extends HouseSettings {
    "temples-and-runes.confirmEffects": boolean;
    "temples-and-runes.zone": string;
  }
}

export function worldSetting(key: string): { name: string; hint: string; scope: "world"; config: true } {
  return { name: `TR.Setting.${key}.name`, hint: `TR.Setting.${key}.hint`, scope: "world", config: true };
}

export function registerSettings(): void {
  game.settings.register(SYSTEM_ID, "confirmEffects", {
    ...worldSetting("confirmEffects"),
    type: Boolean,
    default: false,
  });
  game.settings.register(SYSTEM_ID, "zone", {
    ...worldSetting("zone"),
    type: String,
    choices: recordOf(ZONES, (zone) => `TR.Zone.${zone}`),
    default: "normal",
  });
  for (const rule of HOUSE_RULES) {
    game.settings.register(SYSTEM_ID, rule, { ...worldSetting(rule), type: Boolean, default: false });
  }
}

export function houseRules(): HouseRules {
  return recordOf(HOUSE_RULES, (rule) => game.settings.get(SYSTEM_ID, rule));
}

export function gmConfirmsEffects(): boolean {
  return game.settings.get(SYSTEM_ID, "confirmEffects");
}

export function worldZone(): Zone {
  const zone = game.settings.get(SYSTEM_ID, "zone");
  return isOneOf(ZONES, zone) ? zone : "normal";
}
