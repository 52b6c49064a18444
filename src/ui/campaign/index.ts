import type { Panel } from "../kit/panel.ts";

export const CAMPAIGN_PANELS: Panel<Actor>[] = [];
export const campaignApi = {};

export function registerCampaign(): void {}
