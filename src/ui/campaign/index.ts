import { worldSetting } from "../../data/settings.ts";
import { onHook } from "../../foundry/hooks.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { startClock } from "../../play/campaign/clock.ts";
import { registerLateCard } from "../../play/cards/card.ts";
import { ownedActor } from "../../play/ownership.ts";
import { offerCalendar } from "./calendar.ts";
import { ClockBar } from "./clock-bar.ts";
import { openCreator } from "./unmade-panel.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "temples-and-runes.showClock": boolean;
  }
}

export const campaignApi = {
  openCreator: (actor: string) => openCreator(ownedActor(actor)),
  async randomCharacter(actor: string, path: string) {
    await (await import("../../play/campaign/finish-character.ts")).makeRandomCharacter(ownedActor(actor), path);
  },
  async downtime(days: number, { actors, resting = true }: { actors?: string[]; resting?: boolean } = {}) {
    const { passDowntime, usualParty } = await import("../../play/campaign/pass-downtime.ts");
    const party = new Set(actors?.map((uuid) => ownedActor(uuid)) ?? usualParty());
    const members = [...party].map((actor) => ({ actor, resting }));
    return (await passDowntime(days, members)).message;
  },
};

export function registerCampaign(): void {
  let clock: ClockBar | undefined;
  const drawClock = (): void => void clock?.draw();
  offerCalendar();
  registerLateCard("downtime", () => import("./downtime-view.ts"));
  game.settings.register(SYSTEM_ID, "showClock", {
    ...worldSetting("showClock"),
    type: Boolean,
    default: true,
    onChange: drawClock,
  });
  onHook("updateWorldTime", drawClock);
  Hooks.once("ready", () => {
    startClock();
    clock = new ClockBar();
    drawClock();
  });
}
