/* The panels of an actor's sheet that no fight needs. */

import { isSorcerer } from "../data/sorcery/sorcerer.ts";
import { flagOf } from "../foundry/flags.ts";
import { isUnmade } from "../play/campaign/unmade.ts";
import { latePanel, type Panel } from "./kit/panel.ts";

export const equipment = latePanel<Actor>(
  { template: "goods/equipment", tab: "equipment" },
  async () => (await import("./goods/equipment-panel.ts")).equipmentPanel,
);

export const runes = latePanel<Actor>(
  { template: "sorcery/runes", tab: "runes", visible: isSorcerer },
  async () => (await import("./sorcery/runes-panel.ts")).runesPanel,
);

export const effects = latePanel<Actor>(
  { template: "actor/effects", tab: "notes" },
  async () => (await import("./actor/effects-panel.ts")).effectsPanel,
);

export const npcSkills = latePanel<Actor>(
  { template: "stat-block/npc-skills" },
  async () => (await import("./stat-block/npc-skills-panel.ts")).npcSkillsPanel,
);

export const origin = latePanel<Actor>(
  { template: "tekumel/origin", tab: "life" },
  async () => (await import("./tekumel/origin-panel.ts")).originPanel,
);

export const identity = latePanel<Actor>(
  { template: "campaign/identity", tab: "life" },
  async () => (await import("./campaign/life-panels.ts")).identityPanel,
);

export const study = latePanel<Actor>(
  { template: "campaign/study", tab: "life" },
  async () => (await import("./campaign/life-panels.ts")).studyPanel,
);

export const log = latePanel<Actor>(
  { template: "campaign/log", tab: "life" },
  async () => (await import("./campaign/life-panels.ts")).logPanel,
);

const mayBeMade = (actor: Actor): boolean => actor.isOwner && !actor.pack && isUnmade(actor);

/** Stands on a blank actor's sheet until the character is made. */
export const unmade = latePanel<Actor>(
  { template: "campaign/unmade", visible: (actor) => mayBeMade(actor) && !flagOf(actor, "madeByHand") },
  async () => (await import("./campaign/unmade-panel.ts")).unmadePanel,
);

/** Where its buttons go when they are dismissed. */
export const dismissedUnmade: Panel<Actor> = {
  ...unmade,
  tab: "notes",
  visible: (actor) => mayBeMade(actor) && !!flagOf(actor, "madeByHand"),
};
