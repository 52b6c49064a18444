import type { Panel } from "../kit/panel.ts";

export const SORCERY_PANELS: Panel<Actor>[] = [];
export const sorceryApi = {};

export function registerSorcery(): void {}
