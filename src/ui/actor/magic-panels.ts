import type { Panel } from "../kit/panel.ts";

export const MAGIC_PANELS: Panel<Actor>[] = [];
