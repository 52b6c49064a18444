import { worldSetting } from "../../data/settings.ts";
import { onHook } from "../../foundry/hooks.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { startRegeneration } from "../../play/campaign/clock.ts";
import { downtimeCard } from "../../play/campaign/downtime-card.ts";
import { followDowntime } from "../../play/campaign/downtime-clock.ts";
import { ownedActor } from "../../play/ownership.ts";
import { registerCard } from "../cards/card-view.ts";
import { offerCalendar } from "./calendar.ts";
import { ClockBar } from "./clock-bar.ts";
import { downtimeView } from "./downtime-view.ts";
import { LIFE_PANELS } from "./life-panels.ts";
import { makeRandomCharacter, openCreator, unmadePanel } from "./unmade-panel.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "temples-and-runes.showClock": boolean;
  }
}

export { LIFE_PANELS as CAMPAIGN_PANELS, unmadePanel };

export const campaignApi = {
  openCreator: (actor: string) => openCreator(ownedActor(actor)),
  randomCharacter: (actor: string, path: string) => makeRandomCharacter(ownedActor(actor), path),
  async downtime(days: number, { actors, resting = true }: { actors?: string[]; resting?: boolean } = {}) {
    const { passDowntime, usualParty } = await import("../../play/campaign/pass-downtime.ts");
    const party = new Set(actors?.map((uuid) => ownedActor(uuid)) ?? usualParty());
    return (
      await passDowntime(
        days,
        [...party].map((actor) => ({ actor, resting })),
      )
    ).message;
  },
};

export function registerCampaign(): void {
  let clock: ClockBar | undefined;
  const drawClock = (): void => void clock?.draw();
  offerCalendar();
  registerCard(downtimeCard, downtimeView);
  game.settings.register(SYSTEM_ID, "showClock", {
    ...worldSetting("showClock"),
    type: Boolean,
    default: true,
    onChange: drawClock,
  });
  onHook("updateWorldTime", drawClock);
  Hooks.once("ready", () => {
    followDowntime();
    startRegeneration();
    clock = new ClockBar();
    drawClock();
  });
}
