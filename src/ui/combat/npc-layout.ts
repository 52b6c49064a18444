import { characteristicsPanel, headerPanel } from "../actor/header-panel.ts";
import { MAGIC_PANELS } from "../actor/magic-panels.ts";
import { notesPanel } from "../actor/notes-panel.ts";
import { skillsPanel } from "../actor/skills-panel.ts";
import type { Panel } from "../kit/panel.ts";

export const NPC_PANELS: Panel<Actor>[] = [headerPanel, characteristicsPanel, skillsPanel, ...MAGIC_PANELS, notesPanel];
