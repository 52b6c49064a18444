import { worldSetting } from "../../data/settings.ts";
import { onHook } from "../../foundry/hooks.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { downtimeCard } from "../../play/campaign/downtime-card.ts";
import { ownedActor } from "../../play/engine/ownership.ts";
import { registerLateCardView } from "../cards/card-view.ts";
import { registerPartials } from "../kit/templates.ts";
import { offerCalendar } from "./calendar.ts";
import { ClockBar } from "./clock-bar.ts";
import { redrawMagicPoints } from "./magic-point-bars.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "temples-and-runes.showClock": boolean;
  }
}

export const creatorApi = {
  openCreator: async (actor: string) => (await import("../creator/creator.ts")).openCreator(ownedActor(actor)),
};

export function registerCampaignUi(): void {
  let clock: ClockBar | undefined;
  const drawClock = (): void => void clock?.draw();
  offerCalendar();
  registerPartials(["tekumel/lore"]);
  registerLateCardView(downtimeCard, async () => (await import("./downtime-view.ts")).downtimeView);
  game.settings.register(SYSTEM_ID, "showClock", {
    ...worldSetting("showClock"),
    type: Boolean,
    default: true,
    onChange: drawClock,
  });
  Hooks.once("ready", () => {
    // These come after the listeners of play, which keep what was regained when the clock goes back.
    for (const redraw of [drawClock, redrawMagicPoints]) onHook("updateWorldTime", redraw);
    clock = new ClockBar();
    drawClock();
  });
}
