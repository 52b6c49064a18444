import { bodyPanel } from "../combat/body-panel.ts";
import { handsPanel } from "../combat/hands-panel.ts";
import { type Panel, placed } from "../kit/panel.ts";
import { attacksPanel, chiefSkillsPanel, defencesPanel, magicPanel } from "./roll-panels.ts";

/** Another panel, less the fields that set an actor up. */
function without(panel: Panel<Actor>, key: string): Panel<Actor> {
  return { ...panel, view: async (actor) => ({ ...(await panel.view(actor)), [key]: null }) };
}

const SPELLS_IN_A_ROW = 2;
const ROWS_BESIDE_THE_BODY = 2;

/** The skills stand in whichever column is the shorter. */
function isMainLonger({ itemTypes: { weapon, spell, runeSpell } }: Actor): boolean {
  return weapon.length + (spell.length + runeSpell.length) / SPELLS_IN_A_ROW > ROWS_BESIDE_THE_BODY;
}

const main = [
  attacksPanel,
  without(handsPanel, "hands"),
  defencesPanel,
  magicPanel,
  { ...chiefSkillsPanel, visible: (actor: Actor) => !isMainLonger(actor) },
];
const side = [without(bodyPanel, "fields"), { ...chiefSkillsPanel, visible: isMainLonger }];

/** What is used each round: a character's first tab, and the heart of an NPC's sheet. */
export const STAT_BLOCK: Panel<Actor>[] = [
  ...placed({ tab: "play", column: "main" }, main),
  ...placed({ tab: "play", column: "side" }, side),
];
