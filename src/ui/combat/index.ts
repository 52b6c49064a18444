import type { Panel } from "../kit/panel.ts";

export const COMBAT_PANELS: Panel<Actor>[] = [];
export const combatApi = {};

export function registerCombat(): void {}
